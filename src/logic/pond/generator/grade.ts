import { countNeighbours, landings, type PlainBoard, type Spot } from './plain-board.ts';

/**
 * What a player can see, with no looking ahead, that proves a pond can no longer be cleared. Being stuck is
 * not among them, since one of these always shows a hop sooner.
 */
type Flaw = 'no-way-in' | 'split' | 'two-ends';

/** The plainest flaw, if there is one. */
function flawOf(board: PlainBoard, frog: Spot): Flaw | null {
  let left = 0;
  let ends = 0;
  let hasLonePad = false;
  let anyPad = frog;
  for (const pad of board.pads) {
    if (!board.afloat[pad]) continue;
    const neighbours = countNeighbours(board, pad);
    if (neighbours === 0) hasLonePad = true;
    if (neighbours === 1 && isDeadEnd(board, frog, pad)) ends++;
    anyPad = pad;
    left++;
  }
  if (left < 2) return null;
  if (hasLonePad) return 'no-way-in';
  if (partAround(board, anyPad).length < left) return 'split';
  return ends > 1 ? 'two-ends' : null;
}

/**
 * How far ahead a player must look to rule out the hop to a pad: the most hops, this one included, that
 * can be made before a flaw shows. `Infinity` if the pond can be cleared, or if it takes more than `limit`.
 */
function depthOf(board: PlainBoard, to: Spot, limit = Infinity): number {
  if (limit < 1) return Infinity;
  board.afloat[to] = 0;
  let beyond = 0;
  if (!flawOf(board, to)) {
    const onward = landings(board, to);
    if (onward.length === 0 && !board.afloat.includes(1)) beyond = Infinity;
    for (const spot of onward) {
      if (beyond < Infinity) beyond = Math.max(beyond, depthOf(board, spot, limit - 1));
    }
  }
  board.afloat[to] = 1;
  return 1 + beyond;
}

/** A pad with one way in has no way out, so it must be the last. */
function isDeadEnd(board: PlainBoard, frog: Spot, pad: Spot): boolean {
  return countNeighbours(board, pad) === 1 && !board.reaches.near[frog].includes(pad);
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
