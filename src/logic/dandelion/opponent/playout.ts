import type { Random } from '../../random.ts';
import type { Side } from '../modes.ts';
import type { Sandbox } from './sandbox.ts';
export const P = {
  near: 0.5,
  k: 3,
  haste: 0.01,
  gust: 0,
  c: 0.15,
  slip: 1,
  slip2: 0.2,
  aim: 0.35,
  expand: 4,
  fpu: 0.5,
};

/** Finishes the game with random moves, and scores it for `side` from 0 to 1. */
export function playOut(sandbox: Sandbox, side: Side, random: Random): number {
  while (!sandbox.ending) sandbox.play(sandbox.randomCode(random));
  const consolation =
    sandbox.ending === 'out-of-rounds'
      ? (P.near * P.k) / (P.k + sandbox.bareCount)
      : P.haste * (16 - sandbox.movesLeft) + (sandbox.ending === 'gust-filled' ? P.gust : 0);
  return sandbox.winner === side ? 1 - consolation : consolation;
}
