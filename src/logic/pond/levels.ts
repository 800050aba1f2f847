import { quoted } from '../words.ts';

/** How many cells away a pad may be. */
export const REACH = 2;

/** What a level's ponds are made of. */
export interface Recipe {
  readonly size: number;
  /** The frog's own pad is included. */
  readonly pads: number;
  /** Every wrong hop shows its flaw within this many hops, itself included, and one takes that long. */
  readonly depth: number;
  /** The fewest wrong hops on offer along the route. */
  readonly traps: number;
  /** The fewest wrong hops that look best to the mindless rule and show no flaw at once. */
  readonly lures: number;
  /** The fewest hops across a sunk pad. */
  readonly crossings: number;
}

const RECIPES: readonly Recipe[] = [
  { size: 4, pads: 5, depth: 0, traps: 0, lures: 0, crossings: 0 },
  { size: 4, pads: 7, depth: 1, traps: 1, lures: 0, crossings: 0 },
  { size: 5, pads: 9, depth: 1, traps: 2, lures: 0, crossings: 0 },
  { size: 5, pads: 11, depth: 2, traps: 3, lures: 0, crossings: 1 },
  { size: 6, pads: 13, depth: 2, traps: 4, lures: 0, crossings: 1 },
  { size: 6, pads: 15, depth: 3, traps: 5, lures: 0, crossings: 1 },
  { size: 7, pads: 17, depth: 3, traps: 6, lures: 1, crossings: 1 },
  { size: 7, pads: 19, depth: 4, traps: 7, lures: 1, crossings: 2 },
  { size: 7, pads: 21, depth: 4, traps: 8, lures: 1, crossings: 2 },
  { size: 8, pads: 23, depth: 5, traps: 9, lures: 1, crossings: 2 },
  { size: 8, pads: 25, depth: 5, traps: 10, lures: 2, crossings: 3 },
  { size: 8, pads: 27, depth: 6, traps: 12, lures: 2, crossings: 3 },
];

export const LEVEL_COUNT = RECIPES.length;

/** A level's recipe, or a `RangeError` that names the levels. */
export function recipeOf(level: number): Recipe {
  if (!Number.isInteger(level) || level < 1 || level > LEVEL_COUNT) {
    throw new RangeError(`A level is a whole number from 1 to ${LEVEL_COUNT}, not ${quoted(level)}.`);
  }
  return RECIPES[level - 1];
}
