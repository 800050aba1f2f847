// Plain pads on a lake with room in every direction: reaching all four banks is far easier when they are not fixed in
// advance. The generator grades thousands of forks for each pond, which takes `Search` five times as long.
import { countBits } from '../../bits.ts';
import { LEVEL_COUNT, REACH, recipeOf } from '../levels.ts';
import { type Lines, openLines, type Spot } from '../search/board.ts';

export const LAKE = 2 * recipeOf(LEVEL_COUNT).size - 1;

/** Filled in at first use, since the page seldom needs them. */
let lines: Lines = [];
/** The four lines together. Pads this near are neighbours: one between them may yet sink. */
let near: Spot[][] = [];

/**
 * A bit for each pad still to land on, by rows, with empty ones above and below. A search changes it in place.
 * The shifts here are for a reach of 2, and a lake narrower than 30.
 */
const afloat = new Int32Array(LAKE + 2 * REACH);
const joined = new Int32Array(afloat.length);

const isAfloat = (spot: Spot): boolean => (afloat[((spot / LAKE) | 0) + REACH] & (1 << (spot % LAKE))) !== 0;
/** All that is in reach of these spots along their row. */
const beside = (bits: number): number => (bits << 1) | (bits << 2) | (bits >> 1) | (bits >> 2);

function sinkOrRefloat(spot: Spot): void {
  afloat[((spot / LAKE) | 0) + REACH] ^= 1 << (spot % LAKE);
}

/** A hop that could be put in front of a route, and how hard it is to find. */
export interface Start {
  readonly frog: Spot;
  /** The depth of the deepest wrong hop, or 0 if there is no choice. */
  readonly depth: number;
  /** Whether the mindless rule prefers a wrong hop that shows no flaw at once. */
  readonly hasLure: boolean;
}

/** Each allowed spot that has a hop to the first pad of `walk`, and no other that takes over `limit` hops to rule out. */
export function startsBefore(
  walk: readonly Spot[],
  limit: number,
  isAllowed: (frog: Spot) => boolean,
): Start[] {
  if (lines.length === 0) {
    lines = openLines(LAKE);
    near = lines.map((four) => four.flat());
  }
  const [right] = walk;
  const starts: Start[] = [];
  // A wrong hop is as deep from any side.
  const depths = new Map<Spot, number>();
  const depthTo = (wrong: Spot): number => {
    if (!depths.has(wrong)) depths.set(wrong, depthOf(wrong, limit, walk.length - 1));
    return depths.get(wrong) as number;
  };
  afloat.fill(0);
  walk.forEach(sinkOrRefloat);
  for (const frog of near[right]) {
    if (isAfloat(frog) || !isAllowed(frog)) continue;
    const offers = landings(frog);
    if (!offers.includes(right)) continue;
    const wrongs = offers.filter((to) => to !== right);
    if (wrongs.some((wrong) => depthTo(wrong) === Infinity)) continue;
    const hasLure = wrongs.some((wrong) => depthTo(wrong) > 1 && looksBetter(frog, wrong, right));
    starts.push({ frog, depth: wrongs.reduce((most, wrong) => Math.max(most, depthTo(wrong)), 0), hasLure });
  }
  return starts;
}

function landings(frog: Spot): Spot[] {
  const spots: Spot[] = [];
  for (const line of lines[frog]) {
    const to = line.find(isAfloat);
    if (to !== undefined) spots.push(to);
  }
  return spots;
}

/**
 * How far ahead a player must look to rule out the hop to a pad: the most hops, this one included, that
 * can be made before a flaw shows. `Infinity` if the pond can be cleared, or if it takes more than `limit`.
 */
function depthOf(to: Spot, limit: number, left: number): number {
  if (limit < 1 || left === 0) return Infinity;
  sinkOrRefloat(to);
  let beyond = 0;
  for (const spot of left > 1 && isFlawed(to) ? [] : landings(to)) {
    if (beyond < Infinity) beyond = Math.max(beyond, depthOf(spot, limit - 1, left - 1));
  }
  sinkOrRefloat(to);
  return 1 + beyond;
}

/** Whether a player can see, with no looking ahead, a pad with no way in, two that must each be last, or pads in parts. */
function isFlawed(frog: Spot): boolean {
  const frogY = ((frog / LAKE) | 0) + REACH;
  const frogBit = 1 << (frog % LAKE);
  let ends = 0;
  let lastY = 0;
  for (let y = REACH; y < LAKE + REACH; y++) {
    const row = afloat[y];
    if (row === 0) continue;
    // The spots with at least one neighbour, and with at least two.
    let once = 0;
    let twice = 0;
    for (let by = 1; by <= REACH; by++) {
      const across = (row << by) | (row >> by);
      const down = afloat[y - by] | afloat[y + by];
      twice |= ((row << by) & (row >> by)) | (afloat[y - by] & afloat[y + by]);
      twice |= (across & down) | (once & (across | down));
      once |= across | down;
    }
    const nearFrog = y === frogY ? beside(frogBit) : Math.abs(y - frogY) <= REACH ? frogBit : 0;
    // A pad with one way in has no way out, so it must be the last.
    ends += countBits(row & ~twice & ~nearFrog);
    if (row & ~once || ends > 1) return true;
    lastY = y;
  }
  return isInParts(lastY);
}

/** Whether some pads are not joined to the first in the last row. The frog's pad sinks as it leaves, so it joins nothing. */
function isInParts(lastY: number): boolean {
  joined.fill(0);
  joined[lastY] = afloat[lastY] & -afloat[lastY];
  for (;;) {
    let gained = 0;
    let missed = 0;
    for (let y = lastY; y >= REACH; y--) {
      if (joined[y] === afloat[y]) continue;
      const reached = (joined[y] | joined[y - 2] | joined[y - 1] | joined[y + 1] | joined[y + 2]) & afloat[y];
      const row = (reached | beside(reached)) & afloat[y];
      gained |= row ^ joined[y];
      missed |= row ^ afloat[y];
      joined[y] = row;
    }
    if (!gained || !missed) return missed !== 0;
  }
}

/**
 * The mindless rule is "hop to the pad with the fewest onward hops, unless it is a dead end". A wrong hop
 * that has some, and strictly fewer however they are counted, defeats it whatever it does with ties.
 */
function looksBetter(frog: Spot, wrong: Spot, right: Spot): boolean {
  const rights = onwardCounts(frog, right);
  return onwardCounts(frog, wrong).every((count, way) => count > 0 && count < rights[way]);
}

/** The real hops; the hops without the one back over the frog's pad; and every pad in reach. */
function onwardCounts(frog: Spot, to: Spot): number[] {
  const open = lines[to].filter((line) => line.some(isAfloat));
  return [open.length, open.filter((line) => !line.includes(frog)).length, near[to].filter(isAfloat).length];
}
