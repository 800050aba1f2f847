import { countBits, lowestBit } from '../../bits.ts';
import { makeCell } from '../../grid.ts';
import { NO_TRAITS, REACH, type Recipe, type Traits } from '../levels.ts';
import { inReadingOrder, type Layout } from '../pond.ts';
import { directionsAlong, gapOf, type Spot } from '../search/board.ts';
import { LAKE, type Start, startsBefore } from './lake.ts';

/**
 * The end of a route, which grows backwards. A sunk pad is open water, so pads put in front of it change
 * nothing once they are behind the frog: each fork is graded once, and the grade is final.
 */
export interface RouteEnd {
  /** The frog's pad first. */
  readonly walk: readonly Spot[];
  /** A bit for each column and each row that holds a pad. */
  readonly columns: number;
  readonly rows: number;
  readonly traits: Traits;
}

const columnOf = (spot: Spot): number => spot % LAKE;
const rowOf = (spot: Spot): number => Math.floor(spot / LAKE);
/** From the lowest bit to the highest, both included. */
const extentOf = (bits: number): number => 32 - Math.clz32(bits) - lowestBit(bits);

const MIDDLE = LAKE >> 1;
export const LAST_PAD: RouteEnd = {
  walk: [MIDDLE * LAKE + MIDDLE],
  columns: 1 << MIDDLE,
  rows: 1 << MIDDLE,
  traits: NO_TRAITS,
};

/** Every route end that starts one hop earlier and still has a single route, which reasoning can find. */
export function longerEnds(end: RouteEnd, { size, depth }: Recipe): RouteEnd[] {
  const fits = (frog: Spot): boolean =>
    extentOf(end.columns | (1 << columnOf(frog))) <= size && extentOf(end.rows | (1 << rowOf(frog))) <= size;
  return startsBefore(end.walk, depth, fits).map((start) => startingWith(start, end, depth));
}

/** The pond of a whole route, with its grid fitted around it. */
export function layoutFrom({ walk, columns, rows }: RouteEnd, size: number): Layout {
  const [frog, ...pads] = walk.map((spot) =>
    makeCell({ x: columnOf(spot) - lowestBit(columns), y: rowOf(spot) - lowestBit(rows) }),
  );
  return { size, reach: REACH, frog, pads: inReadingOrder(pads, size), route: directionsAlong(walk, LAKE) };
}

function startingWith({ frog, depth, hasLure }: Start, end: RouteEnd, deepest: number): RouteEnd {
  const walk = [frog, ...end.walk];
  const columns = end.columns | (1 << columnOf(frog));
  const rows = end.rows | (1 << rowOf(frog));
  const isJump = gapOf(frog, walk[1], LAKE) !== null;
  const isCrossed = end.walk.some((to, at) => gapOf(walk[at], to, LAKE) === frog);
  const traits = {
    forks: end.traits.forks + Number(depth > 0),
    deepForks: end.traits.deepForks + Number(depth > 1),
    deepestForks: end.traits.deepestForks + Number(depth === deepest),
    lures: end.traits.lures + Number(hasLure),
    steps: end.traits.steps + Number(!isJump),
    jumps: end.traits.jumps + Number(isJump),
    crossings: end.traits.crossings + Number(isCrossed),
    lines: countBits(columns) + countBits(rows),
    cover: coverOf(walk, columns, rows),
  };
  return { walk, columns, rows, traits };
}

/** The 3×3 squares inside the box around the pads that hold at least one. */
function coverOf(walk: readonly Spot[], columns: number, rows: number): number {
  const grid = new Int16Array(LAKE);
  for (const spot of walk) grid[rowOf(spot)] |= 1 << columnOf(spot);
  const corners = ((1 << Math.max(0, extentOf(columns) - 2)) - 1) << lowestBit(columns);
  const top = lowestBit(rows);
  let count = 0;
  for (let y = top; y < top + extentOf(rows) - 2; y++) {
    const band = grid[y] | grid[y + 1] | grid[y + 2];
    count += countBits((band | (band >> 1) | (band >> 2)) & corners);
  }
  return count;
}
