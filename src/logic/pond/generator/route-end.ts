import { countBits, lowestBit } from '../../bits.ts';
import type { Point } from '../../grid.ts';
import { LEVEL_COUNT, REACH, type Recipe, recipeOf, type Traits } from '../levels.ts';
import type { Spot } from '../search/board.ts';
import { gradeOf, landings, reachesOf } from './grade.ts';

/**
 * The end of a route, which grows backwards. A sunk pad is open water, so pads put in front of it change
 * nothing once they are behind the frog: each fork is graded once, and the grade is final.
 */
export interface RouteEnd {
  /** The frog's pad first. */
  readonly walk: readonly Spot[];
  /** The spots jumped over. A pad put on one will have sunk by then. */
  readonly gaps: readonly Spot[];
  /** A bit for each column and each row that holds a pad. */
  readonly columns: number;
  readonly rows: number;
  /** For each row, a bit for each pad. */
  readonly grid: readonly number[];
  readonly traits: Traits;
}

// A route grows on a lake with room in every direction, and the grid is fitted around it afterwards.
// Reaching all four banks is far easier when they are not fixed in advance.
const MIDDLE = recipeOf(LEVEL_COUNT).size - 1;
const LAKE = 2 * MIDDLE + 1;
const reaches = reachesOf(LAKE, REACH);
const afloat = new Uint8Array(LAKE * LAKE);

export const LAST_PAD: RouteEnd = {
  walk: [MIDDLE * LAKE + MIDDLE],
  gaps: [],
  columns: 1 << MIDDLE,
  rows: 1 << MIDDLE,
  grid: Array.from({ length: LAKE }, (_, y) => (y === MIDDLE ? 1 << MIDDLE : 0)),
  traits: {
    forks: 0,
    deepForks: 0,
    deepestForks: 0,
    lures: 0,
    steps: 0,
    jumps: 0,
    crossings: 0,
    lines: 2,
    cover: 0,
  },
};

/** Every route end that starts one hop earlier and still has a single route, which reasoning can find. */
export function longerEnds(end: RouteEnd, recipe: Recipe): RouteEnd[] {
  for (const pad of end.walk) afloat[pad] = 1;
  const ends = reaches.near[end.walk[0]].map((frog) => startingOn(frog, end, recipe));
  for (const pad of end.walk) afloat[pad] = 0;
  return ends.filter((longer) => longer !== null);
}

/** The walk on its own grid. */
export function pointsOf({ walk, columns, rows }: RouteEnd): Point[] {
  return walk.map((spot) => ({
    x: (spot % LAKE) - lowestBit(columns),
    y: Math.floor(spot / LAKE) - lowestBit(rows),
  }));
}

function startingOn(frog: Spot, end: RouteEnd, { size, depth }: Recipe): RouteEnd | null {
  const { walk, gaps, traits } = end;
  const right = walk[0];
  const x = frog % LAKE;
  const y = Math.floor(frog / LAKE);
  const columns = end.columns | (1 << x);
  const rows = end.rows | (1 << y);
  const board = { reaches, afloat, pads: walk };
  if (afloat[frog] || extentOf(columns) > size || extentOf(rows) > size) return null;
  const grade = landings(board, frog).includes(right) && gradeOf(board, frog, right, depth);
  if (!grade) return null;

  const isStep = Math.abs(frog - right) === 1 || Math.abs(frog - right) === LAKE;
  const grid = end.grid.slice();
  grid[y] |= 1 << x;
  return {
    walk: [frog, ...walk],
    gaps: isStep ? gaps : [...gaps, (frog + right) / 2],
    columns,
    rows,
    grid,
    traits: {
      forks: traits.forks + Number(grade.depth > 0),
      deepForks: traits.deepForks + Number(grade.depth > 1),
      deepestForks: traits.deepestForks + Number(grade.depth === depth),
      lures: traits.lures + Number(grade.hasLure),
      steps: traits.steps + Number(isStep),
      jumps: traits.jumps + Number(!isStep),
      crossings: traits.crossings + Number(gaps.includes(frog)),
      lines: countBits(columns) + countBits(rows),
      cover: coverOf(grid, columns, rows),
    },
  };
}

/** The 3×3 squares inside the box around the pads that hold at least one. */
function coverOf(grid: readonly number[], columns: number, rows: number): number {
  const corners = ((1 << Math.max(0, extentOf(columns) - 2)) - 1) << lowestBit(columns);
  const top = lowestBit(rows);
  let count = 0;
  for (let y = top; y < top + extentOf(rows) - 2; y++) {
    const band = grid[y] | grid[y + 1] | grid[y + 2];
    count += countBits((band | (band >> 1) | (band >> 2)) & corners);
  }
  return count;
}

/** From the lowest bit to the highest, both included. */
function extentOf(bits: number): number {
  return 32 - Math.clz32(bits) - lowestBit(bits);
}
