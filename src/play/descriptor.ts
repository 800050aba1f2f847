import type { Day } from '../logic/calendar.ts';
import type { CodedGame, GameData } from '../logic/games.ts';
import type { KeptGame, Records } from '../logic/progress/progress.ts';
import type { Rulebook } from '../logic/rulebook.ts';
import type { PlainKey } from '../logic/say.ts';
import type { App, Place, Sharing, Summary } from './app.ts';
import type { Cancel, JobRunner } from './environment.ts';
import type { Session } from './session.ts';

/** One of the menu's ways in. It continues its own game, and nothing else takes it over. */
export interface Door {
  readonly card: 'pond' | 'meadow';
  readonly name: PlainKey;
  /** A picture from `assets/art`. */
  readonly art: string;
  /** At most four words: what lies behind it, or how far the player has got. */
  readonly line: string;
  /** From 0 to 1, where there is an end to reach. */
  readonly share?: number;
  open(): void;
}

/** A game's part of Today. Its session's home is the place `today`, which shares the result. */
export interface Daily {
  /** "Pond". */
  readonly name: PlainKey;
  readonly art: string;
  /** Stands for it in a shared result. */
  readonly emoji: string;
  open(app: App, day: Day): void;
  /** The days solved in time for the streak, and those solved late. */
  solved(records: Records): { readonly inTime: readonly Day[]; readonly late: readonly Day[] };
  /** What solving it took, if that is known. */
  effort?(app: App, day: Day): { readonly retries: number; readonly hints: number } | undefined;
}

/** All that the app knows of one game. */
export interface Descriptor<Data extends GameData = GameData, Coded extends CodedGame = CodedGame> {
  readonly rulebook: Rulebook;
  /** Its screens that are no game, such as a map. */
  readonly places?: readonly Place[];
  readonly daily?: Daily;
  doors?(app: App): Door[];
  /** From the preview alone: it replays nothing. */
  summarise(game: KeptGame<Data>): Summary;
  /** The first is the usual one. Empty while there is nothing to share. */
  sharings(game: KeptGame<Data>): Sharing[];
  /** Its data once the player has taken its code to give away. Null if that changes nothing. */
  onceShared?(game: KeptGame<Data>): Data | null;
  /** Whether it can be looked back over, once finished. */
  hasReview?(data: Data): boolean;
  /** A code never replaces a game. */
  openCode?(app: App, coded: Coded): void;
  /** Sets the worker to making what a code will need, before the save is read. */
  foresee?(worker: JobRunner, coded: Coded): void;
  /** Has the worker make whatever replaying the game will need. Null if there is nothing to wait for. */
  prepare?(app: App, data: Data, onReady: () => void): Cancel | null;
  /** What an unfinished game leaves in the records when it is deleted. */
  earnedSoFar?(game: KeptGame<Data>): Partial<Records>;
  open(app: App, game: KeptGame<Data>): Session<Data>;
}
