import { isDirection } from '../../grid.ts';
import type { Move } from '../meadow.ts';
import { otherSide, type Side } from '../modes.ts';
import type { Setup } from '../setup.ts';
import { packMove } from './board.ts';
import { lineKey, SYMMETRIES } from './symmetry.ts';

/**
 * Solved openings: by `pageName`, then by the `lineKey` of the moves so far, the winning moves as
 * one number with a bit for each packed move.
 */
export type Book = Readonly<Partial<Record<string, Readonly<Partial<Record<string, number>>>>>>;

export const NO_BOOK: Book = {};

/** A book holds the positions after this many moves, or fewer. */
export const BOOK_DEPTH = 2;

export function pageName({ mode, size }: Setup): string {
  return `${mode}${size}`;
}

/** Who wins after these moves from the empty board, or null if the book does not say. */
export function bookWinner(book: Book, setup: Setup, moves: readonly Move[]): Side | null {
  const page = book[pageName(setup)];
  if (!page || moves.length === 0 || moves.length > BOOK_DEPTH + 1) return null;
  const image = lineKey(moves, setup.size, SYMMETRIES).split(' ');
  const last = image[image.length - 1];
  const entry = page[image.slice(0, -1).join(' ')];
  if (entry === undefined) return null;
  const mover = isDirection(last) ? 'wind' : 'dandelion';
  return BigInt(entry) & bitOf(last, setup.size) ? mover : otherSide(mover);
}

export function bitOf(move: Move, size: number): bigint {
  return 1n << BigInt(packMove(move, size));
}
