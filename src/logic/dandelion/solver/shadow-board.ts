import { countBits, lowestBit } from '../../bits.ts';
import { DIRECTIONS } from '../../grid.ts';
import { BARE, FLOWER, type Meadow } from '../meadow.ts';
import type { Side } from '../modes.ts';
import {
  type Board,
  flowersLeft,
  isWindsTurn,
  LOW_BYTE,
  newStack,
  ONE_MOVE,
  ranked,
  type Terms,
  termsOf,
  winnerByCount,
} from './board.ts';
import { indexesOf, packCells, reachIndex, reachOn } from './reach.ts';

const BARES = 1;
const SHADOWS = 2;

const ALL_IN_REACH_COST = 200;

/**
 * Basic and Normal. A flower matters only through the bare cells downwind of it, so a position
 * is the bare cells and each wind's shadow: those of them that it would seed.
 */
export class ShadowBoard implements Board {
  static suits({ cells, plantsOnSeeds, blooms, hasRocks, byGust }: Terms): boolean {
    return cells <= 32 && !plantsOnSeeds && !blooms && !hasRocks && byGust === 'wind';
  }

  readonly words = SHADOWS + DIRECTIONS.length;
  readonly stack: Int32Array;
  private readonly reach: Int32Array;
  private readonly terms: Terms;
  private readonly scratch = new Int32Array(32);

  constructor(meadow: Meadow) {
    this.reach = reachOn(meadow.setup.size).low;
    this.terms = termsOf(meadow.setup);
    this.stack = newStack(meadow, this.words);
    [this.stack[BARES]] = packCells(indexesOf(meadow.ground, BARE));
    for (const flower of indexesOf(meadow.ground, FLOWER)) this.plant(0, 0, flower);
  }

  play(at: number, move: number): void {
    const next = at + this.words;
    this.stack[next] = this.stack[at] + ONE_MOVE;
    if (isWindsTurn(this.stack[at])) this.blow(at, next, move);
    else this.plant(at, next, move);
  }

  winner(at: number): Side | null {
    const { stack } = this;
    const bare = stack[at + BARES];
    const counted = winnerByCount(this.terms, stack[at], countBits(bare));
    if (counted) return counted;
    if (!isWindsTurn(stack[at])) {
      if (!this.needsOneLeft(at)) return null;
      return this.listFlowers(at, this.scratch) > 0 ? 'dandelion' : 'wind';
    }
    for (let rest = stack[at] & LOW_BYTE; rest; rest &= rest - 1) {
      if (stack[at + SHADOWS + lowestBit(rest)] === bare) return 'wind';
    }
    return null;
  }

  listMoves(at: number, list: Int32Array): number {
    return isWindsTurn(this.stack[at]) ? this.listGusts(at, list) : this.listFlowers(at, list);
  }

  /** The gust that seeds most comes first, unless it leaves Dandelion the last cell. */
  private listGusts(at: number, list: Int32Array): number {
    const { stack } = this;
    let count = 0;
    for (let rest = stack[at] & LOW_BYTE; rest; rest &= rest - 1) {
      const wind = lowestBit(rest);
      const left = countBits(stack[at + BARES] & ~stack[at + SHADOWS + wind]);
      if (left > 1 || this.terms.byFlower === 'wind') list[count++] = ranked(wind, left);
    }
    return count;
  }

  /** The flowers that let no gust fill the board, the most promising for the goal first. */
  private listFlowers(at: number, list: Int32Array): number {
    const { stack, reach, terms } = this;
    const bare = stack[at + BARES];
    const winds = stack[at] & LOW_BYTE;
    const wantsLast = terms.byFlower === 'dandelion';
    const mostLeft = this.needsOneLeft(at) ? 1 : terms.cells;
    let count = 0;
    for (let cells = bare; cells; cells &= cells - 1) {
      const cell = lowestBit(cells);
      let outOfReach = bare;
      let total = 0;
      let least = terms.cells;
      let most = 0;
      for (let rest = winds; rest && least > 0 && most <= mostLeft; rest &= rest - 1) {
        const wind = lowestBit(rest);
        const missed = bare & ~stack[at + SHADOWS + wind] & ~reach[reachIndex(cell, 1 << wind)];
        const left = countBits(missed);
        outOfReach &= missed;
        total += left;
        least = Math.min(least, left);
        most = Math.max(most, left);
      }
      if (least === 0 || most > mostLeft) continue;
      // The weights were tuned for the fewest nodes in solving Normal.
      const spare = Math.abs(countBits(outOfReach) - (countBits(winds) >> 1));
      const cost = wantsLast ? 6 * total + 2 * least - 4 * most + spare : -2 * total;
      list[count++] = ranked(cell, outOfReach ? cost : cost + ALL_IN_REACH_COST);
    }
    return count;
  }

  /** Whether only the last flower can win, and follows this one, so that the gust between must leave one cell. */
  private needsOneLeft(at: number): boolean {
    const { byFlower, byRounds, rounds } = this.terms;
    return flowersLeft(this.stack[at], rounds) === 2 && byFlower === 'dandelion' && byRounds === 'wind';
  }

  private plant(at: number, next: number, cell: number): void {
    const { stack, reach } = this;
    const bare = stack[at + BARES] & ~(1 << cell);
    stack[next + BARES] = bare;
    for (let wind = 0; wind < DIRECTIONS.length; wind++) {
      stack[next + SHADOWS + wind] =
        (stack[at + SHADOWS + wind] | reach[reachIndex(cell, stack[at] & (1 << wind))]) & bare;
    }
  }

  private blow(at: number, next: number, blown: number): void {
    const { stack } = this;
    const bare = stack[at + BARES] & ~stack[at + SHADOWS + blown];
    if (!this.terms.windRepeats) stack[next] ^= 1 << blown;
    stack[next + BARES] = bare;
    for (let wind = 0; wind < DIRECTIONS.length; wind++) {
      stack[next + SHADOWS + wind] = stack[at + SHADOWS + wind] & bare;
    }
  }
}
