import type { Side } from '../modes.ts';
import { type Board, isWindsTurn, LONGEST_GAME, LOW_BYTE } from './board.ts';
import { Table } from './table.ts';

/** A depth-first proof of who wins, within a budget of nodes: one for each position visited. */
export class Search {
  nodes = 0;
  private readonly board: Board;
  private readonly budget: number;
  private readonly table: Table;
  private readonly lists: Int32Array[];

  constructor(board: Board, cells: number, budget: number) {
    this.board = board;
    this.budget = budget;
    this.table = new Table(board.words);
    this.lists = Array.from({ length: LONGEST_GAME }, () => new Int32Array(cells));
  }

  /** Who wins after these moves from the board's first position, or null once the budget is spent. */
  winnerAfter(line: readonly number[]): Side | null {
    for (const [depth, move] of line.entries()) this.board.play(depth * this.board.words, move);
    return this.winnerAt(line.length);
  }

  private winnerAt(depth: number): Side | null {
    if (this.nodes >= this.budget) return null;
    this.nodes++;
    const { board, table } = this;
    const at = depth * board.words;
    const known = board.winner(at) ?? table.get(board.stack, at);
    if (known) return known;

    const mover = isWindsTurn(board.stack[at]) ? 'wind' : 'dandelion';
    const list = this.lists[depth];
    let winner: Side | null = mover === 'wind' ? 'dandelion' : 'wind';
    for (let left = board.listMoves(at, list); left > 0 && winner !== mover; left--) {
      board.play(at, takeCheapest(list, left));
      winner = this.winnerAt(depth + 1);
      if (!winner) return null;
    }
    table.set(board.stack, at, winner);
    return winner;
  }
}

/** The first move usually wins, so picking one at a time is quicker than sorting. */
function takeCheapest(list: Int32Array, length: number): number {
  let cheapest = 0;
  for (let index = 1; index < length; index++) {
    if (list[index] < list[cheapest]) cheapest = index;
  }
  const move = list[cheapest] & LOW_BYTE;
  list[cheapest] = list[length - 1];
  return move;
}
