import { type Day, weekdayOf } from '../calendar.ts';
import { BARE } from '../dandelion/meadow.ts';
import { createRandom } from '../random.ts';
import { BEDS } from './beds.ts';
import type { Design } from './design.ts';
import { type Recipe, tryGarden } from './generate.ts';
import { yieldsToGreed } from './quality.ts';

interface Weekday {
  /** The least and most cells in its bed. */
  readonly cells: readonly [number, number];
  readonly recipes: readonly Recipe[];
}

/** Monday to Sunday. */
const WEEK: readonly Weekday[] = [
  { cells: [7, 12], recipes: [{ gusts: 3, footholds: [2, 3] }] },
  { cells: [9, 14], recipes: [{ gusts: 3, rocks: 1, footholds: [2, 3] }] },
  { cells: [10, 15], recipes: [{ gusts: 3, picnics: 1, footholds: [1, 2] }] },
  { cells: [12, 18], recipes: [{ gusts: 3, blooms: true, footholds: [1, 2] }] },
  { cells: [12, 16], recipes: [{ gusts: 4, goal: 'last-cell', footholds: [2, 3] }] },
  {
    cells: [12, 16],
    recipes: [
      { gusts: 4, picnics: 1, footholds: [2, 3] },
      { gusts: 4, picnics: 1, blooms: true, footholds: [2, 3] },
    ],
  },
  { cells: [7, 12], recipes: [{ gusts: 3, unsure: 1, footholds: [1, 2] }] },
];

/** A bed keeps its turn this long, so that those with few puzzles in them are seen too. */
const TRIES_A_BED = 150;

/** The same garden for everyone on a date. It has one answer, which covering the most at each turn misses. */
export function dailyGarden(day: Day): Design {
  const { cells, recipes } = WEEK[weekdayOf(day)];
  const random = createRandom('daily garden', day);
  const recipe = random.pick(recipes);
  const beds = Object.values(BEDS).filter((rows) => {
    const { length } = [...rows.join('')].filter((sign) => sign === BARE);
    return length >= cells[0] && length <= cells[1];
  });
  for (;;) {
    const drawn = random.pick(beds);
    const bed = random.below(2) ? drawn : drawn.map((row) => [...row].reverse().join(''));
    for (let tries = 0; tries < TRIES_A_BED; tries++) {
      const design = tryGarden(bed, recipe, random);
      if (design && !yieldsToGreed(design)) return design;
    }
  }
}
