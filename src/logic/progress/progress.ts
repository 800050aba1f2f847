import type { Day } from '../calendar.ts';
import type { Match, Players } from '../dandelion/match.ts';
import type { Setup } from '../dandelion/setup.ts';
import type { Outing } from '../pond/outing.ts';
import type { RunResult } from '../pond/results.ts';

export const VERSION = 1;

export const MOTIONS = ['system', 'reduced', 'full'] as const;
export type Motion = (typeof MOTIONS)[number];

export interface Settings {
  readonly muted: boolean;
  readonly motion: Motion;
  readonly sureCells: boolean;
  /** What the Dandelion set-up screen offers next. */
  readonly setup: Pick<Setup, 'mode' | 'size' | 'goal'>;
  readonly players: Players;
}

/** The latest game of each kind, finished or not. */
export interface Games {
  readonly match: Match | null;
  readonly puzzle: Match | null;
  readonly dailyPuzzle: Match | null;
  readonly run: Outing | null;
  readonly practice: Outing | null;
  readonly daily: Outing | null;
}

export type Slot = keyof Games;

export type DailyResult = Pick<RunResult, 'retries' | 'hints'>;

export interface Records {
  readonly bestRun: RunResult | null;
  readonly highestLevel: number;
  /** The puzzles solved. */
  readonly puzzles: readonly number[];
  readonly dailyPuzzles: readonly Day[];
  readonly dailyPonds: Readonly<Record<Day, DailyResult>>;
}

/** Everything that is kept between visits. */
export interface Progress {
  readonly version: typeof VERSION;
  readonly settings: Settings;
  /** The ids of the tutorials seen. */
  readonly lessons: readonly string[];
  readonly records: Records;
  readonly games: Games;
}

export const NEW_PROGRESS: Progress = {
  version: VERSION,
  settings: {
    muted: false,
    motion: 'system',
    sureCells: false,
    setup: { mode: 'normal', size: 5, goal: 'last-cell' },
    players: { side: 'dandelion', computer: 'easy' },
  },
  lessons: [],
  records: { bestRun: null, highestLevel: 1, puzzles: [], dailyPuzzles: [], dailyPonds: {} },
  games: { match: null, puzzle: null, dailyPuzzle: null, run: null, practice: null, daily: null },
};
