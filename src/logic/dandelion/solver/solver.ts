import type { Meadow, Move } from '../meadow.ts';
import { type Mode, otherSide, type Side } from '../modes.ts';
import { after, legalMoves } from '../rules.ts';
import { type Board, packMove } from './board.ts';
import { GapBoard } from './gap-board.ts';
import { RowBoard } from './row-board.ts';
import { Search } from './search.ts';
import { ShadowBoard } from './shadow-board.ts';
import { gameKey } from './symmetry.ts';

const BOARDS: Readonly<Record<Mode, new (meadow: Meadow) => Board>> = {
  basic: ShadowBoard,
  normal: ShadowBoard,
  expert: RowBoard,
  classic: GapBoard,
};

/** Answers questions about one position and the lines from it, with one table and one budget. */
export class Solver {
  private readonly meadow: Meadow;
  private readonly search: Search;
  private readonly solved = new Map<string, Side | null>();

  constructor(meadow: Meadow, nodeBudget: number) {
    this.meadow = meadow;
    this.search = new Search(new BOARDS[meadow.setup.mode](meadow), meadow.ground.length, nodeBudget);
  }

  get nodes(): number {
    return this.search.nodes;
  }

  winnerAfter(line: readonly Move[]): Side | null {
    const { setup, moves } = this.meadow;
    const key = gameKey(setup, [...moves, ...line]);
    const winner =
      this.solved.get(key) ?? this.search.winnerAfter(line.map((move) => packMove(move, setup.size)));
    this.solved.set(key, winner);
    return winner;
  }

  winningMovesAfter(line: readonly Move[]): Move[] | null {
    const position = after(this.meadow, line);
    const winning: Move[] = [];
    for (const move of legalMoves(position)) {
      const winner = this.winnerAfter([...line, move]);
      if (!winner) return null;
      if (winner !== otherSide(position.turn)) winning.push(move);
    }
    return winning;
  }
}
