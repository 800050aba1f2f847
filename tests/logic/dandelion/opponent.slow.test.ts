import { expect, test } from 'vitest';
import {
  aimingBeginner,
  beginner,
  dandelionWins,
  firstLessonPlayer,
  randomPlayer,
} from '../../../scripts/bench/players.ts';
import { LEVELS } from '../../../src/logic/dandelion/modes.ts';
import { chooseMove } from '../../../src/logic/dandelion/opponent/choose.ts';
import { legalMoves } from '../../../src/logic/dandelion/rules.ts';
import { trySolve } from '../../../src/logic/dandelion/solver/index.ts';
import { sampleOr } from '../../full.ts';
import { EVERY_SETUP, randomGame, seeds } from './helpers.ts';

const computer = (level) => (meadow, seed) => chooseMove(meadow, level, seed);

const LARGER = EVERY_SETUP.filter(({ size }) => size > 5 && size <= sampleOr(7, 15));

test.each(['basic', 'normal', 'classic'])(
  'in %s, Easy is beaten by the first lesson and not by luck',
  (mode) => {
    const games = sampleOr(mode === 'normal' ? 60 : 20, 500);
    const rate = (dandelion) => dandelionWins({ mode }, { dandelion, wind: computer('easy') }, games) / games;
    expect(rate(randomPlayer)).toBeLessThan(0.3);
    expect(rate(firstLessonPlayer)).toBeGreaterThan(0.7);
  },
);

test.each(LARGER)('a beginner beats Easy as either side of $mode $size, $goal', (setup) => {
  const easy = computer('easy');
  const games = 8;
  expect(dandelionWins(setup, { dandelion: aimingBeginner, wind: easy }, games)).toBeGreaterThanOrEqual(2);
  expect(dandelionWins(setup, { dandelion: easy, wind: beginner }, games)).toBeLessThanOrEqual(games - 2);
});

// Dandelion is favoured, so Wind's levels are told apart by a stronger rival.
test.each([
  ['dandelion', 'medium'],
  ['wind', 'hard'],
])('as %s, each level beats %s more often than the one below', (side, rival) => {
  const games = sampleOr(6, 16);
  const wins = sampleOr(['easy', 'hard'], LEVELS).map((level) => {
    const players = { dandelion: computer(rival), wind: computer(rival), [side]: computer(level) };
    const won = dandelionWins({ mode: 'basic' }, players, games);
    return side === 'dandelion' ? won : games - won;
  });
  expect(wins).toEqual([...new Set(wins)].sort((a, b) => a - b));
});

test('Master keeps the win in the endgames of the larger boards', () => {
  const sharp = EVERY_SETUP.filter(({ size }) => size > 5)
    .flatMap((setup) => seeds(6).flatMap((seed) => randomGame(setup, seed).slice(8, -1)))
    .map((meadow) => ({ meadow, winning: trySolve(meadow, 5000) ?? [] }))
    .filter(({ meadow, winning }) => winning.length > 0 && 3 * winning.length <= legalMoves(meadow).length);
  expect(sharp.length).toBeGreaterThan(10);
  for (const { meadow, winning } of sharp) expect(winning).toContain(chooseMove(meadow, 'master', 1));
});
