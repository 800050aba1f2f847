import { DIRECTIONS, indexOf, isDirection } from '../../grid.ts';
import { type Meadow, type Move, windsLeft } from '../meadow.ts';
import { MODES, type ModeRules, type Side, WINNERS } from '../modes.ts';
import type { Setup } from '../setup.ts';

/** A mode's row of rules and its goal's row of winners: all that a board knows of either. */
export interface Terms extends ModeRules {
  readonly cells: number;
  readonly hasRocks: boolean;
  readonly byFlower: Side;
  readonly byGust: Side;
  readonly byRounds: Side;
}

export function termsOf({ mode, size, goal, obstacles }: Setup): Terms {
  const { 'flower-filled': byFlower, 'gust-filled': byGust, 'out-of-rounds': byRounds } = WINNERS[goal];
  return { ...MODES[mode], cells: size * size, hasRocks: obstacles.length > 0, byFlower, byGust, byRounds };
}

/** Whether Dandelion wins just when the board fills, however it does. */
export function isCovering({ byFlower, byGust, byRounds }: Terms): boolean {
  return byFlower === 'dandelion' && byGust === 'dandelion' && byRounds === 'wind';
}

const LONGEST_GAME = 2 * DIRECTIONS.length;

/** Holds a move in the low byte of a ranked move, and the winds left in the low byte of a header. */
export const LOW_BYTE = 0xff;

/** Added to a header by each move. */
const ONE_MOVE = 0x100;

/**
 * A mode's rules on packed positions. A position is `words` whole numbers that start at `at` in
 * `stack`, the first being its header. A move is a cell's index or a direction's.
 */
export abstract class Board {
  /** The position that the board was made from, and room for every move after it. */
  readonly stack: Int32Array;
  protected readonly terms: Terms;
  private readonly lists: Int32Array[] = [];

  constructor(
    meadow: Meadow,
    readonly words: number,
  ) {
    const winds = windsLeft(meadow).reduce((mask, wind) => mask | (1 << DIRECTIONS.indexOf(wind)), 0);
    this.terms = termsOf(meadow.setup);
    this.stack = new Int32Array(words * (LONGEST_GAME + 1));
    this.stack[0] = meadow.moves.length * ONE_MOVE + winds;
  }

  /** Who wins with best play, if the game is over or a bound proves it. */
  abstract winner(at: number): Side | null;
  /** These write the position after the move straight after this one, but for its header. */
  protected abstract plant(at: number, cell: number): void;
  protected abstract blow(at: number, wind: number): void;
  /** These write the moves worth trying, each `ranked`, and say how many there are. */
  protected abstract listFlowers(at: number, list: Int32Array): number;
  protected abstract listGusts(at: number, list: Int32Array): number;
  /** Whether `move` must lose if the first `count` of the `others` do. */
  isOutdone?(at: number, move: number, others: Int32Array, count: number): boolean;

  /** Gives where the position after the move starts. */
  play(at: number, move: number): number {
    const isGust = this.isWindsTurn(at);
    if (isGust) this.blow(at, move);
    else this.plant(at, move);
    const spent = isGust && !this.terms.windRepeats ? 1 << move : 0;
    this.stack[at + this.words] = this.stack[at] + ONE_MOVE - spent;
    return at + this.words;
  }

  listMoves(at: number, list: Int32Array): number {
    return this.isWindsTurn(at) ? this.listGusts(at, list) : this.listFlowers(at, list);
  }

  /** Room for `listMoves` to write in, which no deeper position uses. */
  listAt(at: number): Int32Array {
    this.lists[at] ??= new Int32Array(this.terms.cells);
    return this.lists[at];
  }

  isWindsTurn(at: number): boolean {
    return (this.stack[at] & ONE_MOVE) !== 0;
  }

  /** A bit for each wind left. */
  windsAt(at: number): number {
    return this.stack[at] & LOW_BYTE;
  }

  protected flowersLeft(at: number): number {
    const movesMade = this.stack[at] >> 8;
    return this.terms.rounds - ((movesMade + 1) >> 1);
  }

  /** Who wins, where the number of bare cells is enough to tell. */
  protected winnerByCount(at: number, bare: number): Side | null {
    const { byFlower, byGust, byRounds, plantsOnSeeds } = this.terms;
    const plantsNext = !this.isWindsTurn(at);
    if (bare === 0) return plantsNext ? byGust : byFlower;
    const flowers = this.flowersLeft(at);
    if (flowers === 0 && plantsNext) return byRounds;
    // Dandelion plants on bare cells if that wins, or if it must.
    const plantsOnBare = byFlower === 'dandelion' || !plantsOnSeeds;
    if (plantsOnBare && byFlower === byGust && bare <= flowers) return byFlower;
    if (bare === 1 && plantsNext) return plantsOnBare ? byFlower : null;
    const noFlowerCanFill = flowers === (plantsNext ? 1 : 0);
    return noFlowerCanFill && byGust === byRounds ? byGust : null;
  }
}

/** The move with the lowest cost is tried first. */
export function ranked(move: number, cost: number): number {
  return (cost << 8) | move;
}

export function packMove(move: Move, size: number): number {
  return isDirection(move) ? DIRECTIONS.indexOf(move) : indexOf(move, size);
}
