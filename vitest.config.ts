import { defineConfig } from 'vitest/config';

const SLOW = 'tests/**/*.slow.test.{ts,tsx}';

export default defineConfig({
  test: {
    // The timeout only catches a hang: speed is measured by `npm run bench`.
    testTimeout: 300_000,
    maxWorkers: '100%',
    // Loading the logic afresh for each file would take longer than the tests do.
    isolate: false,
    restoreMocks: true,
    expect: { requireAssertions: true },
    projects: [
      { extends: true, test: { name: 'quick', include: ['tests/**/*.test.{ts,tsx}'], exclude: [SLOW] } },
      { extends: true, test: { name: 'slow', include: [SLOW] } },
    ],
  },
});
