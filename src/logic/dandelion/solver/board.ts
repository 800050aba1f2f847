import { DIRECTIONS, indexOf, isDirection } from '../../grid.ts';
import { type Meadow, type Move, windsLeft } from '../meadow.ts';
import { type Goal, type Side, WINNERS } from '../modes.ts';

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

export const LONGEST_GAME = 2 * DIRECTIONS.length;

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

export function isWindsTurn(header: number): boolean {
  return (header & ONE_MOVE) !== 0;
}

export function flowersLeft(header: number, rounds: number): number {
  const movesMade = header >> 8;
  return rounds - ((movesMade + 1) >> 1);
}

/** Who wins, where the number of bare cells is enough to tell. */
export function winnerByCount(goal: Goal, header: number, rounds: number, bare: number): Side | null {
  const plantsNext = !isWindsTurn(header);
  if (bare === 0) return WINNERS[goal][plantsNext ? 'gust-filled' : 'flower-filled'];
  const flowers = flowersLeft(header, rounds);
  if (flowers === 0 && plantsNext) return WINNERS[goal]['out-of-rounds'];
  if (goal !== 'last-cell') return bare <= flowers ? WINNERS[goal]['flower-filled'] : null;
  if (bare === 1 && plantsNext) return 'dandelion';
  return flowers === (plantsNext ? 1 : 0) ? 'wind' : null;
}

/** The move with the lowest cost is tried first. */
export function ranked(move: number, cost: number): number {
  return (cost << 8) | move;
}

export function packMove(move: Move, size: number): number {
  return isDirection(move) ? DIRECTIONS.indexOf(move) : indexOf(move, size);
}
