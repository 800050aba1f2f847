import { type Seed, seedText } from '../random.ts';
import { say, sentences } from '../say.ts';
import { pondOf } from './layouts.ts';
import { LEVEL_COUNT } from './levels.ts';
import type { Pond } from './pond.ts';
import { restart, stop } from './rules.ts';

/** A run is won with at least this many levels cleared, and at most this many retries. */
export const TO_WIN = { levels: 10, retries: 15 } as const;

export interface RunResult {
  readonly cleared: number;
  readonly retries: number;
  readonly hints: number;
}

export interface Report {
  readonly cleared: number;
  readonly retries: number;
  readonly won: boolean;
  /** The win line or the loss line. */
  readonly line: string;
}

/** A run's first pond. Throws a `RangeError` for a seed or level that cannot exist. */
export function start(seed: Seed, level = 1): Pond {
  return pondOf({ from: 'level', seed: seedText(seed), level });
}

/** After a cleared pond, the next level or the end; after a lost one, a retry. Others stay as they are. */
export function next(pond: Pond): Pond {
  if (pond.status === 'lost') return restart(pond);
  if (pond.status !== 'cleared') return pond;
  if (pond.level === LEVEL_COUNT) return stop(pond);
  const { seed = '', level = 1, firstLevel = 1, retries = 0 } = pond;
  return { ...start(seed, level + 1), firstLevel, retries };
}

export function report({ level = 1, firstLevel = 1, retries = 0, pads }: Pond): Report {
  const tally = { cleared: level - firstLevel + (pads.length === 0 ? 1 : 0), retries };
  const won = isWin(tally);
  const line = won
    ? say('pond.run.won', tally)
    : sentences(say('pond.run.lost', tally), say('pond.run.goal', TO_WIN));
  return { ...tally, won, line };
}

function isWin({ cleared, retries }: Omit<RunResult, 'hints'>): boolean {
  return cleared >= TO_WIN.levels && retries <= TO_WIN.retries;
}

/** Negative if `a` is the better result, so sorting puts the best first. */
export function compareRuns(a: RunResult, b: RunResult): number {
  return (
    Number(isWin(b)) - Number(isWin(a)) || b.cleared - a.cleared || a.retries - b.retries || a.hints - b.hints
  );
}

/** A run opened by its code at a late level has too few left to win. */
export function hasLevelsEnough({ firstLevel }: Pond): boolean {
  return LEVEL_COUNT - firstLevel + 1 >= TO_WIN.levels;
}

/** Whether a run can still be won, and one more retry would end that. */
export function isOnLastRetry(pond: Pond): boolean {
  return pond.status !== 'ended' && hasLevelsEnough(pond) && pond.retries === TO_WIN.retries;
}
