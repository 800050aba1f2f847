import { type Match, meadowOf, newMatch, type PuzzleId } from '../match.ts';
import { resolveSetup } from '../setup.ts';
import { dailyPuzzle } from './daily.ts';
import { numberedPuzzle } from './numbered.ts';

export { dailyPuzzle } from './daily.ts';
export type { Puzzle } from './generate.ts';
export { PUZZLE_COUNT } from './numbered.ts';

/** A puzzle, ready to play out against Master. Throws a `RangeError` if there is no such puzzle. */
export function puzzleMatch(id: PuzzleId): Match {
  const { mode, moves } = typeof id === 'string' ? dailyPuzzle(id) : numberedPuzzle(id);
  const side = meadowOf({ setup: resolveSetup({ mode }), moves }).turn;
  const match = newMatch({ mode }, { side, computer: 'master' }, `puzzle ${id}`);
  return { ...match, moves, puzzle: { id, opening: moves.length } };
}
