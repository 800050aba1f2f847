import { windName } from '../../logic/dandelion/compass.ts';
import type { Pointer } from '../../logic/dandelion/ideas/steps.ts';
import type { Meadow, Move } from '../../logic/dandelion/meadow.ts';
import { type Goal, type Level, MODES, otherSide, type Side } from '../../logic/dandelion/modes.ts';
import type { Setup } from '../../logic/dandelion/setup.ts';
import type { Cell, Direction } from '../../logic/grid.ts';
import { listOf, type PlainKey, say, sentences } from '../../logic/say.ts';
import type { Activity, CommonEvent } from '../activity.ts';
import type { App } from '../app.ts';
import type { Action, Figure } from '../message.ts';

/** More cells than this are counted, not read out. */
const MOST_SPOKEN = 12;

interface ToolState {
  /** It can still be pressed, and may say why it does nothing. */
  readonly isSpent?: boolean;
  readonly isOn?: boolean;
  readonly isPrimary?: boolean;
}

type Purpose = 'undo' | 'restart' | 'hint' | 'sure' | 'why' | 'previous' | 'next' | 'play' | 'close' | 'send';

/** One of the buttons by the board. Its purpose gives it an icon and a key. */
export interface Tool extends Action, ToolState {
  readonly purpose: Purpose;
}

/** What is pointed out on the board and the compass. */
export interface Marking {
  readonly cells?: readonly Cell[];
  readonly winds?: readonly Direction[];
  /** Arrows show the first wind's way into the first cell. */
  readonly hasTrail?: boolean;
  /** Starred. */
  readonly better?: readonly Move[];
  /** Crossed. */
  readonly wrong?: Move;
  /** Shown without a verdict. */
  readonly played?: Move;
}

/** One line of what the game is played for. */
export interface Aim {
  readonly name: string;
  readonly text: string;
  /** The ending that it pictures. */
  readonly picture?: { readonly goal: Goal; readonly winner: Side };
}

/** Whose turn it is, and how the game stands. */
export interface Heading {
  readonly side: Side;
  readonly turn: string;
  /** How far a lesson has got. */
  readonly page?: Figure;
  /** In place of the count of bare cells. */
  readonly score?: Figure;
  readonly newGame?: Action;
}

/** The moves of a game under review, which take the heading's place. */
export interface Strip {
  readonly title: string;
  readonly moves: readonly { readonly move: Move; readonly side: Side; readonly isMistake: boolean }[];
  /** One past the last move is the final board. */
  readonly at: number;
  goTo(at: number): void;
}

/** All that the board shows at one moment. */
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
  /** The computer's character, on its side. */
  readonly cast?: Readonly<Partial<Record<Side, Level>>>;
  readonly heading: Heading | Strip;
  readonly aims: readonly Aim[];
  readonly marking: Marking;
  /** Whether the bare cells that will fill whatever Wind does are marked. */
  readonly showsSure?: boolean;
  readonly tools: readonly Tool[];
}

export type BoardEvent =
  | CommonEvent
  | { readonly type: 'refused'; readonly move?: Move }
  | { readonly type: 'hinted' | 'solved' | 'send' };

/** A match, its review or a lesson. */
export type AtBoard = Activity<BoardEvent> & { readonly display: Display; move(move: Move): void };

const ENDINGS = {
  'keep-a-gap': { dandelion: 'meadow.endsBare', wind: 'meadow.endsFull' },
  'last-cell': { dandelion: 'meadow.endsByFlower', wind: 'meadow.endsByGust' },
  cover: { dandelion: 'meadow.endsFull', wind: 'meadow.endsBare' },
} as const;

/** How a side wins, and how it loses. */
export function winAndLose({ mode, goal }: Setup, side: Side): Aim[] {
  return [side, otherSide(side)].map((winner) => ({
    name: say(winner === side ? 'meadow.win' : 'meadow.lose'),
    text: say(ENDINGS[goal][winner], { rounds: MODES[mode].rounds }),
    picture: { goal, winner },
  }));
}

export function tool(label: PlainKey, purpose: Purpose, run: () => void, state?: ToolState): Tool {
  return { label: say(label), purpose, run, ...state };
}

/** It explains itself in passing, and so leaves the note as it is. */
export function sureTool(app: App): Tool {
  const isOn = app.progress.settings.sureCells;
  const run = (): void => {
    app.changeSettings({ sureCells: !isOn });
    if (!isOn) app.environment.notify(say('meadow.sureShown'));
  };
  return tool('meadow.sure', 'sure', run, { isOn });
}

export function spokenCells(cells: readonly Cell[]): string {
  return cells.length > MOST_SPOKEN ? say('meadow.cells', { count: cells.length }) : listOf(cells);
}

/** For screen readers, which cannot see what is marked. */
export function withMarks(text: string, { cells, winds }: Omit<Pointer, 'text'>): string {
  const marks = [spokenCells(cells), ...winds.map(windName)].filter(Boolean).join('; ');
  return sentences(text, marks && say('meadow.marks', { marks }));
}
