import { countBits, lowestBit } from '../../bits.ts';
import { DIRECTIONS } from '../../grid.ts';
import { BARE, FLOWER, type Meadow, placesWith } from '../meadow.ts';
import type { Side } from '../modes.ts';
import { Board, ranked, type Terms } from './board.ts';
import { packCells, reachIndex, reachOn } from './reach.ts';

const BARES = 1;
const SHADOWS = 2;

const ALL_IN_REACH_COST = 200;

/**
 * Basic and Normal. A flower matters only through the bare cells downwind of it, so a position
 * is the bare cells and each wind's shadow: those of them that it would seed.
 */
export class ShadowBoard extends Board {
  static suits({ cells, plantsOnSeeds, blooms, hasRocks, byGust }: Terms): boolean {
    return cells <= 32 && !plantsOnSeeds && !blooms && !hasRocks && byGust === 'wind';
  }

  private readonly reach: Int32Array;
  private readonly scratch = new Int32Array(32);

  constructor(meadow: Meadow) {
    super(meadow, SHADOWS + DIRECTIONS.length);
    this.reach = reachOn(meadow.setup.size);
    [this.stack[BARES]] = packCells(placesWith(meadow, BARE));
    for (const flower of placesWith(meadow, FLOWER)) this.plant(0, flower, 0);
  }

  winner(at: number): Side | null {
    const { stack } = this;
    const bare = stack[at + BARES];
    const counted = this.winnerByCount(at, countBits(bare));
    if (counted) return counted;
    if (!this.isWindsTurn(at)) {
      if (!this.needsOneLeft(at)) return null;
      return this.listFlowers(at, this.scratch) > 0 ? 'dandelion' : 'wind';
    }
    for (let rest = this.windsAt(at); rest; rest &= rest - 1) {
      if (stack[at + SHADOWS + lowestBit(rest)] === bare) return 'wind';
    }
    return null;
  }

  /** The gust that seeds most comes first, unless it leaves Dandelion the last cell. */
  protected listGusts(at: number, list: Int32Array): number {
    const { stack } = this;
    let count = 0;
    for (let rest = this.windsAt(at); rest; rest &= rest - 1) {
      const wind = lowestBit(rest);
      const left = countBits(stack[at + BARES] & ~stack[at + SHADOWS + wind]);
      if (left > 1 || this.terms.byFlower === 'wind') list[count++] = ranked(wind, left);
    }
    return count;
  }

  /** The flowers that let no gust fill the board, the most promising for the goal first. */
  protected listFlowers(at: number, list: Int32Array): number {
    const { stack, reach, terms } = this;
    const bare = stack[at + BARES];
    const winds = this.windsAt(at);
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
    const { byFlower, byRounds } = this.terms;
    return this.flowersLeft(at) === 2 && byFlower === 'dandelion' && byRounds === 'wind';
  }

  protected plant(at: number, cell: number, next = at + this.words): void {
    const { stack, reach } = this;
    const bare = stack[at + BARES] & ~(1 << cell);
    stack[next + BARES] = bare;
    for (let wind = 0; wind < DIRECTIONS.length; wind++) {
      stack[next + SHADOWS + wind] =
        (stack[at + SHADOWS + wind] | reach[reachIndex(cell, stack[at] & (1 << wind))]) & bare;
    }
  }

  protected blow(at: number, blown: number): void {
    const { stack } = this;
    const next = at + this.words;
    const bare = stack[at + BARES] & ~stack[at + SHADOWS + blown];
    stack[next + BARES] = bare;
    for (let wind = 0; wind < DIRECTIONS.length; wind++) {
      stack[next + SHADOWS + wind] = stack[at + SHADOWS + wind] & bare;
    }
  }
}
