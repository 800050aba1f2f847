import { DIRECTIONS, STEPS } from '../../grid.ts';
import { BARE, type Meadow, OBSTACLE, SEED } from '../meadow.ts';
import { type Ending, MODES, type Side, WINNERS } from '../modes.ts';
import {
  type Board,
  countBits,
  flowersLeft,
  isWindsTurn,
  LOW_BYTE,
  lowestBit,
  newStack,
  ONE_MOVE,
  ranked,
} from './board.ts';

const ROWS = 1;
const HALF = 16;
const LOW_HALF = (1 << HALF) - 1;
const WIND_STEPS = DIRECTIONS.map((direction) => STEPS[direction]);

/** Expert. A position is a word for each row: bare cells in its low half, seeds in its high half. */
export class RowBoard implements Board {
  readonly words: number;
  readonly stack: Int32Array;
  private readonly size: number;
  private readonly rounds: number;
  private readonly winners: Readonly<Record<Ending, Side>>;
  /** For each row, the cells that are not rocks. */
  private readonly soil: Int32Array;
  /** For each row, the cells that the last `sweep` hit at least once, and at least twice. */
  private readonly once: Int32Array;
  private readonly twice: Int32Array;

  constructor(meadow: Meadow) {
    const { size, mode, goal } = meadow.setup;
    this.size = size;
    this.words = ROWS + size;
    this.rounds = MODES[mode].rounds;
    this.winners = WINNERS[goal];
    this.stack = newStack(meadow, this.words);
    this.soil = new Int32Array(size);
    this.once = new Int32Array(size);
    this.twice = new Int32Array(size);
    for (const [cell, ground] of meadow.ground.entries()) {
      const row = Math.floor(cell / size);
      const bit = 1 << (cell % size);
      if (ground !== OBSTACLE) this.soil[row] |= bit;
      if (ground === BARE) this.stack[ROWS + row] |= bit;
      if (ground === SEED) this.stack[ROWS + row] |= bit << HALF;
    }
  }

  play(at: number, move: number): void {
    const { stack, size, once, twice } = this;
    const next = at + this.words;
    for (let word = 0; word < this.words; word++) stack[next + word] = stack[at + word];
    stack[next] += ONE_MOVE;
    if (!isWindsTurn(stack[at])) {
      stack[next + ROWS + Math.floor(move / size)] ^= 1 << (move % size);
      return;
    }
    stack[next] ^= 1 << move;
    this.sweep(at, move);
    for (let row = 0; row < size; row++) {
      const word = stack[at + ROWS + row];
      const seeded = word & once[row] & ~twice[row];
      stack[next + ROWS + row] = (word & ~(once[row] | (once[row] << HALF))) | (seeded << HALF);
    }
  }

  winner(at: number): Side | null {
    const header = this.stack[at];
    let bare = 0;
    for (let row = 0; row < this.size; row++) bare += countBits(this.stack[at + ROWS + row] & LOW_HALF);
    if (bare === 0) return this.winners[isWindsTurn(header) ? 'flower-filled' : 'gust-filled'];
    return flowersLeft(header, this.rounds) === 0 && !isWindsTurn(header) ? 'wind' : null;
  }

  listMoves(at: number, list: Int32Array): number {
    const { stack, size } = this;
    let count = 0;
    if (isWindsTurn(stack[at])) {
      for (let rest = stack[at] & LOW_BYTE; rest; rest &= rest - 1)
        list[count++] = ranked(lowestBit(rest), 0);
      return count;
    }
    for (let row = 0; row < size; row++) {
      for (let rest = stack[at + ROWS + row] & LOW_HALF; rest; rest &= rest - 1) {
        list[count++] = ranked(row * size + lowestBit(rest), 0);
      }
    }
    return count;
  }

  /** Follows every seed of a gust, into `once` and `twice`. */
  private sweep(at: number, wind: number): void {
    const { stack, size, soil, once, twice } = this;
    const { x, y } = WIND_STEPS[wind];
    let one = 0;
    let two = 0;
    for (let step = 0; step < size; step++) {
      const row = y < 0 ? size - 1 - step : step;
      const word = stack[at + ROWS + row];
      const flowers = soil[row] & ~(word | (word >> HALF));
      if (y === 0) {
        one = 0;
        two = 0;
        for (let flying = shifted(flowers, x) & soil[row]; flying; flying = shifted(flying, x) & soil[row]) {
          two |= one & flying;
          one |= flying;
        }
      } else {
        one = shifted(one, x) & soil[row];
        two = shifted(two, x) & soil[row];
      }
      once[row] = one;
      twice[row] = two;
      two |= one & flowers;
      one |= flowers;
    }
  }
}

function shifted(row: number, columns: number): number {
  return columns < 0 ? row >> 1 : row << columns;
}
