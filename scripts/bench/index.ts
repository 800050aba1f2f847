// Runs the benchmarks, each in a fresh process: `npm run bench`, or `npm run bench -- pond solver`.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const PARTS = ['solver', 'opponent', 'teaching', 'pond', 'rush', 'gardens', 'save', 'page', 'frames'];

const asked = process.argv.slice(2);
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${PARTS.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const part of asked.length > 0 ? asked : PARTS) {
  const script = fileURLToPath(
    new URL(part === 'gardens' ? '../gardens/bench.ts' : `${part}.ts`, import.meta.url),
  );
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', script], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
