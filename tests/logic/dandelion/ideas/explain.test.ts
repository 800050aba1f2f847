import { expect, test } from 'vitest';
import { after, explain, foregoneEnd } from '../../../../src/logic/dandelion/index.ts';
import { start } from '../../../../src/logic/dandelion/meadow.ts';
import { EVERY_SETUP, position, randomGame, words } from '../helpers.ts';
import { checkExplanation, checkForegone } from './checks.ts';

test.each(EVERY_SETUP.filter(({ size }) => size <= 7))('explains the end of $mode $size, $goal', (setup) => {
  const game = randomGame(setup, 2);
  const { moves } = game.at(-1);
  for (let ply = setup.size === 5 ? 8 : 11; ply < moves.length; ply++)
    checkExplanation(game[ply], moves[ply]);
});

test('says why a flower loses, and acts out the refutation', () => {
  const meadow = position({ mode: 'basic' }, 'a2 S b2 W e2 E a1 N');
  const explanation = explain(meadow, 'd1');
  expect(explanation).toMatchObject({
    wins: false,
    idea: 'share-lines',
    text: 'This loses. It leaves 3 cells out of reach. A better flower keeps 4.',
    cells: words('c3 c4 c5'),
  });
  expect(explanation.steps.at(-1).text).toBe('A flower fills the last bare cell, so Wind wins.');
  expect(JSON.parse(JSON.stringify(explanation))).toEqual(explanation);
});

test('a wind that is said to be held back does not then fill the board', () => {
  const meadow = position({ mode: 'normal' }, 'a1 SE c1 NE e2 W');
  const { text, line } = checkExplanation(meadow, 'd1');
  expect(text).toContain('Wind can hold back the south gust, and the others miss 6 cells.');
  expect([line.at(-1), after(meadow, line).ending]).toEqual(['S', 'out-of-rounds']);
});

test('refuses a move that cannot be played', () => {
  expect(() => explain(position({ mode: 'normal' }, 'c3 N b2'), 'N')).toThrow(
    new RangeError('N has already blown.'),
  );
  expect(() => explain(randomGame({ mode: 'basic' }, 1).at(-1), 'a1')).toThrow(/^The game is over/);
  expect(() => explain(undefined, 'a1')).toThrow(RangeError);
});

test.each(EVERY_SETUP.filter(({ size, mode }) => size <= 7 && mode !== 'basic'))(
  'a foregone end is true in $mode $size, $goal',
  (setup) => {
    const found = [1, 2, 3, 4].flatMap((seed) => {
      const game = randomGame(setup, seed);
      return game.slice(9).flatMap((meadow) => checkForegone(meadow, game.at(-1)) ?? []);
    });
    expect(found.length).toBeGreaterThan(0);
  },
);

test('nothing is foregone at the start, or while a score is open', () => {
  for (const setup of EVERY_SETUP.slice(0, 3)) expect(foregoneEnd(start(setup))).toBeNull();
  expect(randomGame({ mode: 'scored' }, 1).flatMap((meadow) => foregoneEnd(meadow) ?? [])).toEqual([]);
});
