import { describe, expect, test } from 'vitest';
import {
  isComputersTurn,
  meadowOf,
  newMatch,
  rematch,
  restarted,
  TWO_PLAYERS,
  tallyOf,
  undone,
} from '../../../src/logic/dandelion/match.ts';
import { aimOf, lastCells, narrate, titleOf, whyItEnded } from '../../../src/logic/dandelion/narration.ts';
import { puzzleMatch } from '../../../src/logic/dandelion/puzzles/index.ts';
import { reviewGame } from '../../../src/logic/dandelion/review.ts';
import { noteOn, openingOf } from '../../../src/logic/dandelion/review-notes.ts';
import { play } from '../../../src/logic/dandelion/rules.ts';
import { position, words } from './helpers.ts';

const AS_DANDELION = { side: 'dandelion', computer: 'easy' };
const AS_WIND = { side: 'wind', computer: 'easy' };
const FILLED_BY_A_GUST = 'a1 E a2 E a3 E a4 E a5 E';
const matchOf = (players, moves, mode = 'basic') => ({
  ...newMatch({ mode }, players, 's'),
  moves: words(moves),
});

describe('undo', () => {
  test.each([
    [TWO_PLAYERS, 'a1 E a2', 'a1 E'],
    [AS_DANDELION, 'a1 E a2 S', 'a1 E'],
    [AS_DANDELION, 'a1 E a2', 'a1 E'],
    [AS_WIND, 'a1 E a2', 'a1'],
    [AS_WIND, 'a1', null],
    [TWO_PLAYERS, '', null],
  ])('%j after "%s" leaves %j', (players, moves, left) => {
    expect(undone(matchOf(players, moves))?.moves.join(' ') ?? null).toBe(left);
  });

  test('never reaches into a puzzle’s given moves, and nor does restart', () => {
    const puzzle = puzzleMatch(1);
    expect(undone(puzzle)).toBeNull();
    expect(restarted({ ...puzzle, moves: [...puzzle.moves, 'a1'] })).toEqual(puzzle);
  });
});

test('the computer moves only for the other side of an unfinished game', () => {
  const turns = [
    matchOf(AS_WIND, ''),
    matchOf(AS_WIND, 'a1'),
    matchOf(TWO_PLAYERS, 'a1'),
    matchOf(AS_WIND, FILLED_BY_A_GUST),
  ];
  expect(turns.map((match) => isComputersTurn(match, meadowOf(match)))).toEqual([true, false, false, false]);
});

test('the tally follows the players when they swap sides', () => {
  const second = rematch(matchOf(TWO_PLAYERS, FILLED_BY_A_GUST), 't', 'swapped');
  expect(second).toMatchObject({ side: 'wind', tally: [0, 1], moves: [] });
  expect(tallyOf({ ...second, moves: words(FILLED_BY_A_GUST) })).toEqual([1, 1]);
});

describe('the words', () => {
  test('name each side’s aim', () => {
    expect(aimOf({ mode: 'basic', goal: 'keep-a-gap' }, 'dandelion')).toBe(
      'Keep a cell bare for all 7 rounds.',
    );
    expect(aimOf({ mode: 'expert', goal: 'cover' }, 'dandelion')).toBe('Cover every cell within 8 rounds.');
    expect(aimOf({ mode: 'normal', goal: 'last-cell' }, 'wind')).toBe(
      'Stop Dandelion planting the last bare cell.',
    );
  });

  test('give a title', () => {
    const matches = [
      matchOf(AS_WIND, ''),
      matchOf(AS_WIND, '', 'expert'),
      puzzleMatch(4),
      puzzleMatch('2026-01-05'),
    ];
    expect(matches.map(titleOf)).toEqual(['Basic', 'Expert 7×7', 'Fill the Hole', 'Daily puzzle']);
  });

  test.each([
    ['', 'a1', 'Dandelion planted a1.'],
    ['a1', 'N', 'Wind blew north: no new cell seeded.'],
    ['a1 N c1', 'E', 'Wind blew east: 5 cells seeded, 4 bloomed.'],
  ])('tell what happened after "%s": %s', (moves, move, told) => {
    const { state, events } = play(position({ mode: 'expert', obstacles: ['g7'] }, moves), move);
    expect(narrate(events, state)).toBe(told);
  });

  test.each([
    [FILLED_BY_A_GUST, 'A gust filled the last 4 bare cells in round 5.', 'b5 c5 d5 e5'],
    ['a1 E a2 E a3 E a4 E b5 E a5', 'A flower filled the last bare cell, a5, in round 6.', 'a5'],
    ['a1 E a2 E a3 E a4 E e5 E d5 E c5 E', 'After 7 rounds, a5 and b5 are still bare.', 'a5 b5'],
  ])('say why "%s" ended', (moves, reason, cells) => {
    const end = position({ mode: 'basic' }, moves);
    expect([whyItEnded(end), lastCells(end)]).toEqual([reason, words(cells)]);
  });

  test('open a review at the move that lost', () => {
    const review = reviewGame(matchOf(TWO_PLAYERS, 'a1 E'));
    expect(openingOf(review)).toEqual({ index: 0, preface: '' });
    expect(noteOn(review, 0)).toBe(
      'Dandelion planted a1. This move lost the game. Now the east gust leaves only 20 cells bare. A better flower keeps 22. b2, c2 or d2 would have won.',
    );
  });

  test('say when the loser never had a win', () => {
    const review = reviewGame(matchOf(TWO_PLAYERS, 'c3 N', 'normal'));
    expect(openingOf(review).preface).toBe('Wind never had a way to win.');
    expect(noteOn(review, 0)).toBe('Dandelion planted c3. It was a winning move.');
    expect(noteOn(review, 1)).toBe('Wind blew N. Against best play, nothing wins from here.');
  });
});
