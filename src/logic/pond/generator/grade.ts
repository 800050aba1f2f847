// How hard a fork is. The generator grades thousands for each pond, so it keeps a board of its own, with no pieces.
import { allCells, CARDINALS, indexOf, ray } from '../../grid.ts';
import type { Spot } from '../search/board.ts';

/** What is in reach of each spot. */
interface Reaches {
  /** One line for each of N, E, S and W, nearest spot first. */
  readonly lines: readonly (readonly (readonly Spot[])[])[];
  /** The four lines together. Pads this near are neighbours: one between them may yet sink. */
  readonly near: readonly (readonly Spot[])[];
}

/** A pond packed for searching. A search sinks and refloats pads in place, and leaves it as it was. */
interface PlainBoard {
  readonly reaches: Reaches;
  /** The pads at the start of the search, without the frog's. */
  readonly pads: readonly Spot[];
  /** 1 for each spot with a pad still to land on. */
  readonly afloat: Uint8Array;
}

export function reachesOf(size: number, reach: number): Reaches {
  const lines = allCells(size).map((cell) =>
    CARDINALS.map((direction) =>
      ray(cell, direction, size)
        .slice(0, reach)
        .map((to) => indexOf(to, size)),
    ),
  );
  return { lines, near: lines.map((four) => four.flat()) };
}

/** Where a frog on this spot can land. */
export function landings({ reaches, afloat }: PlainBoard, frog: Spot): Spot[] {
  const spots: Spot[] = [];
  for (const line of reaches.lines[frog]) {
    for (const spot of line) {
      if (!afloat[spot]) continue;
      spots.push(spot);
      break;
    }
  }
  return spots;
}

function countNeighbours({ reaches, afloat }: PlainBoard, spot: Spot): number {
  let count = 0;
  for (const other of reaches.near[spot]) count += afloat[other];
  return count;
}

/**
 * Whether a player can see, with no looking ahead, a pad with no way in, pads in parts, or two that must each be
 * last. Being stuck is not among them, since one of these always shows a hop sooner.
 */
function isFlawed(board: PlainBoard, frog: Spot): boolean {
  let left = 0;
  let ends = 0;
  let hasLonePad = false;
  let anyPad = frog;
  for (const pad of board.pads) {
    if (!board.afloat[pad]) continue;
    const neighbours = countNeighbours(board, pad);
    if (neighbours === 0) hasLonePad = true;
    // A pad with one way in has no way out, so it must be the last.
    if (neighbours === 1 && !board.reaches.near[frog].includes(pad)) ends++;
    anyPad = pad;
    left++;
  }
  return left > 1 && (hasLonePad || ends > 1 || partAround(board, anyPad).length < left);
}

/**
 * How far ahead a player must look to rule out the hop to a pad: the most hops, this one included, that
 * can be made before a flaw shows. `Infinity` if the pond can be cleared, or if it takes more than `limit`.
 */
function depthOf(board: PlainBoard, to: Spot, limit = Infinity): number {
  if (limit < 1) return Infinity;
  board.afloat[to] = 0;
  let beyond = 0;
  if (!isFlawed(board, to)) {
    const onward = landings(board, to);
    if (onward.length === 0 && !board.afloat.includes(1)) beyond = Infinity;
    for (const spot of onward) {
      if (beyond < Infinity) beyond = Math.max(beyond, depthOf(board, spot, limit - 1));
    }
  }
  board.afloat[to] = 1;
  return 1 + beyond;
}

/** The pads joined to this one. The frog's pad sinks as it leaves, so it joins nothing. */
function partAround({ reaches, afloat }: PlainBoard, first: Spot): Spot[] {
  const part = [first];
  afloat[first] = 0;
  for (const pad of part) {
    for (const other of reaches.near[pad]) {
      if (!afloat[other]) continue;
      afloat[other] = 0;
      part.push(other);
    }
  }
  for (const pad of part) afloat[pad] = 1;
  return part;
}

/** How hard it is to find the right hop from one pad. */
export interface Grade {
  /** The depth of the deepest wrong hop, or 0 if there is no choice. */
  readonly depth: number;
  /** Whether the mindless rule prefers a wrong hop that shows no flaw at once. */
  readonly hasLure: boolean;
}

/** Null if some other hop than `right` cannot be ruled out within `limit` hops. */
export function gradeOf(board: PlainBoard, frog: Spot, right: Spot, limit: number): Grade | null {
  let deepest = 0;
  let hasLure = false;
  for (const wrong of landings(board, frog)) {
    if (wrong === right) continue;
    const depth = depthOf(board, wrong, limit);
    if (depth === Infinity) return null;
    deepest = Math.max(deepest, depth);
    hasLure ||= depth > 1 && looksBetter(board, frog, wrong, right);
  }
  return { depth: deepest, hasLure };
}

/**
 * The mindless rule is "hop to the pad with the fewest onward hops, unless it is a dead end". A wrong hop
 * that has some, and strictly fewer however they are counted, defeats it whatever it does with ties.
 */
function looksBetter(board: PlainBoard, frog: Spot, wrong: Spot, right: Spot): boolean {
  const rights = onwardCounts(board, frog, right);
  return onwardCounts(board, frog, wrong).every((count, way) => count > 0 && count < rights[way]);
}

/** The real hops; the hops without the one back over the frog's pad; and every pad in reach. */
function onwardCounts(board: PlainBoard, frog: Spot, to: Spot): number[] {
  const open = board.reaches.lines[to].filter((line) => line.some((spot) => board.afloat[spot]));
  return [open.length, open.filter((line) => !line.includes(frog)).length, countNeighbours(board, to)];
}
