import { explain } from './ideas/explain.ts';
import { meadowOf } from './match.ts';
import { puzzleMatch } from './puzzles/index.ts';
import { winningMoves } from './solver/index.ts';

/** Each puzzle's position, its one winning move with best play after it, and why that wins. */
export function solvePuzzles(numbers: readonly number[]) {
  return numbers.map((number) => {
    const meadow = meadowOf(puzzleMatch(number));
    const { text, cells, line } = explain(meadow, winningMoves(meadow)[0]);
    return { number, meadow, text, cells, line };
  });
}
