import { countOf } from '../words.ts';
import type { Pond } from './pond.ts';

/** A run is won with at least this many levels cleared… */
export const WIN_LEVELS = 10;
/** …and at most this many retries. */
export const WIN_RETRIES = 15;

export interface Report {
  readonly cleared: number;
  readonly retries: number;
  readonly won: boolean;
  /** The win line or the loss line. */
  readonly line: string;
}

export function isWin({ cleared, retries }: Pick<Report, 'cleared' | 'retries'>): boolean {
  return cleared >= WIN_LEVELS && retries <= WIN_RETRIES;
}

export function report({ level = 1, firstLevel = 1, retries = 0, pads }: Pond): Report {
  const cleared = level - firstLevel + (pads.length === 0 ? 1 : 0);
  const won = isWin({ cleared, retries });
  const tally = `${countOf(cleared, 'level')} cleared with ${countOf(retries, 'retry', 'retries')}`;
  const line = won
    ? `You win! The frog is home and dry: ${tally}.`
    : `The pond keeps the frog this time: ${tally}. It takes ${WIN_LEVELS} levels with ${WIN_RETRIES} retries or fewer.`;
  return { cleared, retries, won, line };
}
