import { CARDINALS, type Cardinal, type Cell, ray } from '../grid.ts';
import { PIECE_KINDS, PIECES, type PieceKind, type Pieces, type Sign } from './pieces.ts';

/** All that a hop depends on. */
export interface Position {
  readonly size: number;
  readonly reach: number;
  readonly frog: Cell;
  /** The cells still to land on. The frog's own is among them only on its first visit to a lotus. */
  readonly pads: readonly Cell[];
  /** A pond of plain pads has none. */
  readonly pieces?: Pieces;
}

export interface Hop {
  readonly direction: Cardinal;
  readonly to: Cell;
}

/** What a cell holds. For the frog's cell, that is what it stands on. */
export function signAt({ frog, pads, pieces }: Position, cell: Cell): Sign {
  return pieces?.[cell] ?? (cell === frog || pads.includes(cell) ? 'o' : '.');
}

/** The cells within reach in one direction. Reeds end the line. */
export function sightLine({ size, reach, pieces }: Position, from: Cell, direction: Cardinal): Cell[] {
  const line = ray(from, direction, size).slice(0, reach);
  const reeds = line.findIndex((cell) => pieces?.[cell] === '#');
  return reeds < 0 ? line : line.slice(0, reeds);
}

/** The cells that the frog could reach in one direction, if none held a pad. */
export function lineOf(position: Position, from: Cell, direction: Cardinal): Cell[] {
  const { flow = direction } = PIECES[position.pieces?.[from] ?? 'o'];
  return flow === direction ? sightLine(position, from, direction) : [];
}

/** The hops on offer: the nearest pad afloat in each line. */
export function reachable(position: Position): Hop[] {
  return CARDINALS.flatMap((direction) => {
    const line = lineOf(position, position.frog, direction);
    const to = line.find((cell) => PIECES[signAt(position, cell)].isAfloat);
    return to ? [{ direction, to }] : [];
  });
}

/** How many more hops it takes to clear the pond. */
export function landingsLeft(position: Position): number {
  const { pads, frog } = position;
  return pads.reduce((sum, pad) => sum + (pad === frog ? 1 : PIECES[signAt(position, pad)].landings), 0);
}

export function cellsHolding({ pieces = {} }: Pick<Position, 'pieces'>, kind: PieceKind): Cell[] {
  return Object.keys(pieces).filter((cell) => PIECES[pieces[cell]].kind === kind);
}

export function kindsIn(position: Pick<Position, 'pieces'>): PieceKind[] {
  return PIECE_KINDS.filter((kind) => cellsHolding(position, kind).length > 0);
}
