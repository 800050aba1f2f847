import { expect, test } from 'vitest';
import { explain } from '../../../../src/logic/dandelion/ideas/explain.ts';
import { start } from '../../../../src/logic/dandelion/meadow.ts';
import { guideFor } from '../../../../src/logic/dandelion/opponent/hint.ts';
import { after } from '../../../../src/logic/dandelion/rules.ts';
import { EVERY_SETUP, randomGame } from '../helpers.ts';
import { checkExplanation, checkForegone, expectPlainWords } from './checks.ts';

const games = (setup, count) => Array.from({ length: count }, (_, seed) => randomGame(setup, seed));

test.each(EVERY_SETUP.filter(({ mode }) => mode !== 'expert'))(
  'explains all of $mode $size exactly',
  (setup) => {
    for (const game of games(setup, setup.size === 5 ? 12 : 1)) {
      for (const [ply, move] of game.at(-1).moves.entries()) checkExplanation(game[ply], move);
    }
  },
);

test.each(EVERY_SETUP.filter(({ size }) => size <= 7))(
  'hints at $mode $size, $goal in plain words',
  (setup) => {
    for (const meadow of games(setup, setup.size === 5 ? 8 : 1).flatMap((game) => game.slice(0, -1))) {
      const { nudge, explanation } = guideFor(meadow);
      for (const { text } of [nudge, ...explanation.steps]) expectPlainWords(text);
      expect(nudge.cells.length).toBeGreaterThan(0);
    }
  },
);

test.each(EVERY_SETUP.filter(({ size, mode }) => size <= 10 && mode !== 'basic'))(
  'foregone ends are true in $mode $size, $goal',
  (setup) => {
    const found = games(setup, setup.size <= 6 ? 60 : 12).flatMap((game) =>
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
