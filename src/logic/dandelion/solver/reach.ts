import { allCells, DIRECTIONS, indexOf, ray } from '../../grid.ts';
import type { CellIndex } from '../meadow.ts';

/** A set of cells is this many words, with a bit for each cell in reading order. Five hold 12×12. */
export const WORDS = 5;

const made = new Map<number, Int32Array>();

/** Where a table of reach keeps a flower's own cell and the cells that it seeds in a set of winds. */
export function reachIndex(cell: CellIndex, winds: number): number {
  // Unlike `*`, this needs no check for overflow, which the solver would feel.
  return Math.imul((winds << 8) | cell, WORDS);
}

export function reachOn(size: number): Int32Array {
  const reach = made.get(size) ?? makeReach(size);
  made.set(size, reach);
  return reach;
}

function makeReach(size: number): Int32Array {
  const reach = new Int32Array(reachIndex(0, 1 << DIRECTIONS.length));
  for (const [from, cell] of allCells(size).entries()) {
    reach.set(packCells([from]), reachIndex(from, 0));
    for (const [wind, direction] of DIRECTIONS.entries()) {
      const seeded = packCells(ray(cell, direction, size).map((to) => indexOf(to, size)));
      for (let others = 0; others < 1 << wind; others++) {
        const without = reachIndex(from, others);
        const within = reachIndex(from, others | (1 << wind));
        for (let word = 0; word < WORDS; word++) reach[within + word] = reach[without + word] | seeded[word];
      }
    }
  }
  return reach;
}

export function packCells(cells: readonly CellIndex[]): Int32Array {
  const words = new Int32Array(WORDS);
  for (const cell of cells) words[cell >> 5] |= 1 << (cell & 31);
  return words;
}
