import { createRandom } from '../../random.ts';
import { waterOf } from '../journey/index.ts';
import type { Layout } from '../pond.ts';
import { cellsHolding, kindsIn } from '../position.ts';
import { layoutFromRows, toRows } from '../rows.ts';
import { matters } from '../search/matters.ts';
import { studyOf } from '../setter/study.ts';
import { grow, type Plan, type RouteEnd } from './grow.ts';

// Links and saves depend on every number here.
const PLANS: readonly Plan[] = [
  { size: 6, hops: 15, depth: 4, pieces: {} },
  { size: 6, hops: 16, depth: 4, pieces: { current: 3, reeds: 2 } },
  { size: 6, hops: 16, depth: 5, pieces: { lotus: 3 } },
  { size: 6, hops: 16, depth: 5, pieces: { bud: 3 } },
  { size: 6, hops: 16, depth: 5, pieces: { turtle: 5 } },
  { size: 6, hops: 19, depth: 5, pieces: { current: 2, reeds: 1, lotus: 1, bud: 2, turtle: 3 } },
];
const TRIES = 30;
/** Random hops clear a pond at most once in this many tries. */
const LEAST_ODDS = 100;
/** Of the last water's five kinds, a pond holds at least this many. */
const ENOUGH_KINDS = 3;

/** A pond of a water with one route, or null if a fixed number of tries finds none. */
export function searchEndless(seed: string, water: number): Layout | null {
  const wanted = Math.min(waterOf(water).kinds.length, ENOUGH_KINDS);
  const isGood = ({ position }: RouteEnd): boolean => {
    const [rows, kinds] = [toRows(position), kindsIn(position)];
    return (
      (studyOf(rows.join(''))?.odds ?? 0) >= LEAST_ODDS &&
      kinds.length >= wanted &&
      kinds.every((kind) => matters(rows, cellsHolding(position, kind)))
    );
  };
  const random = createRandom('endless', seed, water);
  for (let tried = 0; tried < TRIES; tried++) {
    const end = grow(PLANS[water - 1], random).find(isGood);
    if (end) return { ...layoutFromRows(toRows(end.position)), route: end.route };
  }
  return null;
}
