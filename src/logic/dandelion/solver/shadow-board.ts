import { DIRECTIONS } from '../../grid.ts';
import { BARE, FLOWER, type Meadow } from '../meadow.ts';
import { type Ending, MODES, type ModeRules, type Side, WINNERS } from '../modes.ts';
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
import { indexesOf, packCells, reachIndex, reachOn } from './reach.ts';

const BARES = 1;
const SHADOWS = 2;

/**
 * Basic and Normal. A flower matters only through the bare cells downwind of it, so a position
 * is the bare cells and each wind's shadow: those of them that it would seed.
 */
export class ShadowBoard implements Board {
  readonly words = SHADOWS + DIRECTIONS.length;
  readonly stack: Int32Array;
  private readonly reach: Int32Array;
  private readonly rules: ModeRules;
  private readonly winners: Readonly<Record<Ending, Side>>;
  private readonly keepsGap: boolean;

  constructor(meadow: Meadow) {
    this.reach = reachOn(meadow.setup.size).low;
    this.rules = MODES[meadow.setup.mode];
    this.winners = WINNERS[meadow.setup.goal];
    this.keepsGap = meadow.setup.goal === 'keep-a-gap';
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
    const header = this.stack[at];
    const bare = countBits(this.stack[at + BARES]);
    if (bare === 0) return this.winners[isWindsTurn(header) ? 'flower-filled' : 'gust-filled'];
    const flowers = flowersLeft(header, this.rules.rounds);
    if (this.keepsGap) {
      if (bare <= flowers) return 'wind';
      return flowers === 0 && !isWindsTurn(header) ? 'dandelion' : null;
    }
    return flowers === 0 ? 'wind' : null;
  }

  listMoves(at: number, list: Int32Array): number {
    const { stack, reach } = this;
    const winds = stack[at] & LOW_BYTE;
    const bare = stack[at + BARES];
    const sign = this.keepsGap ? -1 : 1;
    let count = 0;
    if (isWindsTurn(stack[at])) {
      for (let rest = winds; rest; rest &= rest - 1) {
        const wind = lowestBit(rest);
        const shadow = stack[at + SHADOWS + wind];
        list[count++] = ranked(wind, shadow === bare ? -99 : sign * countBits(shadow));
      }
      return count;
    }
    let shaded = 0;
    for (let wind = 0; wind < DIRECTIONS.length; wind++) shaded |= stack[at + SHADOWS + wind];
    for (let rest = bare; rest; rest &= rest - 1) {
      const cell = lowestBit(rest);
      list[count++] = ranked(cell, sign * countBits(bare & ~shaded & ~reach[reachIndex(cell, winds)]));
    }
    return count;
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
    if (!this.rules.windRepeats) stack[next] ^= 1 << blown;
    stack[next + BARES] = bare;
    for (let wind = 0; wind < DIRECTIONS.length; wind++) {
      stack[next + SHADOWS + wind] = stack[at + SHADOWS + wind] & bare;
    }
  }
}
