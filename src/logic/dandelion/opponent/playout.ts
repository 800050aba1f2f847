import type { Random } from '../../random.ts';
import type { Side } from '../modes.ts';
import type { Sandbox } from './sandbox.ts';

/** What the loser gets for each move that it put off the filling of the board. */
const CREDIT_PER_MOVE = 0.005;

/**
 * Finishes the game with random moves, and scores it for `side` from 0 to 1. A narrow loss is
 * worth a little, which guides the search on boards where random moves hardly ever win.
 */
export function playOut(sandbox: Sandbox, side: Side, random: Random): number {
  while (!sandbox.ending) sandbox.play(sandbox.randomCode(random));
  const { bareCount, movesMade } = sandbox;
  const consolation = bareCount > 0 ? 1 / (3 + bareCount) : CREDIT_PER_MOVE * movesMade;
  return sandbox.winner === side ? 1 - consolation : consolation;
}
