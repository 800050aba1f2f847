import {
  apply,
  type Change,
  type Entries,
  gameKey,
  gamesIn,
  keysFor,
  type Save,
  storedAt,
} from '../logic/progress/changes.ts';
import { isSame } from '../logic/progress/checksum.ts';
import { sectionOf } from '../logic/progress/fields.ts';
import { parsed } from '../logic/progress/older.ts';
import {
  type KeptGame,
  type Progress,
  RECORDS,
  type Records,
  SETTINGS,
  type Settings,
  VERSION,
} from '../logic/progress/progress.ts';
import type { Environment } from './environment.ts';

/** A change that is not stored yet. It is dropped if the save has been erased since its `era`. */
interface Pending {
  readonly change: Change;
  readonly era?: number;
  /** For a change that is all or nothing: it counts only once it is stored. */
  readonly onEnd?: (isStored: boolean) => void;
}

/** A reload aborts a transaction, so the tab notes what is on its way, for those few milliseconds. */
const ON_ITS_WAY = 'on-its-way';

/** `writes`, lying over `base`. */
function layered(base: Entries, writes: Entries): Save {
  const get = (key: string): unknown => (writes.has(key) ? writes : base).get(key);
  return {
    get,
    set: (key, value) => void writes.set(key, value),
    keys: () => [...new Set([...base.keys(), ...writes.keys()])].filter((key) => get(key) !== undefined),
  };
}

function applyAll(save: Save, pending: readonly Pending[]): void {
  for (const { change, era = Number.POSITIVE_INFINITY } of pending)
    if (era >= Number(save.get('era') ?? 0)) apply(save, change);
}

const isNewer = (entries: Entries): boolean => Number(entries.get('version')) > VERSION;

/** The player's progress: what is stored, with this tab's latest changes over it until they are stored too. */
export class Store {
  /** Why changes are only in memory, if they are. */
  trouble: 'failing' | 'newer' | null = null;
  private readonly stored: Entries = new Map();
  private ahead: Entries = new Map();
  private save = layered(this.stored, this.ahead);
  private pending: Pending[];
  /** How many of `pending` the running transaction holds. Null while there is none. */
  private sent: number | null = null;
  /** The entries to read again. Null is all of them. */
  private stale: string[] | null = null;
  private hasRead = false;
  private topOrder = 0;
  private cached: { settings?: Settings; records?: Records; games?: readonly KeptGame[] } = {};
  private readonly waitingForQuiet: (() => void)[] = [];
  private readonly waitingForStorage: (() => void)[] = [];

  /** `onNews` hears of whatever this tab did not foresee: another tab's change, or a failure. */
  constructor(
    private readonly environment: Pick<Environment, 'database' | 'tabStorage'>,
    private readonly onNews: () => void,
  ) {
    const noted = parsed(environment.tabStorage.read(ON_ITS_WAY) ?? '[]');
    this.pending = Array.isArray(noted) ? noted : [];
    environment.database.onWrite((keys) => {
      this.stale = keys && this.stale && [...this.stale, ...keys];
      this.send();
    });
    this.send();
  }

  /** Each part is gathered only when it is read, so a move costs the same however many games there are. */
  readonly progress: Progress = Object.defineProperties({ version: VERSION } as Progress, {
    settings: this.part('settings', () => sectionOf(SETTINGS, (name) => this.save.get(`setting:${name}`))),
    records: this.part('records', () => sectionOf(RECORDS, (name) => this.save.get(`record:${name}`))),
    games: this.part('games', () => gamesIn(this.save).map(({ game }) => game)),
  });

  /** How often the save has been erased, once that is known. */
  get era(): number | undefined {
    return this.hasRead ? Number(this.save.get('era') ?? 0) : undefined;
  }

  /** The damaged saves of earlier versions, just as they were found. */
  get textsSetAside(): string[] {
    return this.save.keys().flatMap((key) => (key.startsWith('aside:') ? String(this.save.get(key)) : []));
  }

  game(id: string): KeptGame | undefined {
    return storedAt(this.save, gameKey(id))?.game;
  }

  /** Makes this the last game played. `base` is its data before this change. */
  keep(game: KeptGame, base = game.data, earned: Partial<Records> = {}): void {
    const keeping: Change = { type: 'keep', game, order: ++this.topOrder, base };
    this.change(
      keeping,
      ...(Object.keys(earned).length > 0 ? [{ type: 'earn', records: earned } as const] : []),
    );
  }

  /** They take effect at once, and are stored together as soon as they can be. */
  change(...changes: readonly Change[]): void {
    for (const change of changes) {
      apply(this.save, change);
      this.cached = change.type === 'keep' ? { ...this.cached, games: undefined } : {};
      this.queue({ change, era: this.era });
    }
    this.note();
    this.send();
  }

  /** This takes effect only if it can be stored. Where there is no storage at all, memory is all that it needs. */
  attempt(change: Change, onEnd: (isDone: boolean) => void): void {
    if (this.hasRead) this.pending.push({ change, onEnd });
    else if (change.type === 'erase') this.pending = [{ change, onEnd }];
    else {
      this.change(change);
      onEnd(true);
    }
    this.send();
  }

  /** Calls back once nothing is on its way to or from storage. */
  whenQuiet(then: () => void): void {
    if (this.sent === null) then();
    else this.waitingForQuiet.push(then);
  }

  /** Calls back once every change so far has been stored, however long that takes. */
  whenStored(then: () => void): void {
    if (this.pending.length === 0) then();
    else this.waitingForStorage.push(then);
  }

  /** Stores what is pending, and reads what is stale. */
  send(): void {
    if (this.sent !== null || (this.pending.length === 0 && this.stale?.length === 0)) return;
    const batch = [...this.pending];
    const wanted = [this.stale, ['version', 'era'], ...batch.map(({ change }) => keysFor(change))];
    const keys = wanted.includes(null) ? null : [...new Set(wanted.flat() as string[])];
    const [stale, writes]: [string[] | null, Entries] = [this.stale, new Map()];
    let found: Entries | null = null;
    this.sent = batch.length;
    this.stale = [];
    const change = (entries: Entries): Entries => {
      found = entries;
      if (isNewer(entries)) return writes;
      applyAll(layered(entries, writes), batch);
      if (writes.size > 0 && layered(entries, writes).get('version') !== VERSION)
        writes.set('version', VERSION);
      return writes;
    };
    this.environment.database.transact(keys, change, (isCommitted) => {
      if (!found) this.stale = stale && this.stale && [...stale, ...this.stale];
      const trouble = found && isNewer(found) ? 'newer' : isCommitted ? null : 'failing';
      const read = found ? (keys ?? [...this.stored.keys(), ...found.keys()]) : [];
      this.hasRead ||= found !== null;
      this.finish(
        batch,
        trouble,
        new Map([...read.map((key) => [key, found?.get(key)] as const), ...(trouble ? [] : writes)]),
      );
    });
  }

  /** `truth` is what some entries are now known to hold. */
  private finish(batch: readonly Pending[], failure: Store['trouble'], truth: Entries): void {
    const before = new Map([...truth.keys(), ...this.ahead.keys()].map((key) => [key, this.save.get(key)]));
    const sent = new Set(batch);
    // What failed is not sent again at once, unless the part that was refused has gone.
    const hasMore =
      this.pending.some((each) => each.onEnd || !sent.has(each)) ||
      (truth.size > 0 && this.stale?.length !== 0);
    for (const [key, value] of truth) {
      if (value === undefined) this.stored.delete(key);
      else this.stored.set(key, value);
      this.topOrder = Math.max(this.topOrder, Number((value as { order?: number } | null)?.order ?? 0));
    }
    this.pending = this.pending.filter((each) => !sent.has(each) || (failure && !each.onEnd));
    this.ahead = new Map();
    this.save = layered(this.stored, this.ahead);
    applyAll(
      this.save,
      this.pending.filter(({ onEnd }) => !onEnd),
    );
    const news = [...new Set([...before.keys(), ...this.ahead.keys()])].filter(
      (key) => key !== 'version' && !isSame(before.get(key), this.save.get(key)),
    );
    const trouble = failure === 'failing' && this.hasRead && this.pending.length === 0 ? null : failure;
    const hasNews = news.length > 0 || trouble !== this.trouble;
    if (news.length > 0) this.cached = {};
    this.trouble = trouble;
    this.sent = null;
    this.note();
    if (hasMore) this.send();
    if (hasNews) this.onNews();
    for (const { onEnd } of batch) onEnd?.(!failure);
    if (this.pending.length === 0) for (const then of this.waitingForStorage.splice(0)) then();
    if (this.sent === null) for (const then of this.waitingForQuiet.splice(0)) then();
  }

  /** Only a game's latest position need wait, however long storage fails. */
  private queue(next: Pending): void {
    const { change } = next;
    const index = this.pending.findLastIndex(({ change: earlier }) =>
      earlier.type === 'keep'
        ? change.type === 'keep' && earlier.game.id === change.game.id
        : !keysFor(earlier),
    );
    const earlier = this.pending[index]?.change;
    if (change.type === 'keep' && earlier?.type === 'keep' && index >= (this.sent ?? 0))
      this.pending[index] = { ...this.pending[index], change: { ...change, base: earlier.base } };
    else this.pending.push(next);
  }

  private note(): void {
    const moves = this.trouble ? [] : this.pending.filter(({ change }) => keysFor(change));
    this.environment.tabStorage.write(ON_ITS_WAY, moves.length > 0 ? JSON.stringify(moves) : null);
  }

  private part<Name extends keyof Store['cached']>(
    name: Name,
    gather: () => Store['cached'][Name],
  ): PropertyDescriptor {
    return { enumerable: true, get: () => (this.cached[name] ??= gather()) };
  }
}
