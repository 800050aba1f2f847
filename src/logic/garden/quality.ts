import { BARE, OBSTACLE } from '../dandelion/meadow.ts';
import { type Cell, type Direction, isInside, pointOf, STEPS } from '../grid.ts';
import { type Design, HAS, isUnsure, LAWN, PICNIC, windsOf } from './design.ts';
import {
  after,
  cellsWith,
  type Garden,
  gustOn,
  gustsBlown,
  isGustDue,
  sizeOf,
  start,
  usefulGusts,
  withFlower,
} from './rules.ts';
import { countWays, nextGust, winningLine, winningMoves } from './solver.ts';

/** One plan or, with unsure gusts, one winning first flower; and no flower to spare. */
export function hasOneAnswer(design: Design): boolean {
  const garden = start(design);
  const { forecast } = design;
  const answers = HAS.unsureGusts(design) ? winningMoves(garden).length : countWays(garden, 2);
  if (answers !== 1) return false;
  return forecast.length === 1 || countWays(start({ ...design, forecast: forecast.slice(0, -1) }), 1) === 0;
}

/** Whether the answer would change without any one rock, picnic or setting, and however Wind were tied down. */
export function needsItsPieces(design: Design): boolean {
  const { rows, forecast } = design;
  const plainer: Design[] = [
    ...(design.blooms ? [{ ...design, blooms: false }] : []),
    ...(design.goal === 'last-cell' ? [{ ...design, goal: 'cover' as const }] : []),
    ...[...rows.join('')].flatMap((sign, index) =>
      sign === OBSTACLE || sign === PICNIC ? [{ ...design, rows: withSign(rows, index, LAWN) }] : [],
    ),
    ...forecast.flatMap((gust, round) =>
      (isUnsure(gust) ? windsOf(gust) : []).map((wind) => ({
        ...design,
        forecast: forecast.map((each, index) => (index === round ? wind : each)),
      })),
    ),
  ];
  const answer = answerTo(design);
  return plainer.every((other) => answerTo(other) !== answer);
}

function answerTo(design: Design): string {
  const garden = start(design);
  if (HAS.unsureGusts(design) || countWays(garden, 2) !== 1) return winningMoves(garden).join();
  return winningLine(garden)[0];
}

export function withSign(rows: readonly string[], index: number, sign: string): string[] {
  return rows.map((row, y) =>
    [...row].map((old, x) => (y * rows.length + x === index ? sign : old)).join(''),
  );
}

/** The cells that would be left bare if one more flower went on `cell`, and the next `gusts` blew. */
function leftAfter(garden: Garden, cell: Cell, gusts: number): number {
  const round = gustsBlown(garden);
  let ground: readonly string[] = withFlower(garden, cell);
  for (const gust of garden.design.forecast.slice(round, round + gusts)) {
    for (const wind of windsOf(gust)) ground = gustOn({ ...garden, ground }, wind).ground;
  }
  return ground.filter((sign) => sign === BARE).length;
}

/** Whether always planting a flower that covers most can win, looking one gust ahead or to the end. */
export function yieldsToGreed(design: Design): boolean {
  const wins = (garden: Garden, gusts: number): boolean => {
    if (garden.ending) return garden.status === 'won';
    if (isGustDue(garden)) return wins(after(garden, [nextGust(garden)]), gusts);
    const cells = cellsWith(garden, BARE);
    const left = cells.map((cell) => leftAfter(garden, cell, gusts));
    const least = Math.min(...left);
    return cells.some((cell, index) => left[index] === least && wins(after(garden, [cell]), gusts));
  };
  return [1, design.forecast.length].some((gusts) => wins(start(design), gusts));
}

/** In how many ways a seed could reach `cell`: from each cell of the bed upwind of it, by each wind to come. */
export function sourcesOf(garden: Garden, cell: Cell): number {
  return countSources(garden, cell, windsToCome(garden));
}

function windsToCome(garden: Garden): Set<Direction> {
  return new Set(usefulGusts(garden).flatMap(windsOf));
}

function countSources(garden: Garden, cell: Cell, winds: ReadonlySet<Direction>): number {
  const size = sizeOf(garden);
  let sources = 0;
  for (const wind of winds) {
    const step = STEPS[wind];
    const { x, y } = pointOf(cell);
    for (
      let at = { x: x - step.x, y: y - step.y };
      isInside(at, size);
      at = { x: at.x - step.x, y: at.y - step.y }
    ) {
      const sign = garden.ground[at.y * size + at.x];
      if (sign === OBSTACLE) break;
      if (sign !== LAWN && sign !== PICNIC) sources++;
    }
  }
  return sources;
}

/** The cells that no seed can reach. Each must take a flower, which gives reasoning somewhere to start. */
export function footholdsOf(garden: Garden): Cell[] {
  const winds = windsToCome(garden);
  return cellsWith(garden, BARE).filter((cell) => countSources(garden, cell, winds) === 0);
}
