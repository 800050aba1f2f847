import type { Meadow, Move } from '../meadow.ts';
import type { Side } from '../modes.ts';
import { after, legalMoves } from '../rules.ts';
import { type Board, packMove, termsOf } from './board.ts';
import { type Book, bookWinner } from './book.ts';
import { GapBoard } from './gap-board.ts';
import { OPENINGS } from './openings.ts';
import { RowBoard } from './row-board.ts';
import { Search } from './search.ts';
import { ShadowBoard } from './shadow-board.ts';
import { imageOf, lineKey, type Symmetry, symmetriesOf } from './symmetry.ts';

/** The quickest packed board that can play by this meadow's rules. */
function boardFor(meadow: Meadow): Board {
  const terms = termsOf(meadow.setup);
  return new ([GapBoard, ShadowBoard].find((kind) => kind.suits(terms)) ?? RowBoard)(meadow);
}

/**
 * Answers questions about one position and the lines from it, with one table and one budget.
 * An answer is null once the budget is spent. Mirror images are searched only once.
 */
export class Solver {
  private readonly search: Search;
  private readonly symmetries: readonly Symmetry[];
  private readonly solved = new Map<string, Side | null>();

  constructor(
    private readonly meadow: Meadow,
    nodeBudget: number,
    private readonly book: Book = OPENINGS,
  ) {
    this.search = new Search(boardFor(meadow), nodeBudget);
    this.symmetries = symmetriesOf(meadow);
  }

  get nodes(): number {
    return this.search.nodes;
  }

  /** Who wins with best play after these legal moves. */
  winnerAfter(line: readonly Move[]): Side | null {
    const { setup, moves } = this.meadow;
    const key = lineKey(line, setup.size, this.symmetries);
    const winner =
      this.solved.get(key) ??
      bookWinner(this.book, setup, [...moves, ...line]) ??
      this.search.winnerAfter(this.packed(line), this.packed(this.mirroredAfter(line)));
    this.solved.set(key, winner);
    return winner;
  }

  winningMovesAfter(line: readonly Move[]): Move[] | null {
    const position = after(this.meadow, line);
    const winning: Move[] = [];
    for (const move of legalMoves(position)) {
      const winner = this.winnerAfter([...line, move]);
      if (!winner) return null;
      if (winner === position.turn) winning.push(move);
    }
    return winning;
  }

  /** The replies to a line that are mirror images of other replies. */
  private mirroredAfter(line: readonly Move[]): Move[] {
    const { size } = this.meadow.setup;
    const left = this.symmetries.filter((symmetry) =>
      line.every((move) => imageOf(move, size, symmetry) === move),
    );
    return left.length > 1
      ? legalMoves(after(this.meadow, line)).filter((move) => lineKey([move], size, left) !== move)
      : [];
  }

  private packed(moves: readonly Move[]): number[] {
    return moves.map((move) => packMove(move, this.meadow.setup.size));
  }
}
