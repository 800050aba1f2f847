import { apply, type Change, keysFor } from '../logic/progress/changes.ts';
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
import { type Entries, Save, type Stored } from '../logic/progress/save.ts';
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

/** Some entries' keys. Null is all of them. */
type Keys = readonly string[] | null;

function union(...lists: readonly Keys[]): Keys {
  return lists.includes(null) ? null : [...new Set(lists.flatMap((keys) => keys ?? []))];
}

function applyAll(save: Save, pending: readonly Pending[]): void {
  for (const { change, era = save.era } of pending) if (era >= save.era) apply(save, change);
}

/** A transaction's work. A newer release's save is never written. */
function written(found: Entries, batch: readonly Pending[]): Save {
  const save = new Save(found);
  if (save.isNewer) return save;
  applyAll(save, batch);
  if (save.writes.size > 0 && save.get('version') !== VERSION) save.set('version', VERSION);
  return save;
}

/** The player's progress: what is stored, with this tab's latest changes over it until they are stored too. */
export class Store {
  /** Why changes are only in memory, if they are. */
  trouble: 'failing' | 'newer' | null = null;
  private save = new Save();
  private pending: Pending[];
  /** How many of `pending` the running transaction holds. Null while there is none. */
  private sent: number | null = null;
  /** The entries to read again. */
  private stale: Keys = null;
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
      this.stale = union(this.stale, keys);
      this.send();
    });
    this.send();
  }

  /** Each part is gathered only when it is read, so a move costs the same however many games there are. */
  readonly progress: Progress = Object.defineProperties({ version: VERSION } as Progress, {
    settings: this.part('settings', () => sectionOf(SETTINGS, (name) => this.save.get(`setting:${name}`))),
    records: this.part('records', () => sectionOf(RECORDS, (name) => this.save.get(`record:${name}`))),
    games: this.part('games', () => this.save.games().map(({ game }) => game)),
  });

  /** How often the save has been erased, once that is known. */
  get era(): number | undefined {
    return this.hasRead ? this.save.era : undefined;
  }

  /** The damaged saves of earlier versions, just as they were found. */
  get textsSetAside(): string[] {
    return this.save.namesOf('aside:').map((name) => String(this.save.get(`aside:${name}`)));
  }

  game(id: string): KeptGame | undefined {
    return this.save.stored(id)?.game;
  }

  /** Makes this the last game played. `base` is its data before this change. */
  keep(game: KeptGame, base = game.data, earned: Partial<Records> = {}): void {
    const changes: Change[] = [{ type: 'keep', game, order: ++this.topOrder, base }];
    if (Object.keys(earned).length > 0) changes.push({ type: 'earn', records: earned });
    this.change(...changes);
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

  /** Stores what is pending, and reads what is stale, in one transaction at a time. */
  send(): void {
    const { stale } = this;
    const batch = [...this.pending];
    const isUpToDate = batch.length === 0 && stale?.length === 0;
    if (this.sent !== null || isUpToDate) return;
    const keys = union(stale, ['version', 'era'], ...batch.map(({ change }) => keysFor(change)));
    let result: Save | null = null;
    this.sent = batch.length;
    this.stale = [];
    const work = (found: Entries): Entries => {
      result = written(found, batch);
      return result.writes;
    };
    this.environment.database.transact(keys, work, (isCommitted) => {
      if (!result) this.stale = union(stale, this.stale);
      const failure = result?.isNewer ? 'newer' : isCommitted ? null : 'failing';
      this.finish(batch, failure, result ? this.learntFrom(result, keys, !failure) : null);
    });
  }

  /** What a transaction has shown some entries to hold. One that it asked for and did not find is gone. */
  private learntFrom({ found, writes }: Save, keys: Keys, isWritten: boolean): Entries {
    const asked = [...(keys ?? this.save.found.keys())].map((key) => [key, undefined] as const);
    return new Map([...asked, ...found, ...(isWritten ? writes : [])]);
  }

  /** `learnt` is null if storage could not even be read. */
  private finish(batch: readonly Pending[], failure: Store['trouble'], learnt: Entries | null): void {
    const wasSent = new Set(batch);
    const later = this.pending.filter((each) => !wasSent.has(each));
    // A change that is all or nothing has one try. The others wait for the next.
    const unstored = failure ? this.pending.filter((each) => wasSent.has(each) && !each.onEnd) : [];
    // What failed is not sent again at once, unless the part that was refused may have gone.
    const hasMore =
      later.length > 0 || batch.some(({ onEnd }) => onEnd) || (learnt && this.stale?.length !== 0);
    this.pending = [...unstored, ...later];
    this.hasRead ||= learnt !== null;
    this.sent = null;

    const isNothingLost = failure === 'failing' && this.hasRead && this.pending.length === 0;
    const trouble = isNothingLost ? null : failure;
    const hasNews = this.rebase(learnt ?? new Map()) || trouble !== this.trouble;
    this.trouble = trouble;
    this.note();
    if (hasMore) this.send();

    if (hasNews) this.onNews();
    for (const { onEnd } of batch) onEnd?.(!failure);
    if (this.pending.length === 0) for (const then of this.waitingForStorage.splice(0)) then();
    if (this.sent === null) for (const then of this.waitingForQuiet.splice(0)) then();
  }

  /** Takes in what is stored, and lays what is still pending over it. Returns whether that changed the progress. */
  private rebase(learnt: Entries): boolean {
    const { found, writes } = this.save;
    const before = new Map([...learnt.keys(), ...writes.keys()].map((key) => [key, this.save.get(key)]));
    for (const [key, value] of learnt) {
      if (value === undefined) found.delete(key);
      else found.set(key, value);
      this.topOrder = Math.max(this.topOrder, Number((value as Stored | null)?.order ?? 0));
    }
    const inEffect = this.pending.filter(({ onEnd }) => !onEnd);
    this.save = new Save(found);
    applyAll(this.save, inEffect);
    const isChanged = [...before.keys(), ...this.save.writes.keys()].some(
      (key) => key !== 'version' && !isSame(before.get(key), this.save.get(key)),
    );
    if (isChanged) this.cached = {};
    return isChanged;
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
