import { type Day, makeDay } from '../logic/calendar.ts';

/** The date on the player's own calendar. */
export function today(): Day {
  const now = new Date();
  return makeDay(now.getFullYear(), now.getMonth() + 1, now.getDate());
}
