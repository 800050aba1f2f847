import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The timeout only catches a hang: speed is measured by `npm run bench`.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
});
