import { DIRECTIONS } from '../../grid.ts';
import { BARE, FLOWER, type Meadow } from '../meadow.ts';
import type { Side } from '../modes.ts';
import {
  type Board,
  countBits,
  isWindsTurn,
  LOW_BYTE,
  lowestBit,
  newStack,
  ONE_MOVE,
  ranked,
} from './board.ts';
import { indexesOf, packCells, reachIndex, reachOn } from './reach.ts';

const LOW = 1;
const HIGH = LOW + DIRECTIONS.length;

/**
 * Classic. Exactly one wind is never blown, and a flower spreads along every other one that is
 * left, so a position is just each wind's gap: the cells that stay bare if it is the one left out.
 * A flower shrinks every gap, and a gust discards its own.
 */
export class GapBoard implements Board {
  readonly words = HIGH + DIRECTIONS.length;
  readonly stack: Int32Array;
  private readonly cells: number;
  private readonly low: Int32Array;
  private readonly high: Int32Array;

  constructor(meadow: Meadow) {
    const { low, high } = reachOn(meadow.setup.size);
    this.low = low;
    this.high = high;
    this.cells = meadow.ground.length;
    this.stack = newStack(meadow, this.words);
    const [lowBare, highBare] = packCells(indexesOf(meadow.ground, BARE));
    for (let rest = this.stack[0] & LOW_BYTE; rest; rest &= rest - 1) {
      this.stack[LOW + lowestBit(rest)] = lowBare;
      this.stack[HIGH + lowestBit(rest)] = highBare;
    }
    for (const flower of indexesOf(meadow.ground, FLOWER)) this.plant(0, flower);
  }

  play(at: number, move: number): void {
    const { stack, words } = this;
    const next = at + words;
    for (let word = 0; word < words; word++) stack[next + word] = stack[at + word];
    stack[next] += ONE_MOVE;
    if (isWindsTurn(stack[at])) {
      stack[next] ^= 1 << move;
      stack[next + LOW + move] = 0;
      stack[next + HIGH + move] = 0;
    } else {
      this.plant(next, move);
    }
  }

  winner(at: number): Side | null {
    const { stack } = this;
    let low = 0;
    let high = 0;
    for (let wind = 0; wind < DIRECTIONS.length; wind++) {
      low |= stack[at + LOW + wind];
      high |= stack[at + HIGH + wind];
    }
    const flowers = countBits(stack[at] & LOW_BYTE) - (isWindsTurn(stack[at]) ? 2 : 1);
    if (countBits(low) + countBits(high) <= flowers) return 'dandelion';
    return flowers === 0 ? 'wind' : null;
  }

  listMoves(at: number, list: Int32Array): number {
    const { stack, low, high } = this;
    const winds = stack[at] & LOW_BYTE;
    let count = 0;
    if (isWindsTurn(stack[at])) {
      for (let rest = winds; rest; rest &= rest - 1) {
        const wind = lowestBit(rest);
        list[count++] = ranked(wind, countBits(stack[at + LOW + wind]) + countBits(stack[at + HIGH + wind]));
      }
      return count;
    }
    for (let cell = 0; cell < this.cells; cell++) {
      let cost = 0;
      for (let rest = winds; rest; rest &= rest - 1) {
        const wind = lowestBit(rest);
        const reach = reachIndex(cell, winds ^ (1 << wind));
        const gap =
          countBits(stack[at + LOW + wind] & ~low[reach]) + countBits(stack[at + HIGH + wind] & ~high[reach]);
        cost += gap * gap;
      }
      list[count++] = ranked(cell, cost);
    }
    return count;
  }

  private plant(at: number, cell: number): void {
    const { stack, low, high } = this;
    const winds = stack[at] & LOW_BYTE;
    for (let rest = winds; rest; rest &= rest - 1) {
      const wind = lowestBit(rest);
      const reach = reachIndex(cell, winds ^ (1 << wind));
      stack[at + LOW + wind] &= ~low[reach];
      stack[at + HIGH + wind] &= ~high[reach];
    }
  }
}
