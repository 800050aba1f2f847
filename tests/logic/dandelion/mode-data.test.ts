import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import * as dandelion from '../../../src/logic/dandelion/index.ts';
import { MODES, SIDES, WINNERS } from '../../../src/logic/dandelion/modes.ts';
import { CARDINALS, DIRECTIONS } from '../../../src/logic/grid.ts';
import { createRandom } from '../../../src/logic/random.ts';
import { sampleOr } from '../../full.ts';
import { position, randomGame } from './helpers.ts';
import { plainWinningMoves } from './plain-search.ts';

// This file rewrites the rules, so it shares no cache with the files around it.
vi.hoisted(() => vi.resetModules());
afterAll(() => vi.resetModules());

const { start } = dandelion;

const EVERY_GOAL = SIDES.flatMap((flower) =>
  SIDES.flatMap((gust) =>
    SIDES.map((rounds) => ({ 'flower-filled': flower, 'gust-filled': gust, 'out-of-rounds': rounds })),
  ),
);

test.each(EVERY_GOAL)('the solver follows any row of rules, with the goal %j', (winners) => {
  const [mode, goal] = [MODES.normal, WINNERS['last-cell']];
  onTestFinished(() => {
    MODES.normal = mode;
    WINNERS['last-cell'] = goal;
  });
  WINNERS['last-cell'] = winners;
  const random = createRandom('rows', JSON.stringify(winners));
  for (let flags = 0; flags < sampleOr(16, 32); flags++) {
    const directions = random.pick([CARDINALS, ['N', 'E', 'SW', 'W'], DIRECTIONS.slice(1, 6)]);
    MODES.normal = {
      ...mode,
      sizes: [3],
      directions,
      rounds: directions.length - random.below(3),
      windRepeats: Boolean(flags & 1),
      plantsOnSeeds: Boolean(flags & 2),
      blooms: Boolean(flags & 4),
      obstacles: { 3: random.pick([0, 0, 1]) },
    };
    const game = randomGame({ mode: 'normal' }, flags);
    for (const meadow of game.slice(Math.max(1, Math.min(game.length - 3, 2 * MODES.normal.rounds - 4)))) {
      expect(dandelion.winningMoves(meadow), JSON.stringify([MODES.normal, meadow.moves])).toEqual(
        plainWinningMoves(meadow),
      );
    }
  }
});

test.each(Object.keys(MODES))('a program that knows only of winners can play %s to the end', (mode) => {
  let end = start({ mode });
  while (!end.winner) end = dandelion.after(end, [dandelion.chooseMove(end, 'easy', 'loop')]);
  expect(end.winner).toBe(WINNERS[end.setup.goal][end.ending]);
  expect(SIDES).toContain(dandelion.favouredSide({ mode }).side);
  const late = position(end.setup, end.moves.slice(0, -1).join(' '));
  expect(dandelion.winningMoves(late)).toEqual(plainWinningMoves(late));
});

const meadow = start({ mode: 'normal' });

test.each([
  ['bestKnown', [5], '6, 7, 8, 9, 10, 11 or 12'],
  ['after', [meadow, 'c3'], 'Moves are a list'],
  ['reachOf', [meadow, 'f1'], 'from a1 to e5'],
  ['lessonFor', ['normal', 'frog', 'aim'], 'dandelion or wind, not “frog”'],
  ['legalMoves', [{ ...meadow, ground: meadow.ground.slice(1) }], '25 cells, not 24'],
  ['trySolve', [{ ...meadow, turn: 'frog' }, 10], 'The turn is'],
])('%s names what is allowed: %#', (name, values, message) => {
  expect(() => ({ ...dandelion })[name](...values)).toThrow(message);
});
