import type { PieceKind } from '../pieces.ts';

export const RUSH_MS = 180_000;
/** What getting stuck, or skipping, costs. */
export const PENALTY_MS = 10_000;
/** Every so many ponds in a row give time back. */
export const STREAK_STEP = 5;
/** What the first step of a streak gives, the second, and each one after. */
const BONUSES_MS = [3000, 5000, 7000];
/** All that one Rush can be given, so that even a perfect player runs out. */
const MOST_BONUS_MS = 60_000;
/** From a pond's last hop until the next one takes input. The clock runs on. */
export const BETWEEN_MS = { cleared: 220, missed: 700 };
/** More than there is time for. */
export const MOST_PONDS = 1200;

/** The pond at which each piece first appears. */
export const JOINS_AT: readonly { readonly kind: PieceKind; readonly pond: number }[] = [
  { kind: 'current', pond: 7 },
  { kind: 'reeds', pond: 12 },
  { kind: 'lotus', pond: 17 },
  { kind: 'bud', pond: 23 },
  { kind: 'turtle', pond: 29 },
];
/** A new piece has this many ponds to itself after its first. */
export const PRACTICE_PONDS = 2;

export interface Tally {
  /** The ponds cleared. */
  readonly score: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** The length of the Rush, with what it has gained and lost so far. */
  readonly allowedMs: number;
  /** What the latest pond added to that, or took from it. */
  readonly changeMs: number;
  /** Whether a streak can still win any time. */
  readonly hasBonusLeft: boolean;
}

/** Where a Rush stands, after the ponds that it has left behind. */
export function rushTally(ponds: readonly { readonly isMissed?: boolean }[]): Tally {
  let [score, streak, bestStreak, givenMs, changeMs] = [0, 0, 0, 0, 0];
  for (const { isMissed } of ponds) {
    streak = isMissed ? 0 : streak + 1;
    changeMs = isMissed ? -PENALTY_MS : Math.min(bonusAt(streak), MOST_BONUS_MS - givenMs);
    givenMs += Math.max(0, changeMs);
    score += Number(!isMissed);
    bestStreak = Math.max(bestStreak, streak);
  }
  const allowedMs = RUSH_MS + givenMs - PENALTY_MS * (ponds.length - score);
  return { score, streak, bestStreak, allowedMs, changeMs, hasBonusLeft: givenMs < MOST_BONUS_MS };
}

function bonusAt(streak: number): number {
  return streak % STREAK_STEP === 0 ? BONUSES_MS[Math.min(streak / STREAK_STEP, BONUSES_MS.length) - 1] : 0;
}
