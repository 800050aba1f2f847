import type { Meadow, Move } from '../meadow.ts';
import { legalMoves } from '../rules.ts';
import type { Setup } from '../setup.ts';
import { NO_BOOK } from './book.ts';
import { Solver } from './solver.ts';

/** How many positions `winningMoves` may visit on a board larger than 5×5. */
export const NODE_BUDGET = 2_000_000;

export class SolverLimitError extends Error {
  override readonly name = 'SolverLimitError';

  constructor(nodeBudget: number) {
    super(
      `This position is too large to solve within the budget of ${nodeBudget.toLocaleString('en')} nodes.`,
    );
  }
}

export interface GradedMove {
  readonly move: Move;
  readonly wins: boolean;
  /** How many replies then win by force: none after a winning move, or one that ends the game. */
  readonly winningReplies: number;
}

/** Every 5×5 position is small enough to need no limit. */
export function budgetFor({ size }: Setup): number {
  return size === 5 ? Infinity : NODE_BUDGET;
}

/** Every move that wins by force for the side to move, found by search, or a `SolverLimitError`. */
export function winningMoves(meadow: Meadow): Move[] {
  const moves = new Solver(meadow, budgetFor(meadow.setup), NO_BOOK).winningMovesAfter([]);
  if (!moves) throw new SolverLimitError(NODE_BUDGET);
  return moves;
}

/**
 * The winning moves, from the opening book or by search, or null if the budget runs out.
 * Nothing is kept between calls, so the same arguments always give the same answer.
 */
export function trySolve(meadow: Meadow, nodeBudget: number): Move[] | null {
  return new Solver(meadow, nodeBudget).winningMovesAfter([]);
}

/**
 * Every legal move with the winning replies it leaves, or null if the budget runs out. This looks
 * one move deeper than `trySolve`, so ask that first and grade only a lost position.
 */
export function gradeMoves(meadow: Meadow, nodeBudget: number): GradedMove[] | null {
  const solver = new Solver(meadow, nodeBudget);
  const winning = solver.winningMovesAfter([]);
  if (!winning) return null;
  const graded: GradedMove[] = [];
  for (const move of legalMoves(meadow)) {
    const wins = winning.includes(move);
    const replies = wins ? [] : solver.winningMovesAfter([move]);
    if (!replies) return null;
    graded.push({ move, wins, winningReplies: replies.length });
  }
  return graded;
}
