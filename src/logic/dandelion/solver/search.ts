import { otherSide, type Side } from '../modes.ts';
import { type Board, isWindsTurn, LOW_BYTE, newLists } from './board.ts';
import { Memo } from './memo.ts';

const NONE: readonly number[] = [];

/** A depth-first proof of who wins, within a budget of nodes: one for each position visited. */
export class Search {
  nodes = 0;
  private readonly board: Board;
  private readonly budget: number;
  private readonly memo: Memo;
  private readonly lists: Int32Array[];

  constructor(board: Board, cells: number, budget: number) {
    this.board = board;
    this.budget = budget;
    this.memo = new Memo(board.words);
    this.lists = newLists(cells);
  }

  /** Who wins after these moves, or null once the budget is spent. The `skipped` replies mirror others. */
  winnerAfter(line: readonly number[], skipped: readonly number[]): Side | null {
    for (const [depth, move] of line.entries()) this.board.play(depth * this.board.words, move);
    return this.winnerAt(line.length, skipped);
  }

  private winnerAt(depth: number, skipped = NONE): Side | null {
    if (this.nodes >= this.budget) return null;
    this.nodes++;
    const { board, memo } = this;
    const at = depth * board.words;
    const known = board.winner(at) ?? memo.get(board.stack, at);
    if (known) return known;

    const winner = this.tryMoves(depth, isWindsTurn(board.stack[at]) ? 'wind' : 'dandelion', skipped);
    if (winner) memo.set(board.stack, at, winner);
    return winner;
  }

  private tryMoves(depth: number, mover: Side, skipped: readonly number[]): Side | null {
    const { board } = this;
    const at = depth * board.words;
    const list = this.lists[depth];
    const count = board.listMoves(at, list);
    // Moves that have lost gather at the front of the list, in the room that taken moves leave.
    let lost = 0;
    for (let taken = 0; taken < count; taken++) {
      const move = takeCheapest(list, taken, count);
      let outdone = skipped !== NONE && skipped.includes(move);
      for (let index = 0; board.isOutdone && index < lost && !outdone; index++) {
        outdone = board.isOutdone(at, move, list[index]);
      }
      if (outdone) continue;
      board.play(at, move);
      const winner = this.winnerAt(depth + 1);
      if (winner === null || winner === mover) return winner;
      list[lost++] = move;
    }
    return otherSide(mover);
  }
}

/** The first move usually wins, so picking one at a time is quicker than sorting. */
export function takeCheapest(list: Int32Array, from: number, to: number): number {
  let cheapest = from;
  for (let index = from + 1; index < to; index++) {
    if (list[index] < list[cheapest]) cheapest = index;
  }
  const move = list[cheapest] & LOW_BYTE;
  list[cheapest] = list[from];
  return move;
}
