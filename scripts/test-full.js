// Runs every test with FULL=1: whole sweeps and tournaments, and every screen size. A shell's `FULL=1 …` would fail on Windows.
import { spawnSync } from 'node:child_process';

const { status } = spawnSync('npm test && npm run test:slow && npm run test:browser', {
  shell: true,
  stdio: 'inherit',
  env: { ...process.env, FULL: '1' },
});
process.exit(status ?? 1);
