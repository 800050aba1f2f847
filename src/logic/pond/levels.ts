import { quoted } from '../words.ts';

/** How many cells away a pad may be. */
export const REACH = 2;

/** What is counted along a route, at nought. A fork is a pad with a wrong hop on offer. */
export const NO_TRAITS = {
  forks: 0,
  /** Forks with a wrong hop that shows no flaw at once. */
  deepForks: 0,
  /** Forks with a wrong hop that takes the level's full depth to show its flaw. */
  deepestForks: 0,
  /** Deep forks where the mindless rule goes wrong. */
  lures: 0,
  /** Hops to the next cell. */
  steps: 0,
  /** Hops over a cell with no pad afloat. */
  jumps: 0,
  /** Jumps over a pad that has sunk. */
  crossings: 0,
  /** Rows and columns that hold a pad. */
  lines: 0,
  /** The 3×3 squares that hold a pad, inside the smallest box around the pads. */
  cover: 0,
};
export type Traits = Readonly<typeof NO_TRAITS>;

export interface Recipe {
  readonly size: number;
  /** The frog's own pad is included. */
  readonly pads: number;
  /** Every wrong hop shows a flaw within this many hops, itself included. */
  readonly depth: number;
  /** The least of each trait that a pond may have. */
  readonly quotas: Traits;
}

// Size, depth, forks, deep forks, lures, crossings. Each fork at least halves a random player's chance.
const RECIPES = [
  [4, 0, 0, 0, 0, 0],
  [4, 1, 1, 0, 0, 0],
  [5, 1, 2, 0, 0, 0],
  [5, 2, 3, 1, 0, 1],
  [6, 2, 4, 1, 0, 1],
  [6, 3, 5, 2, 0, 1],
  [7, 3, 6, 2, 1, 1],
  [7, 4, 7, 3, 1, 2],
  [7, 4, 8, 3, 1, 2],
  [8, 5, 9, 4, 1, 2],
  [8, 5, 10, 4, 1, 3],
  [8, 6, 11, 5, 1, 3],
] as const;

export const LEVEL_COUNT: number = RECIPES.length;

/** A level's recipe, or a `RangeError` that names the levels. */
export function recipeOf(level: number): Recipe {
  if (!Number.isInteger(level) || level < 1 || level > LEVEL_COUNT) {
    throw new RangeError(`A level is a whole number from 1 to ${LEVEL_COUNT}, not ${quoted(level)}.`);
  }
  const [size, depth, forks, deepForks, lures, crossings] = RECIPES[level - 1];
  const pads = 3 + 2 * level;
  const third = Math.floor(pads / 3);
  const quotas = {
    forks,
    deepForks,
    deepestForks: Math.min(forks, 1),
    lures,
    steps: third,
    jumps: third,
    crossings,
    lines: level === 1 ? 5 : 2 * size - 2,
    cover: level === 1 ? 2 : (size - 2) * (size - 2),
  };
  return { size, pads, depth, quotas };
}
