import type { Random } from '../../random.ts';
import type { Meadow, Move } from '../meadow.ts';
import { P, playOut } from './playout.ts';
import { Sandbox } from './sandbox.ts';

export function gentleMove(meadow: Meadow, random: Random): Move {
  const sandbox = new Sandbox(meadow);
  const options = random
    .shuffled(sandbox.codes())
    .slice(0, 24)
    .map((code) => {
      let total = 0;
      for (let count = 0; count < 60; count++) {
        sandbox.play(code);
        total += playOut(sandbox, meadow.turn, random);
        sandbox.reset();
      }
      return { code, miss: Math.abs(total / 60 - P.aim) };
    });
  return sandbox.moveOf(options.reduce((a, b) => (b.miss < a.miss ? b : a)).code);
}
