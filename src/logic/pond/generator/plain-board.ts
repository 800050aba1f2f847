import { CARDINALS, isInside, type Point, STEPS } from '../../grid.ts';

/** A cell's place in reading order. Searches work in these, as names are too slow. */
export type Spot = number;

/** What is in reach of each spot. */
export interface Reaches {
  /** One line for each of N, E, S and W, nearest spot first. */
  readonly lines: readonly (readonly (readonly Spot[])[])[];
  /** The four lines together. Pads this near are neighbours: one between them may yet sink. */
  readonly near: readonly (readonly Spot[])[];
}

/** A pond packed for searching. A search sinks and refloats pads in place, and leaves it as it was. */
export interface PlainBoard {
  readonly reaches: Reaches;
  /** The pads at the start of the search, without the frog's. */
  readonly pads: readonly Spot[];
  /** 1 for each spot with a pad still to land on. */
  readonly afloat: Uint8Array;
}

export function reachesOf(size: number, reach: number): Reaches {
  const lineFrom = (spot: Spot, step: Point): Spot[] => {
    const line: Spot[] = [];
    for (let distance = 1; distance <= reach; distance++) {
      const point = { x: (spot % size) + step.x * distance, y: Math.floor(spot / size) + step.y * distance };
      if (!isInside(point, size)) break;
      line.push(point.y * size + point.x);
    }
    return line;
  };
  const lines = Array.from({ length: size * size }, (_, spot) =>
    CARDINALS.map((direction) => lineFrom(spot, STEPS[direction])),
  );
  return { lines, near: lines.map((four) => four.flat()) };
}

export function plainBoard(reaches: Reaches, pads: readonly Spot[]): PlainBoard {
  const afloat = new Uint8Array(reaches.near.length);
  for (const pad of pads) afloat[pad] = 1;
  return { reaches, pads, afloat };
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

export function countNeighbours({ reaches, afloat }: PlainBoard, spot: Spot): number {
  let count = 0;
  for (const other of reaches.near[spot]) count += afloat[other];
  return count;
}
