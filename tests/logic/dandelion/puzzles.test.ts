import { describe, expect, test } from 'vitest';
import { puzzleMatch } from '../../../src/logic/dandelion/index.ts';
import { meadowOf } from '../../../src/logic/dandelion/match.ts';
import { dailyPuzzle, difficultyOf, FEWEST_CHOICES } from '../../../src/logic/dandelion/puzzles/daily.ts';
import { PUZZLE_COUNT } from '../../../src/logic/dandelion/puzzles/numbered.ts';
import { legalMoves } from '../../../src/logic/dandelion/rules.ts';
import { winningMoves } from '../../../src/logic/dandelion/solver/index.ts';

import { DAYS, IDS, NUMBERS } from './puzzle-ids.ts';

function difficulty(id) {
  const meadow = meadowOf(puzzleMatch(id));
  return difficultyOf(meadow, winningMoves(meadow)[0]);
}

test.each(IDS)('puzzle %s has exactly one answer', (id) => {
  const match = puzzleMatch(id);
  const meadow = meadowOf(match);
  expect(match).toMatchObject({
    side: meadow.turn,
    computer: 'master',
    puzzle: { id, opening: meadow.moves.length },
  });
  expect(legalMoves(meadow).length).toBeGreaterThanOrEqual(FEWEST_CHOICES);
  expect(winningMoves(meadow)).toHaveLength(1);
});

describe('the numbered puzzles', () => {
  test('are 30, each harder than the last', () => {
    const difficulties = NUMBERS.map(difficulty);
    expect(new Set(difficulties).size).toBe(30);
    expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b));
  });

  test('give both sides of all three modes in every six', () => {
    const kinds = NUMBERS.map(puzzleMatch).map(({ setup, side }) => `${setup.mode} ${side}`);
    for (let first = 0; first < PUZZLE_COUNT; first += 6)
      expect(new Set(kinds.slice(first, first + 6)).size).toBe(6);
  });
});

describe('the daily puzzles', () => {
  test.each([
    ['2026-12-21', 'normal', 'b3 SW b4 NE e4 NW c5 E b2 SE'],
    ['2026-12-25', 'normal', 'a4 E a3 N d5 S e1 NW'],
    ['2027-01-03', 'normal', 'e4 SE d4 NE b1 W'],
    ['2028-02-29', 'normal', 'e3 SE c3 N a2 E b5 NW d5'],
  ])('never change: %s', (day, mode, moves) => {
    expect(dailyPuzzle(day)).toEqual({ mode, moves: moves.split(' ') });
  });

  test('grow harder through the week', () => {
    for (let monday = 0; monday < DAYS.length; monday += 7) {
      const [early, middle, late] = [0, 3, 6].map((weekday) => difficulty(DAYS[monday + weekday]));
      expect(early).toBeLessThan(middle);
      expect(middle).toBeLessThan(late);
    }
  });
});

test.each([0, 31, 1.5, Number.NaN, null, undefined, '', '7', '2026-02-30', '25/12/2026'])(
  'there is no puzzle %s',
  (id) => {
    expect(() => puzzleMatch(id)).toThrow(RangeError);
  },
);
