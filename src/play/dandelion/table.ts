import type { Meadow, Move } from '../../logic/dandelion/meadow.ts';
import type { Side } from '../../logic/dandelion/modes.ts';
import type { Cell, Direction } from '../../logic/grid.ts';
import type { CommonEvent } from '../activity.ts';
import type { App } from '../app.ts';
import type { Cancel } from '../environment.ts';
import type { Action, Figure, Message } from '../message.ts';
import type { Aim } from './aim.ts';

/** One of the buttons by the board. Its purpose gives it an icon and a key. */
export interface Tool extends Action {
  readonly purpose: 'undo' | 'restart' | 'hint' | 'sure' | 'why' | 'previous' | 'next' | 'play' | 'close';
  /** It can still be pressed, and may say why it does nothing. */
  readonly isSpent?: boolean;
  readonly isOn?: boolean;
  /** The obvious one to press. */
  readonly isFirst?: boolean;
}

/** What is pointed out on the board and the compass. */
export interface Marking {
  readonly cells?: readonly Cell[];
  readonly winds?: readonly Direction[];
  /** Starred. */
  readonly better?: readonly Move[];
  /** Crossed. */
  readonly wrong?: Move;
  /** Shown without a verdict. */
  readonly played?: Move;
}

/** The words above the board. */
export interface Heading {
  readonly side: Side;
  readonly turn: Figure;
  /** The computer's level, or how far a lesson has got. */
  readonly aside?: Figure;
  /** In place of the count of bare cells. */
  readonly score?: Figure;
  readonly goal: Aim;
}

/** The moves of a game under review, which take the heading's place. */
export interface Strip {
  readonly title: string;
  readonly goal: Aim;
  readonly moves: readonly { readonly move: Move; readonly side: Side; readonly isMistake: boolean }[];
  /** One past the last move is the final board. */
  readonly at: number;
  goTo(at: number): void;
}

/** All that the Dandelion board shows at one moment. */
export interface Display {
  readonly meadow: Meadow;
  readonly tense: 'live' | 'past' | 'imagined';
  /** What an imagined position grew from. All that differs from it is a ghost. */
  readonly real?: Meadow;
  /** Names a position that is not live. */
  readonly tag?: string;
  readonly awaits: 'player' | 'computer' | 'nobody';
  /** A move is to be found, so the focus must start on none. */
  readonly isRiddle?: boolean;
  readonly heading: Heading | Strip;
  readonly marking: Marking;
  readonly tools: readonly Tool[];
}

export type TableEvent =
  CommonEvent | { readonly type: 'refused'; readonly move?: Move } | { readonly type: 'hinted' | 'solved' };

/** Whatever is at the Dandelion board: a match, its review, or a lesson. */
export interface Table {
  readonly app: App;
  readonly display: Display;
  readonly note: Message;
  move(move: Move): void;
  /** Escape: one step out. */
  back(): void;
  on(listener: (event: TableEvent) => void): Cancel;
}
