import { type Cell, cellAt, indexOf } from '../grid.ts';
import { FROG, type Sign } from './pieces.ts';

/** A pond as its maker sees it. Every change here leaves it square, with exactly one frog. */
export type Rows = readonly string[];

export const BLANK: Rows = ['.....', '.....', '..@..', '.....', '.....'];

/** The rows of a pond that is written as one text. */
export function rowsOf(signs: string): string[] {
  const size = Math.ceil(Math.sqrt(signs.length));
  return Array.from({ length: size }, (_, row) => signs.slice(row * size, (row + 1) * size));
}

export function withSign(signs: string, index: number, sign: string): string {
  return signs.slice(0, index) + sign + signs.slice(index + 1);
}

export function signIn(rows: Rows, cell: Cell): Sign | typeof FROG {
  return rows.join('')[indexOf(cell, rows.length)] as Sign | typeof FROG;
}

export function frogIn(rows: Rows): Cell {
  return cellAt(rows.join('').indexOf(FROG), rows.length);
}

/** How many cells hold more than water. */
export function piecesIn(rows: Rows): number {
  return rows.join('').replaceAll('.', '').length;
}

/** Nothing covers the frog. It takes its pad along to open water, and otherwise leaves it behind. */
export function painted(rows: Rows, cell: Cell, sign: Sign | typeof FROG): Rows {
  const under = signIn(rows, cell);
  if (under === FROG) return rows;
  const signs = rows.join('');
  const left = sign === FROG ? signs.replace(FROG, under === '.' ? '.' : 'o') : signs;
  return rowsOf(withSign(left, indexOf(cell, rows.length), sign));
}

/** One row and one column more: by turns after and before the rest, which so stays in the middle. */
export function grown(rows: Rows): Rows {
  const water = '.'.repeat(rows.length + 1);
  return rows.length % 2 === 1
    ? [...rows.map((row) => `${row}.`), water]
    : [water, ...rows.map((row) => `.${row}`)];
}

/** One row and one column fewer: those that lose least, and never the frog's. It undoes `grown`. */
export function shrunk(rows: Rows): Rows {
  const size = rows.length - 1;
  const starts = size % 2 === 1 ? [0, 1] : [1, 0];
  return starts
    .flatMap((y) => starts.map((x) => rows.slice(y, y + size).map((row) => row.slice(x, x + size))))
    .filter((cut) => cut.join('').includes(FROG))
    .reduce((best, cut) => (piecesIn(cut) > piecesIn(best) ? cut : best));
}
