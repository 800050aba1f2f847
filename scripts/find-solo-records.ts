// Finds the best game of Solo on each board, and rewrites the table of records with any that beats it.
// Annealing fills the smaller boards. Where it leaves a gap, beat-solo.c searches every game, which needs
// `cc` and is slow: see docs/dandelion.md. Name sizes, as in `9 10`, to search only those.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Move, scoreOf, start } from '../src/logic/dandelion/meadow.ts';
import { MODES } from '../src/logic/dandelion/modes.ts';
import { after } from '../src/logic/dandelion/rules.ts';
import { lineOf, ordersOf, winnow } from '../src/logic/dandelion/scoring/partners.ts';
import { bestKnown } from '../src/logic/dandelion/scoring/records.ts';
import { lineKey, SYMMETRIES } from '../src/logic/dandelion/solver/symmetry.ts';
import { DIRECTIONS } from '../src/logic/grid.ts';
import { createRandom } from '../src/logic/random.ts';

const FIRST_SWEEPS = 30;
const { sizes, rounds } = MODES.solo;
const asked = process.argv.slice(2).map(Number);
if (!asked.every((size) => sizes.includes(size)))
  throw new RangeError(`A size is one of ${sizes.join(', ')}.`);

/** Every order of the winds, once for each set of mirror images. */
const orders = ordersOf([...DIRECTIONS.keys()], rounds).filter((order) => {
  const winds = order.map((wind) => DIRECTIONS[wind]);
  return lineKey(winds, sizes[0], SYMMETRIES) === winds.join(' ');
});

/** The best game there is, if any covers more than `covered`. */
function beaten(size: number, covered: number): Move[] | undefined {
  const folder = mkdtempSync(join(tmpdir(), 'beat-solo-'));
  try {
    const program = join(folder, 'beat-solo');
    const source = fileURLToPath(new URL('beat-solo.c', import.meta.url));
    execFileSync('cc', ['-O3', '-march=native', `-DSIZE=${size}`, source, '-o', program]);
    const output = execFileSync(program, [String(covered)], { encoding: 'utf8' });
    console.log(output.trim());
    return [...output.matchAll(/cells: (.+)/g)].at(-1)?.[1].split(' ');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function recordFor(size: number): Move[] {
  const meadow = start({ mode: 'solo', size });
  const covered = (line: Move[]): number => scoreOf(after(meadow, line));
  const annealed = lineOf(meadow, winnow(meadow, orders, FIRST_SWEEPS, createRandom('first', size, 0)));
  console.log(`${size}×${size}: annealing covers ${covered(annealed)} of ${size * size}.`);
  const held = bestKnown(size);
  const best = covered(annealed) > covered(held) ? annealed : held;
  return (covered(best) < size * size && beaten(size, covered(best))) || best;
}

const file = new URL('../src/logic/dandelion/scoring/records.ts', import.meta.url);
for (const size of asked.length > 0 ? asked : sizes) {
  const row = `  ${size}: '${recordFor(size).join(' ')}',`;
  writeFileSync(file, readFileSync(file, 'utf8').replace(new RegExp(`^  ${size}: .*`, 'm'), row));
}
