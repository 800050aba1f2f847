import { expect, test } from 'vitest';
import { BEDS } from '../../../src/logic/garden/beds.ts';
import { dailyGarden, start } from '../../../src/logic/garden/index.ts';
import { hasOneAnswer, yieldsToGreed } from '../../../src/logic/garden/quality.ts';
import { sampleOr } from '../../full.ts';
import { plainWinningMoves } from './helpers.ts';

const dayAt = (index) => new Date(Date.UTC(2027, 2, 8 + index)).toISOString().slice(0, 10);

test('every bed is a design', () => {
  for (const rows of Object.values(BEDS)) expect(start({ rows, forecast: ['N'] }).status).toBe('playing');
});

test('a week keeps its gardens, from Monday', () => {
  const week = Array.from({ length: 7 }, (_, index) => {
    const { rows, forecast, ...settings } = dailyGarden(dayAt(index));
    return [...rows, ...forecast, ...Object.keys(settings)].join(' ');
  });
  expect(week).toMatchInlineSnapshot(`
    [
      ".~. .~. ... E NE SE",
      "~~~~ ..#. .... ~... SE W S",
      "~.~.~ ~.x.~ ~...~ ~...~ ~...~ SW NW N",
      "~~.~~ ~...~ ~...~ ..... .~.~. S NE E blooms",
      "~~.~~ ~...~ ~~.~~ .~.~. ..... S E NE S goal",
      "~...~ ..... ~~.~~ ~x.~~ ~..~~ W N NW SW",
      ".~. .~. ... SW E|S SE",
    ]
  `);
});

test('every day has one answer, which is not the greedy one', () => {
  const days = Array.from({ length: sampleOr(21, 1000) }, (_, index) => dayAt(7 + index));
  for (const day of [...days, '0001-01-01', '9999-12-31']) {
    const design = dailyGarden(day);
    expect(hasOneAnswer(design), day).toBe(true);
    expect(plainWinningMoves(start(design)), day).toHaveLength(1);
    expect(yieldsToGreed(design), day).toBe(false);
  }
});

test('a day that does not exist gets a RangeError', () => {
  for (const day of ['2027-02-30', 'today', 20270310, null])
    expect(() => dailyGarden(day)).toThrow(RangeError);
});
