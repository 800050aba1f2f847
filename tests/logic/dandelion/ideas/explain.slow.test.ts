import { expect, test } from 'vitest';
import { explain } from '../../../../src/logic/dandelion/ideas/explain.ts';
import { start } from '../../../../src/logic/dandelion/meadow.ts';
import { guideFor } from '../../../../src/logic/dandelion/opponent/hint.ts';
import { after } from '../../../../src/logic/dandelion/rules.ts';
import { sampleOr } from '../../../full.ts';
import { EVERY_SETUP, randomGame } from '../helpers.ts';
import { checkClaims, checkClue, checkExplanation, checkForegone, expectPlainWords } from './checks.ts';

const games = (setup, count) => Array.from({ length: count }, (_, seed) => randomGame(setup, seed));

test.each(EVERY_SETUP.filter(({ mode }) => mode !== 'expert'))(
  'explains $mode $size exactly, with reasons that its lines bear out',
  (setup) => {
    for (const game of games(setup, setup.size === 5 ? sampleOr(6, 20) : 1)) {
      const { moves } = game.at(-1);
      for (let ply = sampleOr(setup.size === 5 ? 5 : 8, 0); ply < moves.length; ply++)
        checkExplanation(game[ply], moves[ply]);
    }
  },
);

test.each(EVERY_SETUP.filter(({ size }) => size <= 7))(
  'hints at $mode $size, $goal in plain words',
  (setup) => {
    for (const meadow of games(setup, setup.size === 5 ? sampleOr(4, 10) : 1).flatMap((game) =>
      game.slice(sampleOr(setup.size === 5 ? 5 : 10, 0), -1),
    )) {
      const guide = guideFor(meadow);
      const { nudge, explanation } = guide;
      checkClaims(meadow, explanation);
      if (guide.clue) checkClue(meadow, guide);
      for (const { text } of [nudge, ...explanation.steps]) expectPlainWords(text);
      expect(nudge.cells.length).toBeGreaterThan(0);
    }
  },
);

test.each(EVERY_SETUP.filter(({ size, mode }) => size <= 10 && mode !== 'basic'))(
  'foregone ends are true in $mode $size, $goal',
  (setup) => {
    const found = games(setup, setup.size <= 6 ? sampleOr(15, 60) : sampleOr(6, 12)).flatMap((game) =>
      game.slice(6).flatMap((meadow) => checkForegone(meadow, game.at(-1)) ?? []),
    );
    expect(found.length).toBeGreaterThan(5);
  },
);

test('owns up to an estimate, names no idea for it, and still plays to the end', () => {
  const meadow = start({ mode: 'expert', size: 7 });
  const { estimate, idea, text, line, wins, steps } = explain(meadow, 'd4');
  expect([estimate, idea]).toEqual([true, null]);
  expect(text).toContain('an estimate');
  expect(after(meadow, line).winner).toBe(wins ? 'dandelion' : 'wind');
  for (const step of steps) expectPlainWords(step.text);
});
