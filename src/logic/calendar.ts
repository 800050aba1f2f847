import { quoted } from './words.ts';

/** A calendar date, `2026-12-25`. It has no time or zone, so daylight saving cannot move it. */
export type Day = string;

const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export function isDay(value: unknown): value is Day {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  const [year, month, dayOfMonth] = partsOf(value);
  return year >= 1 && month >= 1 && month <= 12 && dayOfMonth >= 1 && dayOfMonth <= daysIn(year, month);
}

/** January is month 1. */
export function makeDay(year: number, month: number, dayOfMonth: number): Day {
  const padded = (part: number, digits: number): string => String(part).padStart(digits, '0');
  return checkedDay(`${padded(year, 4)}-${padded(month, 2)}-${padded(dayOfMonth, 2)}`);
}

/** The day itself, or a `RangeError` if there is no such day. */
export function checkedDay(day: Day): Day {
  if (!isDay(day)) throw new RangeError(`A day is a real date such as 2026-12-25, not ${quoted(day)}.`);
  return day;
}

/** Monday is 0 and Sunday is 6. */
export function weekdayOf(day: Day): number {
  return numberOf(day) % 7;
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

function partsOf(day: Day): number[] {
  return day.split('-').map(Number);
}

/** Days since 0001-01-01, which was a Monday. */
function numberOf(day: Day): number {
  const [year, month, dayOfMonth] = partsOf(checkedDay(day));
  let number = daysBefore(year) + dayOfMonth - 1;
  for (let earlier = 1; earlier < month; earlier++) number += daysIn(year, earlier);
  return number;
}

function daysBefore(year: number): number {
  const years = year - 1;
  return 365 * years + Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
}

function daysIn(year: number, month: number): number {
  const leapDays = daysBefore(year + 1) - daysBefore(year) - 365;
  return MONTH_LENGTHS[month - 1] + (month === 2 ? leapDays : 0);
}

/** Every day of the month that is `offset` months after the one holding `day`. */
export function monthFrom(day: Day, offset = 0): Day[] {
  const [year, month] = partsOf(checkedDay(day));
  const months = year * 12 + month - 1 + offset;
  const [inYear, inMonth] = [Math.floor(months / 12), (months % 12) + 1];
  return Array.from({ length: daysIn(inYear, inMonth) }, (_, index) => makeDay(inYear, inMonth, index + 1));
}
