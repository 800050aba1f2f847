import { countBits, lowestBit } from '../../bits.ts';
import { cellAt, DIRECTIONS } from '../../grid.ts';
import type { Random } from '../../random.ts';
import type { Meadow, Move } from '../meadow.ts';
import { type Ending, MODES, type Side, WINNERS } from '../modes.ts';
import { LOW_BYTE } from '../solver/board.ts';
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
  /** By the set of winds left, the cells that one of them can blow into. */
  private readonly exposures: Int32Array[] = Array(LOW_BYTE + 1);

  constructor(private readonly meadow: Meadow) {
    this.board = new RowBoard(meadow);
    this.lastMove = 2 * MODES[meadow.setup.mode].rounds;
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
    this.bareCount = this.board.countBare(0);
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
    const { board } = this;
    const winds = board.windsAt(this.at);
    if (this.turn === 'wind') return nthBit(winds, random.below(countBits(winds)));
    const wanted = this.meadow.setup.goal === 'last-cell' ? this.exposedTo(winds) : board.soil;
    return this.randomCellIn(wanted, random) ?? this.randomCellIn(board.soil, random) ?? 0;
  }

  play(code: Code): void {
    const planting = this.turn === 'dandelion';
    this.at = this.board.play(this.at, code);
    this.turn = planting ? 'wind' : 'dandelion';
    this.movesMade++;
    this.bareCount = this.board.countBare(this.at);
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

  private randomCellIn(wanted: Int32Array, random: Random): Code | null {
    const { board, at } = this;
    let count = 0;
    for (let row = 0; row < board.size; row++) count += countBits(board.bareIn(at, row) & wanted[row]);
    if (count === 0) return null;
    for (let row = 0, skip = random.below(count); ; row++) {
      const cells = board.bareIn(at, row) & wanted[row];
      if (skip < countBits(cells)) return row * board.size + nthBit(cells, skip);
      skip -= countBits(cells);
    }
  }

  private exposedTo(winds: number): Int32Array {
    const { board, exposures } = this;
    exposures[winds] ??= board.soil.map((_, row) => board.exposedIn(row, winds));
    return exposures[winds];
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
