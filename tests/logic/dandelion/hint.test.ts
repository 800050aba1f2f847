import { expect, test } from 'vitest';
import { sightOf } from '../../../src/logic/dandelion/ideas/sight.ts';
import { guideFor, hintFor } from '../../../src/logic/dandelion/index.ts';
import { after } from '../../../src/logic/dandelion/rules.ts';
import { trySolve } from '../../../src/logic/dandelion/solver/index.ts';
import { position, randomGame } from './helpers.ts';

test('the first hint points at the idea, the second at a cell and a wind, and the third gives the move', () => {
  const meadow = position({ mode: 'basic' }, 'a2 S b2 W e2 E a1 N');
  const { nudge, clue, move, explanation } = guideFor(meadow);
  expect(nudge.text).toMatch(/^The marked cells have no flower in their row or column/);
  expect(nudge.cells).toEqual(sightOf(meadow).outOfReach);
  expect(clue).toEqual({
    text: expect.stringMatching(
      /^Keep \w\d bare\. Do not plant where the \w+ gust would carry a seed to it\.$/,
    ),
    cells: [expect.toBeOneOf(explanation.cells)],
    winds: [expect.any(String)],
  });
  expect(explanation).toMatchObject({
    wins: true,
    idea: 'share-lines',
    line: expect.arrayContaining([move]),
  });
  expect(hintFor(meadow)).toEqual({
    move,
    verdict: 'winning',
    reason: `${move} wins. It keeps 4 cells out of reach, with no flower in the same row or column.`,
    cells: sightOf(meadow, move).outOfReach,
  });
});

test('in a lost position a hint leaves the fewest winning replies, and says what it does', () => {
  const meadow = position({ mode: 'basic' }, 'b2');
  const { move, reason } = hintFor(meadow);
  expect(trySolve(after(meadow, [move]), Infinity)).toHaveLength(7);
  expect(reason).toBe(
    `Lost against best play, but try ${move}. It seeds 3 cells. That leaves only 21 bare, with 6 flowers still to plant.`,
  );
});

test('where no move is better than another, a hint says so', () => {
  const moves = 'c3 E d4 S c2 N d5 NE b2 NW e5 SE e2';
  const lost = position({ mode: 'classic' }, moves);
  expect(hintFor(lost).reason).toMatch(/^Lost against best play, even with S?W\. It fills the last/);
  expect(guideFor(lost).nudge.text).toMatch(/^Against best play this game is lost/);
  const won = position({ mode: 'classic' }, 'c3 S d5 NE e2 SE a4 E c2 SW d1 N');
  expect(hintFor(won).reason).toContain('wins, as any move would');
});

test('a game with a score is guided by its own hint', () => {
  const meadow = randomGame({ mode: 'scored' }, 1)[11];
  expect(guideFor(meadow)).toMatchObject({ move: hintFor(meadow).move, verdict: 'estimate' });
});

test.each([hintFor, guideFor])('a hint is refused once the game is over', (ask) => {
  expect(() => ask(randomGame({ mode: 'basic' }, 1).at(-1))).toThrow(/^The game is over/);
});

test('a first hint never marks nearly the whole bed', () => {
  const games = [1, 2, 3].flatMap((seed) => randomGame({ mode: 'normal' }, seed).slice(4, 7));
  for (const meadow of [position({ mode: 'normal' }, 'c3 S b2 NW'), ...games]) {
    const bare = meadow.ground.filter((ground) => ground === '.').length;
    expect(guideFor(meadow).nudge.cells.length).toBeLessThanOrEqual(Math.max(10, (2 * bare) / 3));
  }
});
