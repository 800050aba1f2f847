import { countBits, lowestBit } from '../../bits.ts';
import { cellAt, DIRECTIONS } from '../../grid.ts';
import type { Random } from '../../random.ts';
import type { Meadow, Move } from '../meadow.ts';
import { type Ending, MODES, type Side, WINNERS } from '../modes.ts';
import { RowBoard } from '../solver/row-board.ts';

/** A move as the solver packs it: a cell's index or a direction's. */
export type Code = number;

/** What the loser gets for each move that it put off the filling of the board. */
const CREDIT_PER_MOVE = 0.005;

/**
 * A scratch copy of a meadow, on which a search plays thousands of games. Unlike the solver's
 * boards it offers every legal move and plays to the very end, since its players make mistakes.
 */
export class Sandbox {
  turn: Side = 'dandelion';
  ending: Ending | null = null;
  movesMade = 0;
  bareCount = 0;
  private at = 0;
  private readonly board: RowBoard;
  private readonly lastMove: number;
  private readonly bareAtFirst: number;

  constructor(private readonly meadow: Meadow) {
    this.board = new RowBoard(meadow);
    this.lastMove = 2 * MODES[meadow.setup.mode].rounds;
    this.bareAtFirst = this.board.countBare(0);
    this.reset();
  }

  get winner(): Side | null {
    return this.ending && WINNERS[this.meadow.setup.goal][this.ending];
  }

  /** Back to the meadow that it was made from. */
  reset(): void {
    const { meadow } = this;
    this.at = 0;
    this.turn = meadow.turn;
    this.ending = meadow.ending;
    this.movesMade = meadow.moves.length;
    this.bareCount = this.bareAtFirst;
  }

  codes(): Code[] {
    const { board, at } = this;
    return codesIn(
      this.turn === 'wind' ? [board.windsAt(at)] : board.soil.map((_, row) => board.freeIn(at, row)),
    );
  }

  moveOf(code: Code): Move {
    return this.turn === 'wind' ? DIRECTIONS[code] : cellAt(code, this.board.size);
  }

  /** Any wind that is left, or any bare cell. In last cell, the sheltered ones are saved for last. */
  randomCode(random: Random): Code {
    const { board, at } = this;
    const winds = board.windsAt(at);
    if (this.turn === 'wind') return nthBit(winds, random.below(countBits(winds)));
    const exposed = this.meadow.setup.goal === 'last-cell' ? board.exposedAt(at) : null;
    const count = exposed ? board.countBare(at, exposed) : 0;
    return exposed && count > 0
      ? this.nthBare(exposed, random.below(count))
      : this.nthBare(board.soil, random.below(this.bareCount));
  }

  play(code: Code): void {
    const { board, at } = this;
    const planting = this.turn === 'dandelion';
    this.at = board.play(at, code);
    if (planting)
      this.bareCount -= (board.bareIn(at, Math.floor(code / board.size)) >> (code % board.size)) & 1;
    else this.bareCount = board.countBare(this.at);
    this.turn = planting ? 'wind' : 'dandelion';
    this.movesMade++;
    if (this.bareCount === 0) this.ending = planting ? 'flower-filled' : 'gust-filled';
    else if (this.movesMade === this.lastMove) this.ending = 'out-of-rounds';
  }

  /**
   * Finishes the game with random moves, and scores it for `side` from 0 to 1. A narrow loss is
   * worth a little, which guides the search on boards where random moves hardly ever win.
   */
  playOut(side: Side, random: Random): number {
    while (!this.ending) this.play(this.randomCode(random));
    const consolation = this.bareCount > 0 ? 1 / (3 + this.bareCount) : CREDIT_PER_MOVE * this.movesMade;
    return this.winner === side ? 1 - consolation : consolation;
  }

  private nthBare(among: Int32Array, nth: number): Code {
    const { board, at } = this;
    for (let row = 0, skip = nth; ; row++) {
      const cells = board.bareIn(at, row) & among[row];
      if (skip < countBits(cells)) return row * board.size + nthBit(cells, skip);
      skip -= countBits(cells);
    }
  }
}

/** The places of the set bits of a square board, or of a single word. */
function codesIn(rows: ArrayLike<number>): Code[] {
  const codes: Code[] = [];
  for (let row = 0; row < rows.length; row++) {
    for (let rest = rows[row]; rest; rest &= rest - 1) codes.push(row * rows.length + lowestBit(rest));
  }
  return codes;
}

function nthBit(bits: number, skip: number): number {
  let rest = bits;
  for (let skipped = 0; skipped < skip; skipped++) rest &= rest - 1;
  return lowestBit(rest);
}
