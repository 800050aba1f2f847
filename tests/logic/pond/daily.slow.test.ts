import { expect, it } from 'vitest';
import { monthFrom, weekdayOf } from '../../../src/logic/calendar.ts';
import { dailyDifficulty, dailyIdea, dailyName, FIRST_PIECES_DAY } from '../../../src/logic/pond/daily.ts';
import { kindsIn } from '../../../src/logic/pond/position.ts';
import { fromRows } from '../../../src/logic/pond/rows.ts';
import { dailyPond, searchDaily } from '../../../src/logic/pond/setter/daily.ts';
import { sampleOr } from '../../full.ts';
import { madeOrdinary, winsOf } from './plain-rows.ts';

const YEAR = Array.from({ length: 12 }, (_, month) => monthFrom('2027-01-01', month)).flat();
const LEAST_ODDS = [8, 24, 48, 96, 256, 1000, 128];

it.each(sampleOr(YEAR.slice(3, 17), YEAR))(
  '%s has one route, its day’s odds, and pieces that matter',
  (day) => {
    const rows = dailyPond(day);
    const wins = winsOf(rows);
    const kinds = kindsIn(fromRows(rows));
    expect(wins).toHaveLength(1);
    expect(wins[0].odds).toBeGreaterThanOrEqual(LEAST_ODDS[weekdayOf(day)]);
    expect(kinds).toHaveLength([1, 1, 1, 2, 2, 3, 2][weekdayOf(day)]);
    for (const kind of kinds) {
      expect(winsOf(madeOrdinary(rows, kind), 2).map(({ route }) => route)).not.toEqual([wins[0].route]);
    }
  },
);

it('has a spare for every idea on every weekday', () => {
  const days = [...new Map(YEAR.map((day) => [`${dailyIdea(day)} ${weekdayOf(day)}`, day])).values()];
  expect(days).toHaveLength(3 * 10 + 4 * 6);
  for (const day of sampleOr(days.slice(0, 7), days)) {
    expect(searchDaily('spare', dailyIdea(day), weekdayOf(day)), day).not.toBeNull();
  }
}, 120_000);

it('climbs from Monday to Saturday, under names that are a month or more apart', () => {
  expect(YEAR.slice(3, 10).map(dailyDifficulty)).toEqual([1, 2, 2, 3, 4, 5, 3]);
  for (const at of YEAR.slice(31).keys())
    expect(new Set(YEAR.slice(at, at + 31).map(dailyName)).size).toBe(31);
});

it('keeps each day’s pond', () => {
  const days = [FIRST_PIECES_DAY, '2026-12-31', '2027-01-02'];
  expect(days.map((day) => `${dailyName(day)}: ${dailyPond(day).join('/')}`)).toMatchInlineSnapshot(`
    [
      "Pebble Pool: ..o../..ooo/o#o../..o@o/o.o.o",
      "Quiet Corner: ..o.../o.t.../o.T@.T/o.oL.T/...o.o/...o..",
      "Moss Bank: ..oooo/.o..../T@oo../^ooT../>.Lo../..^o..",
    ]
  `);
});
