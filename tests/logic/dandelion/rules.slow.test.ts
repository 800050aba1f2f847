import { expect, test } from 'vitest';
import { start } from '../../../src/logic/dandelion/meadow.ts';
import { legalMoves, play } from '../../../src/logic/dandelion/rules.ts';
import { sampleOr } from '../../full.ts';

test.each([
  ['basic', [25, 100, 2200, 8800, 157_800, 631_200]],
  ['normal', [25, 200, 4480, 31_360, 584_024, 3_504_144]],
  ['classic', [25, 200, 4800, 33_600, 772_800, 4_636_800]],
])('move counts in %s', (mode, known) => {
  const expected = known.slice(0, sampleOr(mode === 'basic' ? 5 : 4, 6));
  const counts = expected.map(() => 0);
  const count = (meadow, depth) => {
    const moves = legalMoves(meadow);
    counts[depth] += moves.length;
    if (depth + 1 < counts.length) for (const move of moves) count(play(meadow, move).state, depth + 1);
  };
  count(start({ mode }), 0);
  expect(counts).toEqual(expected);
});
