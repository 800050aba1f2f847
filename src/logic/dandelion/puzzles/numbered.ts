import { quoted } from '../../words.ts';
import type { Puzzle } from './generate.ts';
import { PUZZLES } from './table.ts';

export const PUZZLE_COUNT: number = PUZZLES.length;

/** From 1, the easiest. */
export function numberedPuzzle(number: number): Puzzle {
  if (!Number.isInteger(number) || number < 1 || number > PUZZLE_COUNT) {
    throw new RangeError(`A puzzle is a number from 1 to ${PUZZLE_COUNT} or a date, not ${quoted(number)}.`);
  }
  const [mode, moves] = PUZZLES[number - 1];
  return { mode, moves: moves.split(' ') };
}
