import { otherSide, type Side } from '../modes.ts';
import { type Board, LOW_BYTE } from './board.ts';
import { Memo } from './memo.ts';

const NONE: readonly number[] = [];

/** A depth-first proof of who wins, within a budget of nodes: one for each position visited. */
export class Search {
  nodes = 0;
  private readonly memo: Memo;

  constructor(
    private readonly board: Board,
    private readonly budget: number,
  ) {
    this.memo = new Memo(board.words);
  }

  /** Who wins after these moves, or null once the budget is spent. The `skipped` replies mirror others. */
  winnerAfter(line: readonly number[], skipped: readonly number[]): Side | null {
    const at = line.reduce((before, move) => this.board.play(before, move), 0);
    return this.winnerAt(at, skipped);
  }

  private winnerAt(at: number, skipped = NONE): Side | null {
    if (this.nodes >= this.budget) return null;
    this.nodes++;
    const { board, memo } = this;
    const known = board.winner(at) ?? memo.get(board.stack, at);
    if (known) return known;

    const winner = this.tryMoves(at, board.isWindsTurn(at) ? 'wind' : 'dandelion', skipped);
    if (winner) memo.set(board.stack, at, winner);
    return winner;
  }

  private tryMoves(at: number, mover: Side, skipped: readonly number[]): Side | null {
    const { board } = this;
    const list = board.listAt(at);
    const count = board.listMoves(at, list);
    // Moves that have lost gather at the front of the list, in the room that taken moves leave.
    let lost = 0;
    for (let taken = 0; taken < count; taken++) {
      const move = takeCheapest(list, taken, count);
      if ((skipped !== NONE && skipped.includes(move)) || board.isOutdone?.(at, move, list, lost)) continue;
      const winner = this.winnerAt(board.play(at, move));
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
