import type { ComponentChildren } from 'preact';
import type { ArtName } from '../../assets/art.ts';
import type { Scenery } from '../../assets/sceneries.ts';
import { say } from '../../logic/say.ts';
import type { IconName } from '../kit/pictures.tsx';

/** All that a map shows. It knows no game: what is open, solved or next is decided by whoever fills this. */
export interface MapModel {
  readonly title: string;
  readonly regions: readonly Region[];
  readonly signposts: readonly Signpost[];
  /** What stands on the horizon, where the way begins. */
  readonly landmark?: ArtName;
  /** The stop just played, by index. It blooms if it was solved, and the traveller goes on from it. */
  readonly from?: { readonly region: number; readonly stop: number };
  onHelp?(): void;
}

export interface Region {
  readonly name: string;
  /** One short sentence: how far the player has got, or what would open it, which its locked stops say too. */
  readonly note: string;
  /** A longer account, which takes the note's place where there is room. */
  readonly blurb?: string;
  readonly scenery: Scenery;
  /** On its medallion. */
  readonly emblem: ArtName;
  /** Half the width of the river or path, in stops. */
  readonly breadth: number;
  readonly isLocked?: boolean;
  /** In the order of the way. Twenty fit the smallest screen. */
  readonly stops: readonly Stop[];
}

/** A picture, its width, and how far right of and below the stop's centre it lies, all in stops. */
export type Part = readonly [art: ArtName, width: number, right?: number, down?: number];

/** What a stop is made of, what it has until it is solved, and what it has after. */
export interface StopArt {
  readonly base: readonly Part[];
  readonly waiting?: readonly Part[];
  readonly bloom?: readonly Part[];
  /** It lies at an angle of its own, and sways. */
  readonly isAfloat?: boolean;
}

export interface Stop {
  readonly art: StopArt;
  readonly name: string;
  readonly number?: number;
  /** `unaided` is solved with no hint. */
  readonly state: 'locked' | 'open' | 'solved' | 'unaided';
  readonly isNext?: boolean;
  /** A small picture on its tag. */
  readonly badge?: ComponentChildren;
  /** From 1 to 5, drawn as bars. */
  readonly difficulty?: number;
  /** The badge and the bars in words, for a screen reader. */
  readonly details?: readonly string[];
  onPress(): void;
}

/** Leads to another way to play. */
export interface Signpost {
  readonly label: string;
  readonly icon: IconName;
  onPress(): void;
}

export function isSolved({ state }: Stop): boolean {
  return state === 'solved' || state === 'unaided';
}

/** The region just played in, until nothing is left to do there; then the one with the next stop. */
export function firstRegion({ regions, from }: MapModel): number {
  if (from && regions[from.region].stops.some(({ state }) => state === 'open')) return from.region;
  const next = regions.findIndex(({ stops }) => stops.some(({ isNext }) => isNext));
  return next >= 0 ? next : (from?.region ?? 0);
}

/** "3, The Long Way, solved with no hint". */
export function stopLabel({ number, name, details = [], state, isNext }: Stop): string {
  const standing = say('map.state', { state: isNext ? 'next' : state });
  return [number, name, ...details, standing].filter(Boolean).join(', ');
}
