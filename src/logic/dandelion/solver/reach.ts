import { allCells, DIRECTIONS, indexOf, ray } from '../../grid.ts';

/** Cells are bits in reading order. A 6×6 board spills into a second word. */
interface Rays {
  readonly low: Int32Array;
  readonly high: Int32Array;
}

const WIND_SETS = 1 << DIRECTIONS.length;
const made = new Map<number, Rays>();

/** Where `Rays` keeps a flower's own cell and the cells that it seeds in a set of winds. */
export function reachIndex(cell: number, winds: number): number {
  return cell * WIND_SETS + winds;
}

export function reachOn(size: number): Rays {
  const reach = made.get(size) ?? makeReach(size);
  made.set(size, reach);
  return reach;
}

function makeReach(size: number): Rays {
  const low = new Int32Array(size * size * WIND_SETS);
  const high = new Int32Array(low.length);
  for (const [from, cell] of allCells(size).entries()) {
    const first = reachIndex(from, 0);
    [low[first], high[first]] = packCells([from]);
    for (const [wind, direction] of DIRECTIONS.entries()) {
      const [lowRay, highRay] = packCells(ray(cell, direction, size).map((to) => indexOf(to, size)));
      for (let without = first; without < first + (1 << wind); without++) {
        low[without + (1 << wind)] = low[without] | lowRay;
        high[without + (1 << wind)] = high[without] | highRay;
      }
    }
  }
  return { low, high };
}

export function packCells(cells: readonly number[]): [low: number, high: number] {
  const words: [number, number] = [0, 0];
  for (const cell of cells) words[cell >> 5] |= 1 << (cell & 31);
  return words;
}

export function indexesOf<Item>(items: readonly Item[], wanted: Item): number[] {
  return items.flatMap((item, index) => (item === wanted ? [index] : []));
}
