import { describe, expect, test } from 'vitest';
import { adviceFor } from '../../../src/logic/garden/hints.ts';
import { GARDENS, start, winningMoves } from '../../../src/logic/garden/index.ts';
import { hasOneAnswer, needsItsPieces, yieldsToGreed } from '../../../src/logic/garden/quality.ts';
import { after, cellsWith, gustOn } from '../../../src/logic/garden/rules.ts';
import { nextGust, winningLine } from '../../../src/logic/garden/solver.ts';
import { design } from './helpers.ts';

const ALL = GARDENS.flatMap(({ gardens }) => gardens);
const round = (garden, cell) => {
  const planted = after(garden, [cell]);
  return planted.ending ? planted : after(planted, [nextGust(planted)]);
};

test('the checks tell a sound garden from an unsound one', () => {
  expect(hasOneAnswer(design('... ~~~ ...', 'E E'))).toBe(false);
  expect(hasOneAnswer(design('... ~~~ ~~~', 'E N'))).toBe(false);
  expect(needsItsPieces(design('... ~~~ ~#~', 'E'))).toBe(false);
  expect(yieldsToGreed(design('... ~~~ ~~~', 'E'))).toBe(true);
});

test('there are 48 gardens, with 48 names, and most cannot be won by covering the most', () => {
  expect(GARDENS.map(({ gardens }) => gardens.length)).toEqual([8, 8, 8, 8, 8, 8]);
  expect(new Set(ALL.map(({ name }) => name)).size).toBe(48);
  expect(ALL.filter((garden) => !yieldsToGreed(garden))).toHaveLength(40);
});

test('each piece comes first in its own chapter, and is in all of that chapter', () => {
  const pieces = [
    () => true,
    ({ rows }) => rows.join().includes('#'),
    ({ rows }) => rows.join().includes('x'),
    ({ blooms }) => blooms === true,
    ({ goal }) => goal === 'last-cell',
    ({ forecast }) => forecast.join().includes('|'),
  ];
  for (const [chapter, has] of pieces.entries()) {
    expect(GARDENS[chapter].gardens.every(has)).toBe(true);
    expect(GARDENS.findIndex(({ gardens }) => gardens.some(has))).toBe(chapter);
  }
});

describe.each(ALL.map((garden) => [garden.name, garden]))('%s', (_, drawn) => {
  test('has one answer, which takes every flower and depends on every piece', () => {
    expect(hasOneAnswer(drawn)).toBe(true);
    expect(needsItsPieces(drawn)).toBe(true);
    expect(Math.ceil(winningLine(start(drawn)).length / 2)).toBe(drawn.forecast.length);
  });

  test('is won by following the hints, whose clues come true', () => {
    let garden = start(drawn);
    const clues = [];
    const positions = [];
    while (!garden.ending) {
      const { flower, clue } = adviceFor(garden);
      if (clue) clues.push(clue);
      positions.push(after(garden, [flower]));
      garden = round(garden, flower);
    }
    expect(garden.status).toBe('won');
    for (const { cell, gust, direction } of clues) {
      expect(garden.moves[2 * gust + 1]).toBe(direction);
      const { flights } = gustOn(positions[gust], direction);
      expect(flights).toContainEqual(expect.objectContaining({ to: cell, result: 'seeded' }));
    }
  });

  test('has hints that undo just far enough', () => {
    let garden = start(drawn);
    let wrong = 0;
    while (!garden.ending) {
      const winning = winningMoves(garden);
      const cells = cellsWith(garden, '.');
      const cell = cells.find((each) => !winning.includes(each)) ?? cells[0];
      garden = round(garden, cell);
      if (!winning.includes(cell)) expect(adviceFor(garden)).toEqual({ type: 'undo', flowers: ++wrong });
    }
    expect(wrong).toBeGreaterThan(0);
  });
});

test('a hint keeps the flowers that were right', () => {
  const garden = after(start(GARDENS[0].gardens[7]), ['c3', 'N', 'c5', 'NE']);
  expect(adviceFor(garden)).toEqual({ type: 'undo', flowers: 1 });
});
