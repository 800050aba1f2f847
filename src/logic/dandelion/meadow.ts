import { allCells, type Cell, cellAt, type Direction, indexOf } from '../grid.ts';
import { type Ending, MODES, type Side } from './modes.ts';
import { resolveSetup, type Setup, type SetupOptions } from './setup.ts';

export const BARE = '.';
export const SEED = 's';
export const FLOWER = 'F';
export const OBSTACLE = '#';
export const GROUNDS = [BARE, SEED, FLOWER, OBSTACLE] as const;
export type Ground = (typeof GROUNDS)[number];

/** A cell (`c3`) or a direction (`NE`). */
export type Move = string;

/** A cell's place in reading order. */
export type CellIndex = number;

export interface Meadow {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  /** Every cell, in reading order. */
  readonly ground: readonly Ground[];
  readonly turn: Side;
  /** Set in every finished game. Where a score is kept, it says only whether the goal was met. */
  readonly winner: Side | null;
  readonly ending: Ending | null;
}

export function start(options: SetupOptions): Meadow {
  const setup = resolveSetup(options);
  const ground = allCells(setup.size).map((cell) => (setup.obstacles.includes(cell) ? OBSTACLE : BARE));
  return { setup, moves: [], ground, turn: 'dandelion', winner: null, ending: null };
}

export function groundAt({ ground, setup }: Meadow, cell: Cell): Ground {
  return ground[indexOf(cell, setup.size)];
}

export function placesWith({ ground }: Meadow, sign: Ground, other = sign): CellIndex[] {
  const places: CellIndex[] = [];
  for (let place = 0; place < ground.length; place++)
    if (ground[place] === sign || ground[place] === other) places.push(place);
  return places;
}

export function cellsAt(places: readonly CellIndex[], { setup }: Meadow): Cell[] {
  return places.map((place) => cellAt(place, setup.size));
}

export function cellsWith(meadow: Meadow, sign: Ground, other?: Ground): Cell[] {
  return cellsAt(placesWith(meadow, sign, other), meadow);
}

export function countOf(meadow: Meadow, sign: Ground): number {
  return placesWith(meadow, sign).length;
}

/** The directions that Wind may still pick. */
export function windsLeft(meadow: Meadow): Direction[] {
  const { setup, moves } = meadow;
  const { directions, windRepeats } = MODES[setup.mode];
  return directions.filter((direction) => windRepeats || !moves.includes(direction));
}

/** The round being played, from 1; in a finished game, the round it ended in. */
export function roundOf(meadow: Meadow): number {
  return Math.ceil((meadow.moves.length + (meadow.winner ? 0 : 1)) / 2);
}

export function flowersToCome({ setup, moves, winner }: Meadow): number {
  return winner ? 0 : MODES[setup.mode].rounds - Math.ceil(moves.length / 2);
}

export function gustsToCome({ setup, moves, winner }: Meadow): number {
  return winner ? 0 : MODES[setup.mode].rounds - Math.floor(moves.length / 2);
}

export function toRows(meadow: Meadow): string[] {
  const { size } = meadow.setup;
  return Array.from({ length: size }, (_, row) => meadow.ground.slice(row * size, (row + 1) * size).join(''));
}

/** The score if play stopped here: the cells covered between partners, and otherwise those left bare. */
export function scoreOf(meadow: Meadow): number {
  const bare = countOf(meadow, BARE);
  return MODES[meadow.setup.mode].isAlone ? meadow.ground.length - bare : bare;
}

/** Whose turn it is after these moves. */
export function sideAfter(moves: readonly Move[]): Side {
  return moves.length % 2 === 0 ? 'dandelion' : 'wind';
}
