import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isDay, makeDay, streakOf, weekdayOf } from '../../src/logic/calendar.ts';
import { addDays } from './days.ts';

describe('days', () => {
  it.each(['2026-12-25', '2028-02-29', '2000-02-29', '0001-01-01', '9999-12-31'])('%s is one', (day) => {
    expect(isDay(day)).toBe(true);
  });

  const impossible = ['2026-02-29', '2100-02-29', '2026-04-31', '2026-13-01', '2026-00-10', '2026-01-00'];
  it.each([...impossible, '0000-01-01', '0001-13-13', '2026-1-5', '2026-12-25\n', '', 20261225, null])(
    '%j is not',
    (day) => {
      expect(isDay(day)).toBe(false);
      expect(() => weekdayOf(day)).toThrow(/a real date/);
    },
  );

  it('are made from their parts', () => {
    expect(makeDay(2027, 1, 5)).toBe('2027-01-05');
    expect(() => makeDay(2027, 0, 5)).toThrow(RangeError);
  });

  it('agree with the platform’s calendar', () => {
    const offsets = fc.integer({ min: -700_000, max: 2_900_000 });
    const property = fc.property(offsets, (days) => {
      const date = new Date(days * 86_400_000);
      const day = addDays('1970-01-01', days);
      expect(weekdayOf(day)).toBe((date.getUTCDay() + 6) % 7);
      expect(streakOf([day, addDays(day, -1), addDays(day, -3)], day)).toBe(2);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it.each([
    ['2026-03-29', '2026-03-30'],
    ['2026-10-25', '2026-10-26'],
    ['2028-02-28', '2028-02-29'],
    ['2026-12-31', '2027-01-01'],
  ])('run from %s to %s, whatever the clocks do', (day, after) => {
    expect(streakOf([day, after], after)).toBe(2);
  });
});

describe('a streak', () => {
  const done = ['2027-01-01', '2026-12-30', '2026-12-31', '2026-12-31', '2026-12-28'];

  it.each([
    ['counts today', '2027-01-01', 3],
    ['is alive if it ended yesterday', '2027-01-02', 3],
    ['is broken by a missed day', '2027-01-03', 0],
    ['leaves out days after today', '2026-12-30', 1],
  ])('%s', (_, today, streak) => {
    expect(streakOf(done, today)).toBe(streak);
  });

  it('is nothing before the first day', () => {
    expect(streakOf([], '2027-01-01')).toBe(0);
  });
});
