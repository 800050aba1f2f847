import { type Match, newMatch, type PuzzleId } from '../match.ts';
import { sideAfter } from '../meadow.ts';
import { dailyPuzzle } from './daily.ts';
import { numberedPuzzle } from './numbered.ts';

/** A puzzle, ready to play out against Master. */
export function puzzleMatch(id: PuzzleId): Match {
  const { mode, moves } = typeof id === 'string' ? dailyPuzzle(id) : numberedPuzzle(id);
  const match = newMatch({ mode }, { side: sideAfter(moves), computer: 'master' }, `puzzle ${id}`);
  return { ...match, moves, puzzle: { id, opening: moves.length } };
}
