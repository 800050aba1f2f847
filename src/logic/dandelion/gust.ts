import { type Cell, cellAt, type Direction, isInside, STEPS } from '../grid.ts';
import { BARE, FLOWER, type Ground, type Meadow, OBSTACLE, SEED } from './meadow.ts';
import { MODES } from './modes.ts';

/** One seed that changes a cell, or that an obstacle stops. */
export interface Flight {
  readonly from: Cell;
  readonly to: Cell;
  readonly distance: number;
  readonly result: 'seeded' | 'bloomed' | 'blocked';
}

export interface Gust<Sign = Ground> {
  /** Shortest first, which is the order they land in. */
  readonly flights: Flight[];
  readonly ground: Sign[];
}

/** What a gust would do, whoever's turn it is. */
export function gustOf({ ground, setup }: Meadow, direction: Direction): Gust {
  return spread(ground, setup.size, direction, MODES[setup.mode].blooms);
}

/** A gust over any square of signs, in reading order. Seeds fly over a sign that is no `Ground`. */
export function spread<Sign extends string>(
  before: readonly Sign[],
  size: number,
  direction: Direction,
  blooms: boolean,
): Gust<Sign> {
  const ground = [...before];
  const flights: Flight[] = [];
  const step = STEPS[direction];
  let flying = [...before.keys()].filter((index) => before[index] === FLOWER);
  for (let distance = 1; flying.length > 0; distance++) {
    flying = flying.filter((from) => {
      const x = (from % size) + step.x * distance;
      const y = Math.floor(from / size) + step.y * distance;
      if (!isInside({ x, y }, size)) return false;
      const to = y * size + x;
      const result = landingOn(ground[to], blooms);
      if (result) flights.push({ from: cellAt(from, size), to: cellAt(to, size), distance, result });
      if (result === 'seeded') ground[to] = SEED as Sign;
      if (result === 'bloomed') ground[to] = FLOWER as Sign;
      return result !== 'blocked';
    });
  }
  return { flights, ground };
}

function landingOn(sign: string, blooms: boolean): Flight['result'] | null {
  if (sign === OBSTACLE) return 'blocked';
  if (sign === BARE) return 'seeded';
  return sign === SEED && blooms ? 'bloomed' : null;
}
