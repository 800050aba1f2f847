import { type Flight, spread } from '../dandelion/gust.ts';
import { BARE, FLOWER, OBSTACLE, SEED } from '../dandelion/meadow.ts';
import {
  allCells,
  type Cell,
  type Direction,
  indexOf,
  isCell,
  isDirection,
  isInside,
  pointOf,
} from '../grid.ts';
import { type Outcome, refuse } from '../outcome.ts';
import { listOf, type PlainKey, say } from '../say.ts';
import { quoted } from '../words.ts';
import { type Design, LAWN, PICNIC, SNEEZE, windsOf } from './design.ts';

export type Ending = 'flower-filled' | 'gust-filled' | 'out-of-gusts' | 'picnic';

export interface Garden {
  readonly design: Required<Design>;
  /** A cell, then the gust that followed it, and so on. */
  readonly moves: readonly string[];
  /** Every cell's sign, in reading order. */
  readonly ground: readonly string[];
  readonly status: 'playing' | 'won' | 'lost';
  readonly ending: Ending | null;
}

export interface Blown {
  readonly direction: Direction;
  readonly flights: readonly Flight[];
  /** The seeds that reached a picnic. */
  readonly strays: readonly Flight[];
}

export type GardenEvent =
  | { readonly type: 'planted'; readonly cell: Cell }
  | ({ readonly type: 'blew' } & Blown)
  | { readonly type: 'ended'; readonly ending: Ending };

const WINS: Record<Garden['design']['goal'], readonly Ending[]> = {
  cover: ['flower-filled', 'gust-filled'],
  'last-cell': ['flower-filled'],
};

const NOT_BARE: Readonly<Record<string, PlainKey>> = {
  [SEED]: 'garden.onSeed',
  [FLOWER]: 'garden.onFlower',
  [OBSTACLE]: 'garden.onRock',
  [LAWN]: 'garden.onLawn',
  [PICNIC]: 'garden.onPicnic',
};

export function start({ rows, forecast, blooms = false, goal = 'cover' }: Design): Garden {
  const design = { rows: [...rows], forecast: [...forecast], blooms, goal };
  return { design, moves: [], ground: [...rows.join('')], status: 'playing', ending: null };
}

export function play(garden: Garden, move: string): Outcome<Garden, GardenEvent> {
  if (garden.ending) return refuse(say('garden.over'));
  return isGustDue(garden) ? blow(garden, move) : plant(garden, move);
}

/** The position after moves that are known to be legal. */
export function after(garden: Garden, moves: readonly string[]): Garden {
  return moves.reduce((state, move) => {
    const outcome = play(state, move);
    if (!outcome.ok)
      throw new RangeError(`This garden cannot have the move ${quoted(move)}. ${outcome.reason}`);
    return outcome.state;
  }, garden);
}

export function replay(design: Design, moves: readonly string[]): Garden {
  return after(start(design), moves);
}

export function beforeLastMove({ design, moves }: Garden): Garden {
  return replay(design, moves.slice(0, -1));
}

export function toRows({ design, ground }: Garden): string[] {
  return design.rows.map(({ length }, row) => ground.slice(row * length, (row + 1) * length).join(''));
}

export const sizeOf = ({ design }: Garden): number => design.rows.length;
/** How many gusts have blown, which is the next one's place in the forecast. */
export const gustsBlown = ({ moves }: Garden): number => moves.length >> 1;
export const isGustDue = ({ moves }: Garden): boolean => moves.length % 2 === 1;

/** The gusts to come that can help. A win on the last cell comes before the last gust. */
export function usefulGusts(garden: Garden): string[] {
  const { forecast, goal } = garden.design;
  return forecast.slice(gustsBlown(garden), goal === 'last-cell' ? -1 : undefined);
}

export function cellsWith(garden: Garden, sign: string): Cell[] {
  return allCells(sizeOf(garden)).filter((_, index) => garden.ground[index] === sign);
}

/** The ground with one more flower, wherever that is. */
export function withFlower(garden: Garden, cell: Cell): string[] {
  return garden.ground.with(indexOf(cell, sizeOf(garden)), FLOWER);
}

/** What a gust does to any ground, whoever's turn it is. */
export function gustOn({ design, ground }: Garden, direction: Direction): Blown & Pick<Garden, 'ground'> {
  const size = design.rows.length;
  const gust = spread(ground, size, direction, design.blooms);
  if (!ground.includes(PICNIC)) return { ...gust, direction, strays: [] };
  // A picnic is reached exactly where a bare cell would be.
  const picnics = ground.map((sign) => (sign === PICNIC ? BARE : sign === BARE ? LAWN : sign));
  const strays = spread(picnics, size, direction, false).flights.filter(({ result }) => result === 'seeded');
  const spoilt = strays.map(({ to }) => indexOf(to, size));
  const signs = gust.ground.map((sign, index) => (spoilt.includes(index) ? SNEEZE : sign));
  return { direction, flights: gust.flights, strays, ground: signs };
}

function plant(garden: Garden, cell: string): Outcome<Garden, GardenEvent> {
  const size = sizeOf(garden);
  if (!isCell(cell) || !isInside(pointOf(cell), size)) {
    return refuse(say('garden.notACell', { last: allCells(size)[size * size - 1] }));
  }
  const sign = garden.ground[indexOf(cell, size)];
  if (sign !== BARE) return refuse(say(NOT_BARE[sign]));
  return advance(garden, cell, withFlower(garden, cell), { type: 'planted', cell });
}

function blow(garden: Garden, move: string): Outcome<Garden, GardenEvent> {
  const winds = windsOf(garden.design.forecast[gustsBlown(garden)]);
  if (!isDirection(move) || !winds.includes(move)) {
    return refuse(say('garden.gustDue', { winds: listOf(winds, 'or') }));
  }
  const { ground, ...blown } = gustOn(garden, move);
  return advance(garden, move, ground, { type: 'blew', ...blown });
}

function advance(
  { design, moves: earlier }: Garden,
  move: string,
  ground: readonly string[],
  event: GardenEvent,
): Outcome<Garden, GardenEvent> {
  const moves = [...earlier, move];
  const ending = endingOf(ground, event, moves.length === 2 * design.forecast.length);
  const status = !ending ? 'playing' : WINS[design.goal].includes(ending) ? 'won' : 'lost';
  const state: Garden = { design, moves, ground, status, ending };
  return { ok: true, state, events: ending ? [event, { type: 'ended', ending }] : [event] };
}

function endingOf(ground: readonly string[], { type }: GardenEvent, isLast: boolean): Ending | null {
  if (ground.includes(SNEEZE)) return 'picnic';
  if (!ground.includes(BARE)) return type === 'planted' ? 'flower-filled' : 'gust-filled';
  return isLast ? 'out-of-gusts' : null;
}
