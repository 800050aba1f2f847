import { countBits, lowestBit } from '../../bits.ts';
import { DIRECTIONS } from '../../grid.ts';
import { BARE, FLOWER, type Meadow, placesWith } from '../meadow.ts';
import type { Side } from '../modes.ts';
import { Board, isCovering, LOW_BYTE, ranked, type Terms } from './board.ts';
import { packCells, reachIndex, reachOn } from './reach.ts';

/** A gap is two words, since a 6×6 board spills into a second. */
const LOW = 1;
const HIGH = LOW + DIRECTIONS.length;

/**
 * Classic's moves. Exactly one wind is never blown, and a flower spreads along every other one that is
 * left, so a position is just each wind's gap: the cells that stay bare if it is the one left out.
 * A flower shrinks every gap, and a gust discards its own.
 */
export class GapBoard extends Board {
  static suits(terms: Terms): boolean {
    const { cells, plantsOnSeeds, blooms, hasRocks, windRepeats, rounds, directions } = terms;
    const leavesOneWind = !windRepeats && rounds === directions.length - 1;
    return cells <= 64 && plantsOnSeeds && !blooms && !hasRocks && leavesOneWind && isCovering(terms);
  }

  private readonly reach: Int32Array;

  constructor(meadow: Meadow) {
    super(meadow, HIGH + DIRECTIONS.length);
    this.reach = reachOn(meadow.setup.size);
    const [low, high] = packCells(placesWith(meadow, BARE));
    for (let rest = this.windsAt(0); rest; rest &= rest - 1) {
      this.stack[LOW + lowestBit(rest)] = low;
      this.stack[HIGH + lowestBit(rest)] = high;
    }
    for (const flower of placesWith(meadow, FLOWER)) this.plant(0, flower, 0);
  }

  winner(at: number): Side | null {
    const { stack } = this;
    let low = 0;
    let high = 0;
    for (let wind = 0; wind < DIRECTIONS.length; wind++) {
      low |= stack[at + LOW + wind];
      high |= stack[at + HIGH + wind];
    }
    const flowers = this.flowersLeft(at);
    if (countBits(low) + countBits(high) <= flowers) return 'dandelion';
    if (flowers === 1 && !this.isWindsTurn(at)) return this.canOneFlowerFinish(at) ? 'dandelion' : 'wind';
    return flowers === 0 ? 'wind' : null;
  }

  /** A smaller gap never hurts Dandelion, so a flower is outdone by one that covers all it does. */
  override isOutdone(at: number, move: number, others: Int32Array, count: number): boolean {
    if (this.isWindsTurn(at)) return false;
    for (let index = 0; index < count; index++) if (this.coversAll(at, others[index], move)) return true;
    return false;
  }

  /** The most cells that can stay bare, even with no more flowers. */
  widestGap(at: number): number {
    let widest = 0;
    for (let rest = this.windsAt(at); rest; rest &= rest - 1)
      widest = Math.max(widest, this.gap(at, lowestBit(rest)));
    return widest;
  }

  /** The least that one more flower can make of the widest gap. It stops looking once that is `enough`. */
  narrowestGap(at: number, enough: number): number {
    const { cells } = this.terms;
    const winds = this.windsAt(at);
    let least = cells;
    for (let cell = 0; cell < cells && least > enough; cell++) {
      let widest = 0;
      for (let rest = winds; rest && widest < least; rest &= rest - 1)
        widest = Math.max(widest, this.gapAfter(at, lowestBit(rest), winds, cell));
      least = Math.min(least, widest);
    }
    return least;
  }

  protected plant(at: number, cell: number, next = at + this.words): void {
    const { stack, reach } = this;
    const winds = this.windsAt(at);
    for (let wind = 0; wind < DIRECTIONS.length; wind++) {
      const from = reachIndex(cell, winds & ~(1 << wind));
      stack[next + LOW + wind] = stack[at + LOW + wind] & ~reach[from];
      stack[next + HIGH + wind] = stack[at + HIGH + wind] & ~reach[from + 1];
    }
  }

  protected blow(at: number, wind: number): void {
    const { stack, words } = this;
    for (let word = at + LOW; word < at + words; word++) stack[word + words] = stack[word];
    stack[at + words + LOW + wind] = 0;
    stack[at + words + HIGH + wind] = 0;
  }

  protected listFlowers(at: number, list: Int32Array): number {
    const { cells } = this.terms;
    const winds = this.windsAt(at);
    for (let cell = 0; cell < cells; cell++) {
      let cost = 0;
      for (let rest = winds; rest; rest &= rest - 1) cost += this.gapAfter(at, lowestBit(rest), winds, cell);
      list[cell] = ranked(cell, cost);
    }
    return cells;
  }

  /** Wind keeps its large gaps, and spends its straight winds first, since they seed the most. */
  protected listGusts(at: number, list: Int32Array): number {
    let count = 0;
    for (let rest = this.windsAt(at); rest; rest &= rest - 1) {
      const wind = lowestBit(rest);
      list[count++] = ranked(wind, this.gap(at, wind) + (wind % 2) * this.terms.cells);
    }
    return count;
  }

  private gap(at: number, wind: number): number {
    return countBits(this.stack[at + LOW + wind]) + countBits(this.stack[at + HIGH + wind]);
  }

  private gapAfter(at: number, wind: number, winds: number, flower: number): number {
    const { stack, reach } = this;
    const from = reachIndex(flower, winds ^ (1 << wind));
    return (
      countBits(stack[at + LOW + wind] & ~reach[from]) + countBits(stack[at + HIGH + wind] & ~reach[from + 1])
    );
  }

  private coversAll(at: number, flower: number, other: number): boolean {
    const { stack, reach } = this;
    const winds = this.windsAt(at);
    for (let rest = winds; rest; rest &= rest - 1) {
      const wind = lowestBit(rest);
      const mine = reachIndex(flower, winds ^ (1 << wind));
      const theirs = reachIndex(other, winds ^ (1 << wind));
      if (stack[at + LOW + wind] & reach[theirs] & ~reach[mine]) return false;
      if (stack[at + HIGH + wind] & reach[theirs + 1] & ~reach[mine + 1]) return false;
    }
    return true;
  }

  /** Looks upwind from every cell of every gap for one place that reaches them all. */
  private canOneFlowerFinish(at: number): boolean {
    const { stack, reach } = this;
    const winds = this.windsAt(at);
    let lowPlaces = -1;
    let highPlaces = -1;
    for (let rest = winds; rest; rest &= rest - 1) {
      const wind = lowestBit(rest);
      const upwind = reversed(winds ^ (1 << wind));
      for (let word = 0; word < 2; word++) {
        for (let gap = stack[at + (word ? HIGH : LOW) + wind]; gap; gap &= gap - 1) {
          const from = reachIndex(32 * word + lowestBit(gap), upwind);
          lowPlaces &= reach[from];
          highPlaces &= reach[from + 1];
          if ((lowPlaces | highPlaces) === 0) return false;
        }
      }
    }
    return true;
  }
}

/** Opposite directions are four places apart. */
function reversed(winds: number): number {
  return ((winds << 4) | (winds >> 4)) & LOW_BYTE;
}
