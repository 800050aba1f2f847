import { type Day, weekdayOf } from '../calendar.ts';
import { countOf } from '../words.ts';

/** Monday to Sunday. */
const DAILY_LEVELS = [5, 6, 7, 8, 10, 11, 12];

export function dailyLevel(day: Day): number {
  return DAILY_LEVELS[weekdayOf(day)];
}

/** A splash for each retry and a bulb for each hint: nothing about the route. */
export function dailyShareText(
  day: Day,
  { retries, hints }: { readonly retries: number; readonly hints: number },
  streak: number,
): string {
  const splashes = retries > 5 ? `💦×${retries} ` : '💦'.repeat(retries);
  const tries = retries === 0 ? 'first try' : `after ${countOf(retries, 'retry', 'retries')}`;
  const help = hints === 0 ? 'no hints' : countOf(hints, 'hint');
  const lines = [`Lily Pond ${day}`, `${splashes}${'💡'.repeat(hints)}🐸 Cleared ${tries}, with ${help}`];
  if (streak > 1) lines.push(`${streak} days in a row`);
  return lines.join('\n');
}
