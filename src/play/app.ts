import type { Day } from '../logic/calendar.ts';
import type { CodedGame, GameData } from '../logic/games.ts';
import type { KeptGame, Progress, Records, Settings } from '../logic/progress/progress.ts';
import type { Bookmark } from './bookmark.ts';
import type { Cancel, Environment } from './environment.ts';

/** A screen that is no game: `menu`, `today`, or one that a descriptor lists. */
export type Place = string;

/** A game in words, for titles and the list. */
export interface Summary {
  /** "Expert 10×10". */
  readonly title: string;
  /** Who is playing, or with what seed. */
  readonly detail: string;
  /** How far it has got, or how it ended. */
  readonly standing: string;
}

/** One way to share a game. */
export interface Sharing {
  readonly label: string;
  readonly game: CodedGame;
}

/** What a game is handed: the player's progress, and the ways to another screen. */
export interface App {
  readonly environment: Environment;
  readonly bookmark: Bookmark;
  readonly today: Day;
  /** Reading `games` costs time for each of them, so a move never does. */
  readonly progress: Progress;
  /** The place that is open, or that the open game was reached from. */
  readonly lastPlace: Place;
  game(id: string): KeptGame | undefined;
  summarise(game: KeptGame): Summary;
  sharings(game: KeptGame): Sharing[];

  goTo(place: Place): void;
  /** Keeps a new game and goes to it. */
  start(data: GameData, begunOn?: Day | null): void;
  /** Goes to a kept game or its results, or with `review` to that move of its review. */
  open(game: KeptGame, review?: number | true): void;
  /** Holds the present screen while the worker makes something. Going anywhere else cancels it. */
  whileOpening(cancel: Cancel): void;

  /** Stores a game's next position, and what it earns. `base` is its data before. */
  keep(game: KeptGame, base: GameData, earned?: Partial<Records>): void;
  /** The player has taken this game's code to give away. */
  noteShared(game: KeptGame): void;
  delete(game: KeptGame): void;
  earn(records: Partial<Records>): void;
  changeSettings(settings: Partial<Settings>): void;

  /** Hears of every change: to the screen, a session, the progress or the date. */
  onChange(listener: () => void): Cancel;
  changed(): void;
}
