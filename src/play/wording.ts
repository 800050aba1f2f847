import type { Day } from '../logic/calendar.ts';
import { formatDay } from '../logic/say.ts';

/** "Friday 25 December". */
export function dayName(day: Day): string {
  return formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' });
}

/** "25 Dec". */
export function shortDay(day: Day): string {
  return formatDay(day, { day: 'numeric', month: 'short' });
}
