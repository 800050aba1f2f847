import type { Day } from '../../logic/calendar.ts';
import { isSameStart } from '../../logic/pond/saved.ts';
import { newDaily, newPractice, newRun, type Outing } from '../../logic/pond/sources.ts';
import { gamesOf } from '../../logic/progress/progress.ts';
import type { App } from '../app.ts';
import { tryToResume } from '../dailies.ts';

/** Returns what is wrong with the seed, or null if the run is opening. */
export function startRun(app: App, seed = ''): string | null {
  try {
    app.start({ kind: 'pond', outing: newRun(seed || app.environment.freshSeed()) });
    return null;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}

/** Returns to this outing if it is under way, and otherwise starts it. A cleared daily leads to its result. */
export function openOuting(app: App, outing: Outing): void {
  const tries = gamesOf(app.progress.games, 'pond').filter(({ data }) => isSameStart(data.outing, outing));
  const held =
    outing.kind === 'daily'
      ? tryToResume(tries, outing.seed, app.today)
      : tries.find(({ isSeen }) => !isSeen);
  if (held) app.open(held);
  else app.start({ kind: 'pond', outing });
}

export function openDailyPond(app: App, day: Day = app.today): void {
  openOuting(app, newDaily(day));
}

/** Practice at a level never ends, so each level has one game. */
export function practise(app: App, level: number): void {
  const held = gamesOf(app.progress.games, 'pond').find(
    ({ data: { outing } }) => outing.kind === 'practice' && outing.level === level,
  );
  if (held) app.open(held);
  else app.start({ kind: 'pond', outing: newPractice(app.environment.freshSeed(), level) });
}
