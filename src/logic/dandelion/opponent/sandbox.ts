import { DIRECTIONS, makeCell, STEPS } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { BARE, FLOWER, type Ground, type Meadow, type Move, OBSTACLE, toRows, windsLeft } from '../meadow.ts';
import { type Ending, MODES, type ModeRules, type Side, WINNERS } from '../modes.ts';

/** A move as a number: a place in `DIRECTIONS` for Wind, or `16 * row + column` for Dandelion. */
export type Code = number;

const WIND_STEPS = DIRECTIONS.map((direction) => STEPS[direction]);

/** A scratch copy of a meadow, one word of bits a row, on which a search plays thousands of games. */
export class Sandbox {
  turn: Side = 'dandelion';
  ending: Ending | null = null;
  movesLeft = 0;
  bareCount = 0;
  private winds = 0;
  private readonly rules: ModeRules;
  private readonly size: number;
  private readonly open: Int32Array;
  private readonly bare: Int32Array;
  private readonly flowers: Int32Array;
  private readonly origin: { bare: Int32Array; flowers: Int32Array; winds: number; bareCount: number };

  constructor(private readonly meadow: Meadow) {
    this.rules = MODES[meadow.setup.mode];
    this.size = meadow.setup.size;
    this.open = rowsWith(meadow, OBSTACLE).map((rocks) => ~rocks & ((1 << this.size) - 1));
    this.bare = rowsWith(meadow, BARE);
    this.flowers = rowsWith(meadow, FLOWER);
    this.origin = {
      bare: this.bare.slice(),
      flowers: this.flowers.slice(),
      winds: windsLeft(meadow).reduce((bits, wind) => bits | (1 << DIRECTIONS.indexOf(wind)), 0),
      bareCount: this.bare.reduce((count, row) => count + countBits(row), 0),
    };
    this.reset();
  }

  get winner(): Side | null {
    return this.ending && WINNERS[this.meadow.setup.goal][this.ending];
  }

  /** Back to the meadow that it was made from. */
  reset(): void {
    const { meadow, origin } = this;
    for (let y = 0; y < this.size; y++) {
      this.bare[y] = origin.bare[y];
      this.flowers[y] = origin.flowers[y];
    }
    this.winds = origin.winds;
    this.bareCount = origin.bareCount;
    this.turn = meadow.turn;
    this.ending = meadow.ending;
    this.movesLeft = 2 * this.rules.rounds - meadow.moves.length;
  }

  codes(): Code[] {
    if (this.turn === 'wind') return pushBits([], this.winds, 0);
    const codes: Code[] = [];
    for (let y = 0; y < this.size; y++) {
      pushBits(codes, this.rules.plantsOnSeeds ? this.open[y] & ~this.flowers[y] : this.bare[y], 16 * y);
    }
    return codes;
  }

  moveOf(code: Code): Move {
    return this.turn === 'wind' ? DIRECTIONS[code] : makeCell({ x: code & 15, y: code >> 4 });
  }

  /** Any wind that is left, or any bare cell. */
  randomCode(random: Random): Code {
    if (this.turn === 'wind') return nthBit(this.winds, random.below(countBits(this.winds)));
    let skip = random.below(this.bareCount);
    let y = 0;
    while (skip >= countBits(this.bare[y])) skip -= countBits(this.bare[y++]);
    return 16 * y + nthBit(this.bare[y], skip);
  }

  play(code: Code): void {
    const planting = this.turn === 'dandelion';
    if (planting) this.land(code >> 4, 1 << (code & 15), 1 << (code & 15));
    else this.blow(code);
    this.turn = planting ? 'wind' : 'dandelion';
    this.movesLeft--;
    if (this.bareCount === 0) this.ending = planting ? 'flower-filled' : 'gust-filled';
    else if (this.movesLeft === 0) this.ending = 'out-of-rounds';
  }

  private blow(wind: Code): void {
    const { x: across, y: down } = WIND_STEPS[wind];
    const { size, open, flowers } = this;
    if (!this.rules.windRepeats) this.winds &= ~(1 << wind);
    // The cells of this row that get at least one seed, and at least two.
    let once = 0;
    let twice = 0;
    for (let step = 0; step < size; step++) {
      const y = down < 0 ? size - 1 - step : step;
      const sources = flowers[y];
      if (down === 0) {
        once = downwind(sources, open[y], across);
        twice = downwind(sources & once, open[y], across);
      } else {
        once = shifted(once, across) & open[y];
        twice = shifted(twice, across) & open[y];
      }
      this.land(y, once, this.rules.blooms ? twice | (once & ~this.bare[y]) : 0);
      twice |= once & sources;
      once |= sources;
    }
  }

  private land(y: number, covered: number, flowering: number): void {
    this.bareCount -= countBits(this.bare[y] & covered);
    this.bare[y] &= ~covered;
    this.flowers[y] |= flowering;
  }
}

function rowsWith(meadow: Meadow, ground: Ground): Int32Array {
  return Int32Array.from(toRows(meadow), (row) =>
    [...row].reduce((bits, each, x) => (each === ground ? bits | (1 << x) : bits), 0),
  );
}

function shifted(row: number, across: number): number {
  return across < 0 ? row >> -across : row << across;
}

/** The cells that seeds reach along their own row. Each pass doubles the distance flown. */
function downwind(sources: number, open: number, across: number): number {
  if (sources === 0) return 0;
  let reached = sources;
  let clear = open;
  for (let stride = across; stride !== 16 * across; stride *= 2) {
    reached |= shifted(reached, stride) & clear;
    clear &= shifted(clear, stride);
  }
  return shifted(reached, across) & open;
}

function countBits(row: number): number {
  const pairs = row - ((row >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 31;
}

function nthBit(row: number, skip: number): number {
  let rest = row;
  for (let skipped = 0; skipped < skip; skipped++) rest &= rest - 1;
  return 31 - Math.clz32(rest & -rest);
}

function pushBits(codes: Code[], row: number, first: Code): Code[] {
  for (let rest = row; rest !== 0; rest &= rest - 1) codes.push(first + nthBit(rest, 0));
  return codes;
}
