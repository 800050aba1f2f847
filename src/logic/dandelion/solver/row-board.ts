import { countBits, lowestBit } from '../../bits.ts';
import { DIRECTIONS, STEPS } from '../../grid.ts';
import { BARE, type Meadow, OBSTACLE, SEED } from '../meadow.ts';
import type { Side } from '../modes.ts';
import { Board, isCovering, ranked } from './board.ts';

const FIRST_ROW = 1;
const HALF = 16;
const LOW_HALF = (1 << HALF) - 1;
const WIND_STEPS = DIRECTIONS.map((direction) => STEPS[direction]);

/**
 * Any rules, since a position is the whole ground: a word for each row, with its bare cells in the low
 * half and its seeds in the high half. Expert needs that, as blooming makes every seed matter.
 */
export class RowBoard extends Board {
  readonly size: number;
  /** For each row, the cells that are not rocks. */
  readonly soil: Int32Array;
  /** For each row, the cells that the last `sweep` hit at least once, and at least twice. */
  private readonly once: Int32Array;
  private readonly twice: Int32Array;
  /** For each row, the cells that the last `findOpenCells` found. */
  private readonly open: Int32Array;
  /** For each cell, how many open cells a flower there would fill. */
  private readonly gains: Int32Array;
  /** By the set of winds left. */
  private readonly exposures: Int32Array[] = Array(1 << DIRECTIONS.length);
  /** Whether every wind blows once, so that what the flowers can reach is sure to fill. */
  private readonly blowsAll: boolean;

  constructor(meadow: Meadow) {
    const { size } = meadow.setup;
    super(meadow, FIRST_ROW + size);
    this.size = size;
    this.soil = new Int32Array(size);
    this.once = new Int32Array(size);
    this.twice = new Int32Array(size);
    this.open = new Int32Array(size);
    this.gains = new Int32Array(size * size);
    this.blowsAll = !this.terms.windRepeats && this.terms.rounds === this.terms.directions.length;
    for (const [cell, ground] of meadow.ground.entries()) {
      const row = Math.floor(cell / size);
      const bit = 1 << (cell % size);
      if (ground !== OBSTACLE) this.soil[row] |= bit;
      if (ground === BARE) this.stack[FIRST_ROW + row] |= bit;
      if (ground === SEED) this.stack[FIRST_ROW + row] |= bit << HALF;
    }
  }

  bareIn(at: number, row: number): number {
    return this.stack[at + FIRST_ROW + row] & LOW_HALF;
  }

  /** The cells of a row that may be planted. */
  freeIn(at: number, row: number): number {
    return this.bareIn(at, row) | (this.terms.plantsOnSeeds ? this.stack[at + FIRST_ROW + row] >> HALF : 0);
  }

  /** For each row, the cells that a wind left can blow into. The rest have an edge or a rock behind them. */
  exposedAt(at: number): Int32Array {
    const winds = this.windsAt(at);
    this.exposures[winds] ??= exposedTo(winds, this.soil);
    return this.exposures[winds];
  }

  countBare(at: number, among = this.soil): number {
    const { stack, size } = this;
    let bare = 0;
    for (let row = 0; row < size; row++) bare += countBits(stack[at + FIRST_ROW + row] & among[row]);
    return bare;
  }

  winner(at: number): Side | null {
    const { terms } = this;
    const bare = this.countBare(at);
    const counted = this.winnerByCount(at, bare);
    if (counted) return counted;
    const flowers = this.flowersLeft(at);
    // Only planting can fill a cell that no wind blows into.
    if (bare - this.countBare(at, this.exposedAt(at)) > flowers) return terms.byRounds;
    return this.blowsAll && isCovering(terms) && this.findOpenCells(at) <= flowers ? 'dandelion' : null;
  }

  protected plant(at: number, cell: number): void {
    const { stack, size, words } = this;
    for (let word = at + FIRST_ROW; word < at + words; word++) stack[word + words] = stack[word];
    stack[at + words + FIRST_ROW + Math.floor(cell / size)] &= ~((1 | (1 << HALF)) << (cell % size));
  }

  blow(at: number, wind: number): void {
    const { stack, size, words, once, twice } = this;
    const { blooms } = this.terms;
    this.sweep(at, wind);
    for (let row = 0; row < size; row++) {
      const word = stack[at + FIRST_ROW + row];
      const missed = word & ~(blooms ? once[row] | (once[row] << HALF) : once[row]);
      const seeded = word & (blooms ? once[row] & ~twice[row] : once[row]);
      stack[at + words + FIRST_ROW + row] = missed | (seeded << HALF);
    }
  }

  /** Follows every seed of a gust without changing the ground. */
  private sweep(at: number, wind: number): void {
    const { stack, size, soil, once, twice } = this;
    const { x, y } = WIND_STEPS[wind];
    let one = 0;
    let two = 0;
    for (let step = 0; step < size; step++) {
      const row = y < 0 ? size - 1 - step : step;
      const word = stack[at + FIRST_ROW + row];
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

  /** The gust that seeds least comes first. */
  protected listGusts(at: number, list: Int32Array): number {
    const { size, once } = this;
    let count = 0;
    for (let rest = this.windsAt(at); rest; rest &= rest - 1) {
      this.sweep(at, lowestBit(rest));
      let seeded = 0;
      for (let row = 0; row < size; row++) seeded += countBits(once[row] & this.bareIn(at, row));
      list[count++] = ranked(lowestBit(rest), seeded);
    }
    return count;
  }

  /** The flower that fills most open cells comes first. To fill the board, the last must fill them all. */
  protected listFlowers(at: number, list: Int32Array): number {
    const { size, gains, terms } = this;
    const open = this.findOpenCells(at);
    const needed = terms.byRounds === 'wind' && this.flowersLeft(at) === 1 ? open : 0;
    if (this.blowsAll && needed > size) return 0;
    this.countGains(at);
    let count = 0;
    for (let row = 0; row < size; row++) {
      for (let rest = this.freeIn(at, row); rest; rest &= rest - 1) {
        const cell = row * size + lowestBit(rest);
        if (gains[cell] >= needed) list[count++] = ranked(cell, -gains[cell]);
      }
    }
    return count;
  }

  /** Marks and counts the bare cells that the flowers so far reach in none of the winds left. */
  private findOpenCells(at: number): number {
    const { size, once, open } = this;
    for (let row = 0; row < size; row++) open[row] = this.bareIn(at, row);
    for (let rest = this.windsAt(at); rest; rest &= rest - 1) {
      this.sweep(at, lowestBit(rest));
      for (let row = 0; row < size; row++) open[row] &= ~once[row];
    }
    let count = 0;
    for (let row = 0; row < size; row++) count += countBits(open[row]);
    return count;
  }

  /** Walks upwind from every open cell. */
  private countGains(at: number): void {
    const { size, soil, open, gains } = this;
    gains.fill(0);
    for (let row = 0; row < size; row++) {
      for (let cells = open[row]; cells; cells &= cells - 1) {
        const column = lowestBit(cells);
        gains[row * size + column]++;
        for (let rest = this.windsAt(at); rest; rest &= rest - 1) {
          const step = WIND_STEPS[lowestBit(rest)];
          let x = column - step.x;
          for (let y = row - step.y; y >= 0 && y < size && soil[y] & (1 << x); y -= step.y, x -= step.x) {
            gains[y * size + x]++;
          }
        }
      }
    }
  }
}

function exposedTo(winds: number, soil: Int32Array): Int32Array {
  const steps = WIND_STEPS.filter((_, wind) => winds & (1 << wind));
  return soil.map(
    (own, row) => own & steps.reduce((cells, { x, y }) => cells | shifted(soil[row - y] ?? 0, x), 0),
  );
}

function shifted(row: number, columns: number): number {
  return columns < 0 ? row >> 1 : row << columns;
}
