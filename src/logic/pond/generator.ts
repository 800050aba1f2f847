import { CARDINALS, type Cardinal, cellAt } from '../grid.ts';
import { createRandom } from '../random.ts';
import { REACH, recipeOf } from './levels.ts';
import { inReadingOrder, type Position } from './pond.ts';
import { chartOf, landings, type Spot, waterWith } from './water.ts';

export interface Layout extends Position {
  readonly route: readonly Cardinal[];
}

/** Walks a route from its last pad back to the frog. */
export function layoutOf(seed: string, level: number): Layout {
  const { size, pads } = recipeOf(level);
  const chart = chartOf(size, REACH);
  const random = createRandom('pond', seed, level);
  const grow = (walk: Spot[]): Spot[] | null => {
    if (walk.length === pads) return walk;
    for (const spot of random.shuffled(chart.near[walk[0]])) {
      const fits = !walk.includes(spot) && landings(waterWith(chart, walk), spot).includes(walk[0]);
      const grown = fits && grow([spot, ...walk]);
      if (grown) return grown;
    }
    return null;
  };
  const walk = grow([random.below(size * size)]) as Spot[];
  const [frog, ...rest] = walk.map((spot) => cellAt(spot, size));
  const route = walk
    .slice(1)
    .map((to, index) => CARDINALS[chart.lines[walk[index]].findIndex((line) => line.includes(to))]);
  return { size, reach: REACH, frog, pads: inReadingOrder(rest, size), route };
}
