import { allCells, type Cell, type Direction, indexOf } from '../grid.ts';
import { type Ending, MODES, type Side } from './modes.ts';
import { resolveSetup, type Setup, type SetupOptions } from './setup.ts';

export const BARE = '.';
export const SEED = 's';
export const FLOWER = 'F';
export const OBSTACLE = '#';
export type Ground = typeof BARE | typeof SEED | typeof FLOWER | typeof OBSTACLE;

/** A cell (`c3`) or a direction (`NE`). */
export type Move = string;

export interface Meadow {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  /** Every cell, in reading order. */
  readonly ground: readonly Ground[];
  readonly turn: Side;
  readonly winner: Side | null;
  readonly ending: Ending | null;
}

export function start(options: SetupOptions): Meadow {
  const setup = resolveSetup(options);
  const ground = allCells(setup.size).map((cell) => (setup.obstacles.includes(cell) ? OBSTACLE : BARE));
  return { setup, moves: [], ground, turn: 'dandelion', winner: null, ending: null };
}

export function groundAt(meadow: Meadow, cell: Cell): Ground {
  return meadow.ground[indexOf(cell, meadow.setup.size)];
}

export function cellsWith(meadow: Meadow, ground: Ground): Cell[] {
  return allCells(meadow.setup.size).filter((_, index) => meadow.ground[index] === ground);
}

/** The directions that Wind may still pick. */
export function windsLeft({ setup, moves }: Meadow): Direction[] {
  const { directions, windRepeats } = MODES[setup.mode];
  return directions.filter((direction) => windRepeats || !moves.includes(direction));
}

/** The round being played, from 1; in a finished game, the round it ended in. */
export function roundOf({ moves, winner }: Meadow): number {
  return Math.ceil((moves.length + (winner ? 0 : 1)) / 2);
}

export function toRows({ ground, setup: { size } }: Meadow): string[] {
  return Array.from({ length: size }, (_, row) => ground.slice(row * size, (row + 1) * size).join(''));
}
