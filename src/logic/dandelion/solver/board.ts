import { DIRECTIONS, indexOf, isDirection } from '../../grid.ts';
import { type Meadow, type Move, windsLeft } from '../meadow.ts';
import { MODES, type ModeRules, type Side, WINNERS } from '../modes.ts';
import type { Setup } from '../setup.ts';

/**
 * A mode's rules on packed positions. A position is `words` whole numbers that start at `at` in
 * `stack`, the first being its header. A move is a cell's index or a direction's.
 */
export interface Board {
  readonly words: number;
  /** The position that the board was made from, and room for every move after it. */
  readonly stack: Int32Array;
  /** Writes the position after the move straight after this one. */
  play(at: number, move: number): void;
  /** Who wins with best play, if the game is over or a bound proves it. */
  winner(at: number): Side | null;
  /** Writes the moves worth trying, each `ranked`, and says how many there are. */
  listMoves(at: number, list: Int32Array): number;
  /** Whether `move` must lose if `other` does. */
  isOutdone?(at: number, move: number, other: number): boolean;
}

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
export const ONE_MOVE = 0x100;

export function newStack(meadow: Meadow, words: number): Int32Array {
  const stack = new Int32Array(words * (LONGEST_GAME + 1));
  const winds = windsLeft(meadow).reduce((mask, wind) => mask | (1 << DIRECTIONS.indexOf(wind)), 0);
  stack[0] = meadow.moves.length * ONE_MOVE + winds;
  return stack;
}

/** A list for `listMoves` to write in, at each depth of a search. */
export function newLists(cells: number): Int32Array[] {
  return Array.from({ length: LONGEST_GAME }, () => new Int32Array(cells));
}

export function isWindsTurn(header: number): boolean {
  return (header & ONE_MOVE) !== 0;
}

export function flowersLeft(header: number, rounds: number): number {
  const movesMade = header >> 8;
  return rounds - ((movesMade + 1) >> 1);
}

/** Who wins, where the number of bare cells is enough to tell. */
export function winnerByCount(terms: Terms, header: number, bare: number): Side | null {
  const { byFlower, byGust, byRounds } = terms;
  const plantsNext = !isWindsTurn(header);
  if (bare === 0) return plantsNext ? byGust : byFlower;
  const flowers = flowersLeft(header, terms.rounds);
  if (flowers === 0 && plantsNext) return byRounds;
  // Dandelion plants on bare cells if that wins, or if it must.
  const plantsOnBare = byFlower === 'dandelion' || !terms.plantsOnSeeds;
  if (plantsOnBare && byFlower === byGust && bare <= flowers) return byFlower;
  if (bare === 1 && plantsNext) return plantsOnBare ? byFlower : null;
  const noFlowerCanFill = flowers === (plantsNext ? 1 : 0);
  return noFlowerCanFill && byGust === byRounds ? byGust : null;
}

/** The move with the lowest cost is tried first. */
export function ranked(move: number, cost: number): number {
  return (cost << 8) | move;
}

export function packMove(move: Move, size: number): number {
  return isDirection(move) ? DIRECTIONS.indexOf(move) : indexOf(move, size);
}
