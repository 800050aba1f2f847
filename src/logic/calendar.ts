import { quoted } from './words.ts';

/** A calendar date, `2026-12-25`. It has no time or zone, so daylight saving cannot move it. */
export type Day = string;

const DAY_MS = 86_400_000;

// biome-ignore lint/style/noRestrictedGlobals: parsing a date reads no clock.
const midnightOf = (day: Day): Date => new Date(day);

const padded = (part: number, digits: number): string => String(part).padStart(digits, '0');

export function isDay(value: unknown): value is Day {
  if (typeof value !== 'string' || !/^(?!0000)\d{4}-\d\d-\d\d$/.test(value)) return false;
  // Engines are lenient, and may take the 30th of February for a day in March.
  return midnightOf(value).toJSON() === `${value}T00:00:00.000Z`;
}

/** January is month 1. */
export function makeDay(year: number, month: number, dayOfMonth: number): Day {
  return checkedDay(`${padded(year, 4)}-${padded(month, 2)}-${padded(dayOfMonth, 2)}`);
}

/** The day itself, or a `RangeError` if there is no such day. */
export function checkedDay(day: Day): Day {
  if (!isDay(day)) throw new RangeError(`A day is a real date such as 2026-12-25, not ${quoted(day)}.`);
  return day;
}

/** Monday is 0 and Sunday is 6. */
export function weekdayOf(day: Day): number {
  return (midnightOf(checkedDay(day)).getUTCDay() + 6) % 7;
}

export function daysBetween(earlier: Day, later: Day): number {
  return numberOf(later) - numberOf(earlier);
}

/** The days done in a row. A streak that ended yesterday is alive: today can still be played. */
export function streakOf(daysDone: Iterable<Day>, today: Day): number {
  const done = new Set([...daysDone].filter(isDay).map(numberOf));
  const last = numberOf(today) - (done.has(numberOf(today)) ? 0 : 1);
  let streak = 0;
  while (done.has(last - streak)) streak++;
  return streak;
}

function numberOf(day: Day): number {
  return midnightOf(checkedDay(day)).getTime() / DAY_MS;
}

/** Every day of the month that is `offset` months after the one holding `day`. */
export function monthFrom(day: Day, offset = 0): Day[] {
  const [year, month] = checkedDay(day).split('-').map(Number);
  const months = year * 12 + month - 1 + offset;
  const first = makeDay(Math.floor(months / 12), (months % 12) + 1, 1);
  return Array.from({ length: 31 }, (_, index) => first.slice(0, 8) + padded(index + 1, 2)).filter(isDay);
}
