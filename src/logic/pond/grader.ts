import { depthOf } from './flaws.ts';
import { countNeighbours, landings, type Spot, type Water } from './water.ts';

/** How hard it is to find the right hop from one pad. */
export interface Grade {
  /** The depth of the deepest wrong hop, or 0 if there is no choice. */
  readonly depth: number;
  /** Whether the mindless rule prefers a wrong hop that shows no flaw at once. */
  readonly hasLure: boolean;
}

/** Null if some other hop than `right` cannot be ruled out within `limit` hops. */
export function gradeOf(water: Water, frog: Spot, right: Spot, limit: number): Grade | null {
  let deepest = 0;
  let hasLure = false;
  for (const wrong of landings(water, frog)) {
    if (wrong === right) continue;
    const depth = depthOf(water, wrong, limit);
    if (depth === Infinity) return null;
    deepest = Math.max(deepest, depth);
    hasLure ||= depth > 1 && looksBetter(water, frog, wrong, right);
  }
  return { depth: deepest, hasLure };
}

/**
 * The mindless rule is "hop to the pad with the fewest onward hops, unless it is a dead end". A wrong hop
 * that has some, and strictly fewer however they are counted, defeats it whatever it does with ties.
 */
function looksBetter(water: Water, frog: Spot, wrong: Spot, right: Spot): boolean {
  const rights = onwardCounts(water, frog, right);
  return onwardCounts(water, frog, wrong).every((count, way) => count > 0 && count < rights[way]);
}

/** The real hops; the hops without the one back over the frog's pad; and every pad in reach. */
function onwardCounts(water: Water, frog: Spot, to: Spot): number[] {
  const open = water.chart.lines[to].filter((line) => line.some((spot) => water.afloat[spot]));
  return [open.length, open.filter((line) => !line.includes(frog)).length, countNeighbours(water, to)];
}
