import { countBits, lowestBit } from '../../bits.ts';
import { cellAt, DIRECTIONS } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { BARE, type Meadow, type Move, SEED } from '../meadow.ts';
import { type Ending, MODES, type ModeRules, type Side, WINNERS } from '../modes.ts';
import { LOW_BYTE } from '../solver/board.ts';
import { Rows, shifted, WIND_STEPS } from '../solver/rows.ts';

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
  private winds = 0;
  private at = 0;
  private readonly rules: ModeRules;
  private readonly rows: Rows;
  private readonly bare: Int32Array;
  private readonly bareAtFirst: Int32Array;
  /** By the set of winds left, the cells that one of them can blow into. */
  private readonly exposures: (Int32Array | undefined)[] = Array(LOW_BYTE + 1);

  constructor(private readonly meadow: Meadow) {
    this.rules = MODES[meadow.setup.mode];
    const rows = new Rows(meadow);
    this.bare = new Int32Array(rows.size);
    this.bareAtFirst = this.bare.map((_, row) => rows.bareIn(0, row));
    // `Rows` makes its seeds bloom, so in the other modes it is told only of the flowers.
    const unseeded = meadow.ground.map((ground) => (ground === SEED ? BARE : ground));
    this.rows = this.rules.blooms ? rows : new Rows({ ...meadow, ground: unseeded });
    this.reset();
  }

  get winner(): Side | null {
    return this.ending && WINNERS[this.meadow.setup.goal][this.ending];
  }

  /** Back to the meadow that it was made from. */
  reset(): void {
    const { meadow, bare, bareAtFirst } = this;
    this.bareCount = 0;
    for (let row = 0; row < bare.length; row++) {
      bare[row] = bareAtFirst[row];
      this.bareCount += countBits(bare[row]);
    }
    this.at = 0;
    this.winds = this.rows.stack[0] & LOW_BYTE;
    this.turn = meadow.turn;
    this.ending = meadow.ending;
    this.movesMade = meadow.moves.length;
  }

  codes(): Code[] {
    const { rows, bare } = this;
    if (this.turn === 'wind') return codesIn([this.winds]);
    return codesIn(this.rules.plantsOnSeeds ? bare.map((_, row) => rows.bareIn(this.at, row)) : bare);
  }

  moveOf(code: Code): Move {
    return this.turn === 'wind' ? DIRECTIONS[code] : cellAt(code, this.rows.size);
  }

  /** Any wind that is left, or any bare cell. In last cell, the sheltered ones are saved for last. */
  randomCode(random: Random): Code {
    if (this.turn === 'wind') return nthBit(this.winds, random.below(countBits(this.winds)));
    const wanted = this.meadow.setup.goal === 'last-cell' ? this.exposed() : this.bare;
    return this.randomCellIn(wanted, random) ?? this.randomCellIn(this.bare, random) ?? 0;
  }

  play(code: Code): void {
    const planting = this.turn === 'dandelion';
    if (planting) this.plant(code);
    else this.blow(code);
    this.turn = planting ? 'wind' : 'dandelion';
    this.movesMade++;
    if (this.bareCount === 0) this.ending = planting ? 'flower-filled' : 'gust-filled';
    else if (this.movesMade === 2 * this.rules.rounds) this.ending = 'out-of-rounds';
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

  private plant(cell: Code): void {
    const { rows } = this;
    rows.plant(this.at, cell);
    this.at += rows.words;
    this.fill(Math.floor(cell / rows.size), 1 << (cell % rows.size));
  }

  private blow(wind: Code): void {
    const { rows, rules } = this;
    if (!rules.windRepeats) this.winds ^= 1 << wind;
    if (rules.blooms) {
      rows.blow(this.at, wind);
      this.at += rows.words;
    } else {
      rows.sweep(this.at, wind);
    }
    for (let row = 0; row < rows.size; row++) this.fill(row, rows.once[row]);
  }

  private fill(row: number, cells: number): void {
    this.bareCount -= countBits(this.bare[row] & cells);
    this.bare[row] &= ~cells;
  }

  private randomCellIn(wanted: Int32Array, random: Random): Code | null {
    const { bare } = this;
    let count = 0;
    for (let row = 0; row < bare.length; row++) count += countBits(bare[row] & wanted[row]);
    if (count === 0) return null;
    for (let row = 0, skip = random.below(count); ; row++) {
      const cells = bare[row] & wanted[row];
      if (skip < countBits(cells)) return row * bare.length + nthBit(cells, skip);
      skip -= countBits(cells);
    }
  }

  private exposed(): Int32Array {
    const { winds, exposures } = this;
    const exposed = exposures[winds] ?? exposedTo(winds, this.rows.soil);
    exposures[winds] = exposed;
    return exposed;
  }
}

function exposedTo(winds: number, soil: Int32Array): Int32Array {
  const steps = codesIn([winds]).map((wind) => WIND_STEPS[wind]);
  return soil.map((_, row) => steps.reduce((cells, { x, y }) => cells | shifted(soil[row - y] ?? 0, x), 0));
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
