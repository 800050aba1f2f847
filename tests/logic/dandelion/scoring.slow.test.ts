import { expect, test } from 'vitest';
import { scoreOf, start } from '../../../src/logic/dandelion/meadow.ts';
import { chooseMove } from '../../../src/logic/dandelion/opponent/choose.ts';
import { hintFor } from '../../../src/logic/dandelion/opponent/hint.ts';
import { after } from '../../../src/logic/dandelion/rules.ts';
import { sampleOr } from '../../full.ts';
import { position } from './helpers.ts';

function windsScore(dandelion, wind, seed) {
  let meadow = start({ mode: 'scored' });
  while (!meadow.winner)
    meadow = after(meadow, [chooseMove(meadow, meadow.turn === 'wind' ? wind : dandelion, seed)]);
  return scoreOf(meadow);
}

test.each([
  ['medium', 'easy', sampleOr(6, 20)],
  ['hard', 'medium', sampleOr(6, 20)],
  ...sampleOr([], [['master', 'hard', 6]]),
])('in Scored, %s wins more matches than it loses to %s', (higher, lower, matches) => {
  const leads = Array.from(
    { length: matches },
    (_, seed) => windsScore(lower, higher, seed) - windsScore(higher, lower, seed),
  );
  const [won, lost] = [1, -1].map((sign) => leads.filter((lead) => Math.sign(lead) === sign).length);
  expect(won).toBeGreaterThan(2 * lost);
});

test('Dandelion can hold Wind to 3, and Master keeps that promise', () => {
  expect(hintFor(start({ mode: 'scored' })).reason).toContain('Wind can be held to 3.');
  for (const wind of sampleOr(['medium'], ['medium', 'hard', 'master']))
    expect(windsScore('master', wind, 'promise')).toBeLessThanOrEqual(3);
});

test.each(sampleOr([8], [8, 10, 12]))(
  'Solo’s hints on size %i cover what the first of them promised',
  (size) => {
    for (const opening of ['a1 N', 'b7 E c2 S']) {
      let meadow = position({ mode: 'solo', size }, opening);
      const promised = Number(hintFor(meadow).reason.match(/covers (\d+)/)?.[1] ?? size * size);
      while (!meadow.winner) meadow = after(meadow, [hintFor(meadow).move]);
      expect(scoreOf(meadow), opening).toBeGreaterThanOrEqual(promised);
    }
  },
);
