import type { Cell } from '../../grid.ts';
import { createRandom } from '../../random.ts';
import type { Meadow, Move } from '../meadow.ts';
import { adviceFor, type Verdict } from './advice.ts';

export interface Hint {
  readonly move: Move;
  readonly verdict: Verdict;
  /** One sentence that names the move. */
  readonly reason: string;
  /** The cells that the reason speaks of. */
  readonly cells: readonly Cell[];
}

export function hintFor(meadow: Meadow): Hint {
  const {
    verdict,
    moves: [move],
  } = adviceFor(meadow, createRandom('hint', ...meadow.moves));
  const reason = {
    winning: `${move} wins by force.`,
    lost: `Lost against best play, but try ${move}.`,
    estimate: `${move} is an estimate.`,
  }[verdict];
  return { move, verdict, reason, cells: [] };
}
