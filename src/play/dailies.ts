import { type Day, streakOf } from '../logic/calendar.ts';
import type { KeptGame, Records } from '../logic/progress/progress.ts';

export type DailyKind = 'dandelion' | 'pond';

/** How one game's dailies stand. */
export interface Dailies {
  /** Every day solved, whenever it was played. */
  readonly solved: ReadonlySet<Day>;
  /** Those begun on their own day, which alone make a streak. */
  readonly onTheDay: ReadonlySet<Day>;
  readonly streak: number;
  readonly isDoneToday: boolean;
}

export function dailiesOf(records: Records, kind: DailyKind, today: Day): Dailies {
  const [onTheDay, offDay] = {
    dandelion: [records.dailyPuzzles, records.offDayPuzzles],
    pond: [Object.keys(records.dailyPonds), Object.keys(records.offDayPonds)],
  }[kind];
  return {
    solved: new Set([...onTheDay, ...offDay]),
    onTheDay: new Set(onTheDay),
    streak: streakOf(onTheDay, today),
    isDoneToday: onTheDay.includes(today),
  };
}

/** Which of the tries at a day's daily to return to. One begun early does not stand in for the day itself. */
export function tryToResume<Game extends KeptGame>(
  tries: readonly Game[],
  day: Day,
  today: Day,
): Game | undefined {
  const fit = tries.filter(({ begunOn }) => day !== today || begunOn === day);
  return fit.find(({ preview }) => preview.isWon) ?? fit[0];
}
