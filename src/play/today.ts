import { type Day, streakOf } from '../logic/calendar.ts';
import { formatDay, say } from '../logic/say.ts';
import type { App } from './app.ts';
import type { Daily, Descriptor, Door } from './descriptor.ts';

export type DailyState = 'solved' | 'late' | 'open';

/** How the dailies of every game stand together. Solving any of a day's on its day keeps the streak. */
export class Dailies {
  readonly all: readonly Daily[];
  readonly streak: number;
  private readonly days: ReadonlyMap<Daily, { inTime: ReadonlySet<Day>; late: ReadonlySet<Day> }>;

  constructor(
    private readonly app: App,
    games: readonly Pick<Descriptor, 'daily'>[],
  ) {
    this.all = games.flatMap(({ daily }) => daily ?? []);
    this.days = new Map(
      this.all.map((daily) => {
        const { inTime, late } = daily.solved(app.progress.records);
        return [daily, { inTime: new Set(inTime), late: new Set(late) }];
      }),
    );
    this.streak = streakOf(
      [...this.days.values()].flatMap(({ inTime }) => [...inTime]),
      app.today,
    );
  }

  /** One solved before its day is to be solved again on the day itself. */
  stateOf(daily: Daily, day: Day): DailyState {
    const days = this.days.get(daily);
    if (days?.inTime.has(day)) return 'solved';
    return days?.late.has(day) && day !== this.app.today ? 'late' : 'open';
  }

  solvedOn(day: Day): Daily[] {
    return this.all.filter((daily) => this.stateOf(daily, day) !== 'open');
  }

  keepsStreak(day: Day): boolean {
    return this.all.some((daily) => this.stateOf(daily, day) === 'solved');
  }

  next(day: Day): Daily | undefined {
    return this.all.find((daily) => this.stateOf(daily, day) === 'open');
  }

  /** The menu's door: straight to a board until one of today's is solved, and then to the card. */
  enter(): void {
    const { app } = this;
    if (this.solvedOn(app.today).length > 0) app.goTo('today');
    else this.next(app.today)?.open(app, app.today);
  }

  /** A day's result, which gives nothing away. Only today's carries the streak. */
  boast(day: Day): string {
    const { app, streak } = this;
    const rows = this.all.map((daily) => {
      const { retries = 0, hints = 0 } = daily.effort?.(app, day) ?? {};
      const marks = `${'🟨'.repeat(Math.min(retries, 5))}${'💡'.repeat(Math.min(hints, 3))}🟩`;
      return `${daily.emoji} ${this.stateOf(daily, day) === 'open' ? '⬜' : marks}`;
    });
    const title = say('today.boast', { day: formatDay(day, { dateStyle: 'medium' }) });
    const hasStreak = day === app.today && this.keepsStreak(day) && streak > 1;
    return [title, ...rows, ...(hasStreak ? [say('today.streak', { streak })] : [])].join('\n');
  }
}

/** Today stands beside the cards. */
export type AnyDoor = Omit<Door, 'card'> & { readonly card?: Door['card'] };

/** Every game's doors, and then Today's. */
export function doorsOf(app: App & { readonly games: readonly Descriptor[] }): AnyDoor[] {
  const dailies = new Dailies(app, app.games);
  const { streak } = dailies;
  const today: AnyDoor = {
    name: 'menu.today',
    art: 'sun',
    line: streak > 0 ? say('today.streak', { streak }) : say('today.invitation'),
    share: dailies.solvedOn(app.today).length / dailies.all.length,
    open: () => dailies.enter(),
  };
  return [...app.games.flatMap((game) => game.doors?.(app) ?? []), today];
}
