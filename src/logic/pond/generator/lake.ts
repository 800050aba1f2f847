// Plain pads on a lake with room in every direction: reaching all four banks is far easier when they are not fixed in
// advance. The generator grades thousands of forks for each pond, which takes `Search` five times as long.
import { LEVEL_COUNT, recipeOf } from '../levels.ts';
import { type Lines, openLines, type Spot } from '../search/board.ts';

export const LAKE = 2 * recipeOf(LEVEL_COUNT).size - 1;

/** Filled in at first use, since the page seldom needs them. */
let lines: Lines = [];
/** The four lines together. Pads this near are neighbours: one between them may yet sink. */
let near: Spot[][] = [];

/** 1 for each spot with a pad still to land on. A search sinks and refloats them in place. */
const afloat = new Uint8Array(LAKE * LAKE);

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
    if (!depths.has(wrong)) depths.set(wrong, depthOf(walk, wrong, limit));
    return depths.get(wrong) as number;
  };
  for (const pad of walk) afloat[pad] = 1;
  for (const frog of near[right]) {
    if (afloat[frog] || !isAllowed(frog)) continue;
    const offers = landings(frog);
    if (!offers.includes(right)) continue;
    const wrongs = offers.filter((to) => to !== right);
    if (wrongs.some((wrong) => depthTo(wrong) === Infinity)) continue;
    const hasLure = wrongs.some((wrong) => depthTo(wrong) > 1 && looksBetter(frog, wrong, right));
    starts.push({ frog, depth: wrongs.reduce((most, wrong) => Math.max(most, depthTo(wrong)), 0), hasLure });
  }
  for (const pad of walk) afloat[pad] = 0;
  return starts;
}

function landings(frog: Spot): Spot[] {
  const spots: Spot[] = [];
  for (const line of lines[frog]) {
    const to = line.find((spot) => afloat[spot]);
    if (to !== undefined) spots.push(to);
  }
  return spots;
}

function countNeighbours(spot: Spot): number {
  let count = 0;
  for (const other of near[spot]) count += afloat[other];
  return count;
}

/**
 * How far ahead a player must look to rule out the hop to a pad: the most hops, this one included, that
 * can be made before a flaw shows. `Infinity` if the pond can be cleared, or if it takes more than `limit`.
 */
function depthOf(pads: readonly Spot[], to: Spot, limit: number, left = pads.length - 1): number {
  if (limit < 1 || left === 0) return Infinity;
  afloat[to] = 0;
  let beyond = 0;
  for (const spot of left > 1 && isFlawed(pads, to, left) ? [] : landings(to)) {
    if (beyond < Infinity) beyond = Math.max(beyond, depthOf(pads, spot, limit - 1, left - 1));
  }
  afloat[to] = 1;
  return 1 + beyond;
}

/** Whether a player can see, with no looking ahead, a pad with no way in, two that must each be last, or pads in parts. */
function isFlawed(pads: readonly Spot[], frog: Spot, left: number): boolean {
  let ends = 0;
  let anyPad = frog;
  for (const pad of pads) {
    if (!afloat[pad]) continue;
    const neighbours = countNeighbours(pad);
    // A pad with one way in has no way out, so it must be the last.
    if (neighbours === 0 || (neighbours === 1 && !near[frog].includes(pad) && ++ends > 1)) return true;
    anyPad = pad;
  }
  return countJoined(anyPad) < left;
}

/** The pads joined to this one. The frog's pad sinks as it leaves, so it joins nothing. */
function countJoined(first: Spot): number {
  const part = [first];
  afloat[first] = 0;
  for (const pad of part) {
    for (const other of near[pad]) {
      if (!afloat[other]) continue;
      afloat[other] = 0;
      part.push(other);
    }
  }
  for (const pad of part) afloat[pad] = 1;
  return part.length;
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
  const open = lines[to].filter((line) => line.some((spot) => afloat[spot]));
  return [open.length, open.filter((line) => !line.includes(frog)).length, countNeighbours(to)];
}
