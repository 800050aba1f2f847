import { allCells, CARDINALS, type Cardinal, type Cell, cellAt, indexOf, ray } from '../../grid.ts';
import { REACH } from '../levels.ts';
import { PIECES } from '../pieces.ts';
import { type Hop, landingsLeft, lineOf, type Position, signAt } from '../position.ts';

/** A cell's place in reading order. Searches work in these, as names are too slow. */
export type Spot = number;

/** From each spot, a line for each of N, E, S and W, nearest spot first. */
export type Lines = readonly (readonly (readonly Spot[])[])[];

const OPEN_LINES: Lines[] = [];

/** What is in reach on a grid that holds no reeds or currents. */
export function openLines(size: number): Lines {
  OPEN_LINES[size] ??= allCells(size).map((cell) =>
    CARDINALS.map((way) =>
      ray(cell, way, size)
        .slice(0, REACH)
        .map((to) => indexOf(to, size)),
    ),
  );
  return OPEN_LINES[size];
}

/** In `owed`, a bud that has yet to open. It needs one landing. */
export const SHUT = 3;

/** What no hop changes. */
export interface Geometry {
  readonly size: number;
  /** The spots that need a landing at the start of the search. */
  readonly pads: readonly Spot[];
  /** Reeds and currents cut them short. */
  readonly lines: Lines;
  /** The pads that could ever follow each pad. One between them is no bar, as it may yet sink. */
  readonly exits: readonly (readonly Spot[])[];
  /** The pads that could ever lead to each pad. */
  readonly entries: readonly (readonly Spot[])[];
  /** For a turtle, 0 if it is up when the landings left are even, and 1 if odd. Otherwise null. */
  readonly beats: readonly (number | null)[];
}

/** A position packed for searching. A test holds it to the rules. */
export interface Board {
  readonly geometry: Geometry;
  readonly frog: Spot;
  /** The landings that each spot needs, or `SHUT`. */
  readonly owed: Uint8Array;
  /** The landings left in all. */
  readonly left: number;
}

export function boardOf(position: Position): Board {
  const left = landingsLeft(position);
  const { size } = position;
  const cells = allCells(size);
  const frog = indexOf(position.frog, size);
  const signs = cells.map((cell) => signAt(position, cell));
  const owed = Uint8Array.from(signs, (sign) => (sign === 'b' ? SHUT : PIECES[sign].landings));
  owed[frog]--;
  const isUsed = (spot: Spot): boolean => owed[spot] > 0 || spot === frog;
  const beats = signs.map((sign, spot) =>
    PIECES[sign].kind === 'turtle' ? (left + Number(sign === 't' || spot === frog)) % 2 : null,
  );
  const lines = cells.map((cell, spot) =>
    isUsed(spot) ? CARDINALS.map((way) => lineOf(position, cell, way).map((to) => indexOf(to, size))) : [],
  );
  const exits: Spot[][] = cells.map(() => []);
  const entries: Spot[][] = cells.map(() => []);
  lines.forEach((four, from) => {
    for (const line of four) {
      for (const to of line) {
        // A hop from a turtle finds every turtle of the same beat under water.
        if (owed[to] === 0 || (beats[to] !== null && beats[to] === beats[from])) continue;
        exits[from].push(to);
        entries[to].push(from);
      }
    }
  });
  const pads = [...owed.keys()].filter((spot) => owed[spot] > 0);
  return { geometry: { size, pads, lines, exits, entries, beats }, frog, owed, left };
}

export function isAfloat({ geometry, owed, left }: Board, spot: Spot): boolean {
  return owed[spot] > 0 && owed[spot] !== SHUT && (geometry.beats[spot] ?? left % 2) === left % 2;
}

/** Where the frog can land, in the order N, E, S, W. */
export function landings(board: Board): Spot[] {
  const spots: Spot[] = [];
  for (const line of board.geometry.lines[board.frog]) {
    const to = line.find((spot) => isAfloat(board, spot));
    if (to !== undefined) spots.push(to);
  }
  return spots;
}

/** The spot that a hop jumps over, if it is a jump. */
export function gapOf(from: Spot, to: Spot, size: number): Spot | null {
  const length = Math.abs(to - from);
  return length === 2 || length === 2 * size ? (from + to) / 2 : null;
}

export function after({ geometry, frog, owed: before, left }: Board, to: Spot): Board {
  const owed = before.slice();
  owed[to]--;
  const gap = gapOf(frog, to, geometry.size);
  if (gap !== null && owed[gap] === SHUT) owed[gap] = 1;
  return { geometry, frog: to, owed, left: left - 1 };
}

/** The same for two boards of one geometry only if they are the same position. */
export function keyOf({ geometry, frog, owed }: Board): string {
  const words = [frog];
  geometry.pads.forEach((pad, index) => {
    const word = 1 + (index >> 3);
    words[word] = ((words[word] ?? 0) << 2) | owed[pad];
  });
  return String.fromCharCode(...words);
}

export function cellsOf({ geometry }: Board, spots: readonly Spot[]): Cell[] {
  return spots.map((spot) => cellAt(spot, geometry.size));
}

/** The way of each hop from one spot to the next. */
export function directionsAlong(walk: readonly Spot[], size: number): Cardinal[] {
  return walk.slice(1).map((to, at) => {
    const step = to - walk[at];
    if (Math.abs(step) < size) return step > 0 ? 'E' : 'W';
    return step > 0 ? 'S' : 'N';
  });
}

export function hopOf({ geometry: { size }, frog }: Board, to: Spot): Hop {
  return { direction: directionsAlong([frog, to], size)[0], to: cellAt(to, size) };
}
