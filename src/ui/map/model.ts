import type { Goal, Side } from '../../logic/dandelion/modes.ts';
import type { DIFFICULTY_NAMES } from '../../logic/dandelion/school/index.ts';
import type { IconName } from '../widgets/icons.ts';

/** All that a map shows. It knows no rule: what is open, solved or next is decided by whoever fills this. */
export interface MapModel {
  readonly title: string;
  readonly regions: readonly Region[];
  readonly signposts: readonly Signpost[];
  /** The stop just played, by index. It blooms if it was solved, and the traveller goes on from it. */
  readonly from?: { readonly region: number; readonly stop: number };
  onBack(): void;
  /** For a map with no room for How to play among its signposts. */
  onHelp?(): void;
}

export interface Region {
  readonly name: string;
  /** One short sentence: how far the player has got, or what would open it. */
  readonly note: string;
  /** A longer account, which takes the note's place where there is room. */
  readonly blurb?: string;
  /** Pictured beside its name. */
  readonly goal?: Goal;
  readonly isLocked?: boolean;
  /** In the order of the path. Twenty fit the smallest screen. */
  readonly stops: readonly Stop[];
}

export interface Stop {
  readonly kind: 'pond' | 'endless' | 'lesson' | 'game' | 'puzzle';
  readonly name: string;
  readonly number?: number;
  /** `unaided` is solved with no hint. */
  readonly state: 'locked' | 'open' | 'solved' | 'unaided';
  readonly isNext?: boolean;
  readonly side?: Side;
  readonly difficulty?: keyof typeof DIFFICULTY_NAMES;
  onPress(): void;
}

/** Leads to another way to play. */
export interface Signpost {
  readonly label: string;
  readonly icon: IconName;
  readonly isDone?: boolean;
  onPress(): void;
}

export function isSolved({ state }: Stop): boolean {
  return state === 'solved' || state === 'unaided';
}

/** The region just played in, until nothing is left to do there; then the one with the next stop. */
export function firstRegion({ regions, from }: MapModel): number {
  if (from && regions[from.region].stops[from.stop]?.kind === 'endless') return from.region;
  if (from && regions[from.region].stops.some(({ state, kind }) => state === 'open' && kind !== 'endless')) {
    return from.region;
  }
  const next = regions.findIndex(({ stops }) => stops.some(({ isNext }) => isNext));
  return next >= 0 ? next : (from?.region ?? 0);
}
