// Writes the table of numbered puzzles: `npx tsx scripts/make-puzzles.ts`. Every run gives the same table.
import { writeFileSync } from 'node:fs';
import {
  misfit,
  PUZZLE_KINDS,
  puzzlesInAGame,
  type RatedPuzzle,
} from '../src/logic/dandelion/puzzles/generate.ts';
import { createRandom } from '../src/logic/random.ts';

const COUNT = 30;
const EASIEST = 4;
const HARDEST = 10_000_000;
const GAMES_OF_EACH_KIND = 200;
const RANDOM_MOVES = 4;

const random = createRandom('numbered puzzles');
const pools = PUZZLE_KINDS.map((kind) =>
  Array.from({ length: GAMES_OF_EACH_KIND }, () => puzzlesInAGame(kind, RANDOM_MOVES, random)),
);

/** Every way to put these in order. */
function ordersOf<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** Difficulty rises by the same factor at every step. */
function targetAt(index: number): number {
  return EASIEST * (HARDEST / EASIEST) ** (index / (COUNT - 1));
}

function closest(games: readonly RatedPuzzle[][], target: number, above: number): RatedPuzzle | undefined {
  const harder = games.flat().filter(({ difficulty }) => difficulty > above);
  return harder.sort((a, b) => misfit(a, target) - misfit(b, target))[0];
}

/** One puzzle of each kind to follow those chosen, in whichever order best fits the targets. */
function nextSet(chosen: readonly RatedPuzzle[]): RatedPuzzle[] {
  const unspoilt = pools.map((games) =>
    games.filter((game) => !game.some((puzzle) => chosen.includes(puzzle))),
  );
  const sets = ordersOf(unspoilt).map((order) => {
    const set: RatedPuzzle[] = [];
    let cost = 0;
    for (const games of order) {
      const target = targetAt(chosen.length + set.length);
      const puzzle = closest(games, target, (set.at(-1) ?? chosen.at(-1))?.difficulty ?? 0);
      if (!puzzle) return { set, cost: Infinity };
      set.push(puzzle);
      cost += Math.log(misfit(puzzle, target)) ** 2;
    }
    return { set, cost };
  });
  const best = sets.reduce((a, b) => (b.cost < a.cost ? b : a));
  if (best.cost === Infinity)
    throw new Error(`Some kind has no puzzle hard enough to follow number ${chosen.length}.`);
  return best.set;
}

const chosen: RatedPuzzle[] = [];
while (chosen.length < COUNT) chosen.push(...nextSet(chosen));

const rows = chosen.map(
  ({ mode, moves, difficulty }) => `  ['${mode}', '${moves.join(' ')}'], // ${difficulty}\n`,
);
writeFileSync(
  new URL('../src/logic/dandelion/puzzles/table.ts', import.meta.url),
  `// Written by scripts/make-puzzles.ts. Each comment is the puzzle's difficulty.
import type { Mode } from '../modes.ts';

export const PUZZLES: readonly (readonly [mode: Mode, moves: string])[] = [
${rows.join('')}];
`,
);
