import type { Day } from '../logic/calendar.ts';
import { parseCode } from '../logic/codes/index.ts';
import type { CodedGame, GameData } from '../logic/games.ts';
import {
  isTouched,
  type KeptGame,
  keptGame,
  type Progress,
  type Records,
  type Settings,
} from '../logic/progress/progress.ts';
import { say } from '../logic/say.ts';
import type { App, Place, Sharing, Summary } from './app.ts';
import { Bookmark } from './bookmark.ts';
import type { Descriptor } from './descriptor.ts';
import type { Cancel, Environment } from './environment.ts';
import { Listeners } from './listeners.ts';
import { adoptOldSave } from './old-save.ts';
import { isStillSitting, type Session } from './session.ts';
import { Store } from './store.ts';

const WATCH_MS = 5000;

/** Which screen is open, and all that the player has kept. Only this writes progress. */
export class Arcade implements App {
  readonly bookmark: Bookmark;
  /** Null until the first screen is ready. */
  screen: Place | Session | null = null;
  lastPlace: Place = 'menu';
  private readonly store: Store;
  private readonly listeners = new Listeners();
  private cancelOpening: Cancel | null = null;
  private era: number | undefined;

  /** `onReady` is called once the save has been read, or has proved unreadable. */
  constructor(
    readonly environment: Environment,
    readonly games: readonly Descriptor[],
    onReady: () => void,
  ) {
    this.bookmark = new Bookmark(environment.tabStorage);
    this.store = new Store(environment, () => this.followStore());
    this.store.whenQuiet(() => {
      this.era = this.store.era;
      adoptOldSave(this.store, environment);
      onReady();
    });
    this.watch(this.today);
  }

  get progress(): Progress {
    return this.store.progress;
  }

  /** Why progress is only in memory, if it is. */
  get trouble(): Store['trouble'] {
    return this.store.trouble;
  }

  /** How often the save has been erased. */
  get erasures(): number {
    return this.store.era ?? 0;
  }

  get textsSetAside(): string[] {
    return this.store.textsSetAside;
  }

  get today(): Day {
    return this.environment.clock.today();
  }

  get session(): Session | null {
    return typeof this.screen === 'string' ? null : this.screen;
  }

  /** The worker is making a game. What is on screen is about to go, so it should take no move. */
  get isOpening(): boolean {
    return this.cancelOpening !== null;
  }

  descriptorOf({ kind }: GameData): Descriptor {
    return this.games.find(({ rulebook }) => rulebook.kind === kind) as Descriptor;
  }

  game(id: string): KeptGame | undefined {
    return this.store.game(id);
  }

  summarise(game: KeptGame): Summary {
    return this.descriptorOf(game.data).summarise(game);
  }

  sharings(game: KeptGame): Sharing[] {
    return this.descriptorOf(game.data).sharings(game);
  }

  onChange(listener: () => void): Cancel {
    return this.listeners.add(listener);
  }

  changed(): void {
    this.listeners.tell();
  }

  /** Calls back once every change so far has been stored. */
  whenSaved(then: () => void): void {
    this.store.whenStored(then);
  }

  /** Returns to whatever this tab had open. */
  restore(): void {
    const { bookmark } = this;
    const [screen, review] = [bookmark.read('open-game'), Number.parseInt(bookmark.read('review-move'), 10)];
    const places = ['today', ...this.games.flatMap(({ places = [] }) => places)];
    const placeCalled = (name: string): Place => (places.includes(name) ? name : 'menu');
    const game = this.game(screen);
    this.lastPlace = placeCalled(bookmark.read('last-place'));
    if (game) this.open(game, review >= 0 ? review : undefined);
    else this.goTo(placeCalled(screen));
  }

  goTo(place: Place): void {
    this.lastPlace = place;
    this.bookmark.note('last-place', place);
    this.show(place, place);
  }

  start(data: GameData, begunOn: Day | null = this.today): void {
    this.prepare(data, () => {
      const { today, environment } = this;
      const id = environment.freshSeed() + environment.freshSeed();
      this.enter(keptGame({ id, begunOn, playedOn: today, isSeen: false }, data));
    });
  }

  open({ id, data }: KeptGame, review?: number | true): void {
    this.prepare(data, () => {
      // Another tab may have moved in it, or deleted it, while the worker was busy.
      const game = this.game(id);
      if (!game) return void this.goTo('menu');
      const session = this.enter(game);
      if (review !== undefined) session.review?.(review === true ? undefined : review);
    });
  }

  /** Returns what is wrong with the code, or null if its game is opening. */
  openCode(code: string): string | null {
    const parsed = parseCode(code);
    if (!parsed.ok) return parsed.reason;
    this.descriptorOfCode(parsed.game)?.openCode?.(this, parsed.game);
    return null;
  }

  /** Sets the worker going on a code that will be opened once the save is read, and says whose it is. */
  foresee(code: string): Descriptor | undefined {
    const parsed = parseCode(code);
    if (!parsed.ok) return undefined;
    const descriptor = this.descriptorOfCode(parsed.game);
    descriptor?.foresee?.(this.environment.worker, parsed.game);
    return descriptor;
  }

  whileOpening(cancel: Cancel): void {
    this.stopOpening();
    this.cancelOpening = cancel;
  }

  keep(game: KeptGame, base: GameData, earned?: Partial<Records>): void {
    this.store.keep(game, base, earned);
    if (isTouched(game)) this.environment.database.persist();
  }

  noteShared(game: KeptGame): void {
    const data = this.descriptorOf(game.data).onceShared?.(game);
    if (!data) return;
    const shared = { ...game, data };
    if (this.session?.game.id === game.id) this.session.game = shared;
    this.keep(shared, game.data);
  }

  delete(game: KeptGame): void {
    const records = this.descriptorOf(game.data).earnedSoFar?.(game) ?? {};
    this.store.change({ type: 'earn', records }, { type: 'delete', id: game.id });
    this.changed();
  }

  earn(records: Partial<Records>): void {
    this.store.change({ type: 'earn', records });
  }

  changeSettings(settings: Partial<Settings>): void {
    this.store.change({ type: 'set', settings });
    this.changed();
  }

  /** All or nothing: `onEnd` hears false if it could not be stored, and nothing has changed. */
  import(progress: Progress, onEnd: (isDone: boolean) => void): void {
    this.store.attempt({ type: 'import', progress }, (isDone) => {
      if (isDone) this.environment.database.persist();
      this.followStore();
      onEnd(isDone);
    });
  }

  /** Takes in what a frame of the game held, which overrides nothing here. */
  adopt(progress: Progress): void {
    this.store.change({ type: 'adopt', progress, aside: [] });
    this.followStore();
  }

  /** `onEnd` hears false if storage would not let go. */
  erase(onEnd: (isDone: boolean) => void): void {
    this.store.attempt({ type: 'erase' }, onEnd);
  }

  private descriptorOfCode({ kind }: CodedGame): Descriptor | undefined {
    return this.games.find(({ rulebook }) => rulebook.codes?.kinds.includes(kind));
  }

  /** Keeps the screen true to what another tab has done. */
  private followStore(): void {
    const { session, store } = this;
    const latest = session && store.game(session.game.id);
    const isGone = store.era !== (this.era ?? store.era) || latest === undefined;
    this.era = store.era;
    if (this.screen === null) return;
    if (isGone) this.goTo('menu');
    else if (!(latest && session.follow(latest))) this.changed();
  }

  private prepare(data: GameData, then: () => void): void {
    const onReady = (): void => {
      this.cancelOpening = null;
      try {
        then();
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        this.environment.notify(say('save.cannotOpen'));
        if (!this.screen) this.goTo('menu');
      }
    };
    this.stopOpening();
    this.cancelOpening = this.descriptorOf(data).prepare?.(this, data, onReady) ?? null;
    if (!this.cancelOpening) onReady();
  }

  private enter(game: KeptGame): Session {
    const session = this.descriptorOf(game.data).open(this, game);
    // Looking at an old result does not make it the last game played.
    if (!game.isSeen) this.store.keep(game);
    if (!isStillSitting(this, game.id)) this.bookmark.note('sitting', `${game.id} ${this.today}`);
    this.session?.close();
    session.begin();
    this.show(session, game.id);
    return session;
  }

  private show(screen: Place | Session, bookmark: string): void {
    this.stopOpening();
    this.session?.close();
    this.screen = screen;
    this.bookmark.note('open-game', bookmark);
    this.bookmark.note('review-move', '');
    this.changed();
  }

  private stopOpening(): void {
    this.cancelOpening?.();
    this.cancelOpening = null;
  }

  /** Looks often for midnight, which one long timer would miss on a machine that slept, and retries a failed write. */
  private watch(day: Day): void {
    this.environment.clock.after(WATCH_MS, () => {
      if (this.today !== day) this.changed();
      this.store.send();
      this.watch(this.today);
    });
  }
}
