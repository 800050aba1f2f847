import type { Fields, Schema } from './progress/fields.ts';

/** All that the menu and the list of games show of a position, kept so that they need replay nothing. */
export interface Preview {
  /** The board, in its game's own signs. */
  readonly rows: readonly string[];
  readonly isOver: boolean;
  /** Whether the first player won. */
  readonly isWon: boolean;
  /** The game's own figures, such as its round or level. */
  readonly counts: Readonly<Record<string, number>>;
}

/** How one kind of game is saved. */
export interface Format<Data> {
  readonly schema: Schema<Data>;
  /** What version 2 saved, in today's form. It may be unsound: the schema checks the result. */
  upgrade?(data: Record<string, unknown>): unknown;
  /** Plays the game through the rules, which throw a `RangeError` at whatever they do not allow. */
  replay(data: Data): Preview;
  /** Whether `later` is the same game and holds all that `earlier` does. If neither leads to the other, both are kept. */
  leadsTo(earlier: Data, later: Data): boolean;
  /** Whether the player has made a move or a mark in it. Only then is it listed. */
  isTouched(data: Data): boolean;
}

/** One stretch of a code between slashes. */
export interface CodePart {
  /** Tidied and in lower case, for numbers and moves. */
  readonly word: string;
  /** As it was meant, for a seed. */
  readonly exact: string;
  /** It was written with a space, sign or last line break, where the code may have stopped. */
  readonly isLoose?: boolean;
}

/** What is wrong with a code, in the player's words. */
export class CodeFault extends RangeError {}

/** How one kind of game is shared. */
export interface Codes<Coded extends { readonly kind: string }> {
  /** The words that its codes start with. */
  readonly keywords: readonly string[];
  readonly kinds: readonly Coded['kind'][];
  /** Throws a `CodeFault` at a mistake. */
  read(keyword: string, parts: readonly CodePart[]): Coded;
  make(coded: Coded): string;
}

/** The part of a game's descriptor that saves, codes and the worker need, where there is no app. */
export interface Rulebook {
  readonly kind: string;
  readonly format: Format<unknown>;
  /** Their names are shared with every other game's. */
  readonly settings?: Fields;
  /** What the player earns. Records only grow, so counting a game twice changes nothing. */
  readonly records?: Fields;
  readonly codes?: Codes<{ readonly kind: string }>;
  /** Whatever searches or generates, by names that no other game has. Only the worker loads them. */
  jobs?(): Promise<object>;
  /** Jobs that a link waits for, and whose code the page holds anyway. A worker starts on them with nothing fetched. */
  readonly readyJobs?: object;
}
