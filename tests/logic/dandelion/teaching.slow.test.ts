import { describe, expect, test } from 'vitest';
import { winRate } from '../../../scripts/bench/games.ts';
import { HINT_TARGET, hintsIn, shareNamed } from '../../../scripts/bench/hints.ts';
import { aimingBeginner, beginner, ideasPlayer, pupil } from '../../../scripts/bench/players.ts';
import { SCHOOL } from '../../../src/logic/dandelion/index.ts';
import { SIDES } from '../../../src/logic/dandelion/modes.ts';
import { chooseMove } from '../../../src/logic/dandelion/opponent/choose.ts';
import { sampleOr } from '../../full.ts';
import { EVERY_SETUP } from './helpers.ts';

/** By the board's size. */
const GAMES = { 5: sampleOr(10, 20), 6: 20, 7: 12, 10: 6, 15: 4 };
/** Most lessons gain about ten points, which twenty games cannot show. Basic's gain far more. */
const GAMES_PART_TAUGHT = sampleOr(10, 100);
const SMALL = EVERY_SETUP.filter(({ size }) => size === 5);

function rateAgainst(level, setup, side, player, games = GAMES[setup.size]): number {
  return winRate([setup], games, side, player, (meadow, seed) => chooseMove(meadow, level, seed));
}

test('a beginner who plants anywhere can beat Easy on Classic 6×6', () => {
  const setup = { mode: 'classic', size: 6 };
  expect(rateAgainst('easy', setup, 'dandelion', beginner, sampleOr(30, 60))).toBeGreaterThanOrEqual(0.15);
});

describe.each(SIDES)('as %s', (side) => {
  const untaught = side === 'wind' ? [beginner] : [beginner, aimingBeginner];

  describe.each(sampleOr(['medium'], ['easy', 'medium']))('against %s', (level) => {
    test.each(sampleOr(SMALL, EVERY_SETUP))(
      'following the lessons does no worse than ignoring them in $mode $size, $goal',
      (setup) => {
        const taught = rateAgainst(level, setup, side, ideasPlayer);
        for (const player of untaught)
          expect(taught).toBeGreaterThanOrEqual(rateAgainst(level, setup, side, player));
        if (level === 'easy' || setup.size === 5) expect(taught).toBeGreaterThanOrEqual(1 / 2);
      },
    );
  });

  const partTaught = sampleOr(
    SMALL.filter(({ mode }) => mode === 'basic'),
    SMALL,
  );
  test.each(partTaught)(
    'a pupil who stops after any lesson of $mode does no worse than a beginner',
    (setup) => {
      const lessons = SCHOOL.find(({ id }) => id === setup.mode).lessons.filter(
        (lesson) => lesson.side === side,
      );
      const untaughtRate = rateAgainst('medium', setup, side, beginner, GAMES_PART_TAUGHT);
      for (let taken = 1; taken < lessons.length; taken++) {
        const known = lessons.slice(0, taken).flatMap(({ ideas }) => ideas);
        const rate = rateAgainst('medium', setup, side, pupil(known), GAMES_PART_TAUGHT);
        expect(rate, known.join()).toBeGreaterThanOrEqual(untaughtRate);
      }
    },
  );
});

test.each(sampleOr(SMALL.slice(-1), SMALL))(
  'most hints in $mode name an idea that tells the move from a losing one',
  ({ mode }) => {
    const hints = hintsIn(mode, sampleOr(5, 15));
    expect(hints.length).toBeGreaterThan(sampleOr(12, 40));
    expect(shareNamed(hints)).toBeGreaterThanOrEqual(HINT_TARGET);
  },
);
