import { type Day, daysBetween } from '../logic/calendar.ts';
import type { GameData } from '../logic/games.ts';
import { isSame } from '../logic/progress/checksum.ts';
import type { KeptGame, Records } from '../logic/progress/progress.ts';
import type { Preview } from '../logic/rulebook.ts';
import { Activity } from './activity.ts';
import type { App, Place, Sharing, Summary } from './app.ts';
import type { Action, Results } from './message.ts';

export type Phase = 'playing' | 'waiting' | 'ending' | 'looking-back' | 'results';

/** Results take no press until the player's hands have been still this long. */
export const SETTLING_MS = 700;

/** A sitting that has run past midnight is over by this hour. */
const LAST_HOUR = 4;

/** Whether this tab opened the game yesterday, and has been at it since. */
export function isStillSitting({ bookmark, today, environment }: App, id: string): boolean {
  const [sitting, day] = bookmark.read('sitting').split(' ');
  return sitting === id && daysBetween(day, today) === 1 && environment.clock.hour() < LAST_HOUR;
}

/** One game, for as long as it is open: its phase and its saving. */
export abstract class Session<Data extends GameData = GameData, Event = unknown> extends Activity<Event> {
  phase: Phase = 'playing';
  /** The results have just come up, and a press is more likely meant for the board. */
  isSettling = false;

  constructor(
    app: App,
    public game: KeptGame<Data>,
  ) {
    super(app);
  }

  abstract get results(): Results;
  /** Takes up `game` as it stands, unfinished. `isFollowing` if another tab has just moved in it. */
  protected abstract resume(isFollowing?: boolean): void;
  /** Rebuilds whatever is derived from `game`. */
  protected abstract load(): void;
  /** Looks back over the finished game, where the kind has a review. By default it opens where it matters most. */
  review?(index?: number): void;

  get data(): Data {
    return this.game.data;
  }

  /** Where leaving this game leads: a place, or the game that it came out of. */
  get home(): Place | KeptGame {
    return 'menu';
  }

  /** Whether the results, or a review, have taken the board's place. */
  get isAtResults(): boolean {
    return this.game.preview.isOver && this.phase !== 'ending';
  }

  get summary(): Summary {
    return this.app.summarise(this.game);
  }

  get sharings(): Sharing[] {
    return this.app.sharings(this.game);
  }

  /** Whether solving that day's daily now keeps the streak. */
  countsFor(day: Day): boolean {
    const { app, game } = this;
    return day === app.today || (daysBetween(day, app.today) === 1 && isStillSitting(app, game.id));
  }

  /** Called once, before anything listens. */
  begin(): void {
    if (this.game.preview.isOver) this.showResults();
    else this.resume();
  }

  /** Escape: one step out. */
  back(): void {
    if (this.phase === 'ending' && this.game.preview.isOver) this.showResults();
    else this.leave();
  }

  leave(): void {
    const { app, home } = this;
    if (typeof home === 'string') app.goTo(home);
    else app.open(home);
  }

  /** Presses one of the results' buttons. */
  choose(action: Pick<Action, 'run'>): void {
    if (this.isSettling) this.settle();
    else action.run();
  }

  /** Moves to where another tab has taken this game, so that neither plays on from an old position. */
  follow(theirs: KeptGame<Data>): boolean {
    if (isSame(theirs.data, this.data)) return false;
    this.stopWaiting();
    this.game = theirs;
    this.load();
    if (theirs.preview.isOver) this.phase = 'results';
    else this.resume(true);
    this.tell({ type: 'jumped' });
    return true;
  }

  /** False once the session is closed: a late answer or a stray press then changes nothing. */
  protected save(data: Data, preview: Preview, earned?: Partial<Records>): boolean {
    if (!this.isClosed) this.keep({ ...this.game, playedOn: this.app.today, data, preview }, earned);
    return !this.isClosed;
  }

  protected showResults(): void {
    const isFresh = this.phase === 'ending';
    this.stopWaiting();
    this.phase = 'results';
    if (!this.game.isSeen) this.keep({ ...this.game, isSeen: true });
    if (isFresh) this.settle();
    this.tell({ type: 'changed' });
  }

  protected override stopWaiting(): void {
    super.stopWaiting();
    this.isSettling = false;
  }

  private settle(): void {
    this.stopWaiting();
    this.isSettling = true;
    this.wait(SETTLING_MS, () => {
      this.isSettling = false;
      this.tell({ type: 'changed' });
    });
  }

  private keep(game: KeptGame<Data>, earned?: Partial<Records>): void {
    const base = this.data;
    this.game = game;
    this.app.keep(game, base, earned);
  }
}
