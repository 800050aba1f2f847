import type { Day } from '../logic/calendar.ts';
import type { Jobs } from '../logic/games.ts';
import type { Entries } from '../logic/progress/save.ts';

export type Cancel = () => void;

export interface Clock {
  /** The date on the player's own calendar. */
  today(): Day;
  /** The hour on their own clock, from 0 to 23. */
  hour(): number;
  /** In milliseconds, from any start. Setting the system's clock does not move it. */
  now(): number;
  after(delay: number, work: () => void): Cancel;
}

export interface JobRunner {
  /** Answers later, in the order asked. A job that is cancelled never answers. */
  run<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    onAnswer: (answer: ReturnType<Jobs[Name]>) => void,
  ): Cancel;
}

/** The save, which every tab shares. */
export interface Database {
  /**
   * Reads these entries, or all for null, and writes those that `change` returns, all or nothing.
   * `undefined` removes an entry. Other tabs then hear of it.
   */
  transact(
    keys: readonly string[] | null,
    change: (found: Entries) => Entries,
    onEnd: (isCommitted: boolean) => void,
  ): void;
  /** Hears which entries another tab has written. Null means any of them. */
  onWrite(listener: (keys: readonly string[] | null) => void): void;
  /** Asks the browser not to clear it to make room. */
  persist(): void;
}

/** It never throws: where storage is denied it is simply empty. */
export interface KeyStore {
  read(key: string): string | null;
  /** Null removes the key. */
  write(key: string, text: string | null): void;
}

/** All that play needs from outside. The browser's is in src/platform, and the tests bring their own. */
export interface Environment {
  readonly clock: Clock;
  readonly worker: JobRunner;
  readonly database: Database;
  /** `localStorage`, which any game on the origin may clear. Versions 1 and 2 kept the save there. */
  readonly siteStorage: KeyStore;
  /** This tab's own, which outlasts a reload. */
  readonly tabStorage: KeyStore;
  /** Hears that the page has gone out of sight, or is closing. */
  onHidden(listener: () => void): Cancel;
  /** What the player used last, for prompts that name it. */
  device(): 'touch' | 'mouse' | 'keys' | 'pad';
  freshSeed(): string;
  /** Tells the player something that belongs to no screen. */
  notify(text: string): void;
}
