import { gustOf } from '../../logic/dandelion/gust.ts';
import {
  cellsWith,
  FLOWER,
  groundAt,
  type Meadow,
  type Move,
  OBSTACLE,
} from '../../logic/dandelion/meadow.ts';
import { lastCells } from '../../logic/dandelion/narration.ts';
import { type Cell, DIRECTIONS, type Direction, isCell, isDirection, ray } from '../../logic/grid.ts';
import type { Display, Marking } from '../../play/dandelion/display.ts';
import { type Reach, sureIn } from '../../play/dandelion/reach.ts';
import { type Mark, marksOn } from '../shared/marks.ts';

/** With more flowers than this, an arrow on each would hide the board. */
const MOST_ARROWS = 12;
const CORNER = { toward: { direction: 'NW', distance: 0.38 }, isUpright: true } as const;

/** All that is laid over the position, from the bottom up. */
export function marksFor(display: Display, reach: Reach | null): Mark[] {
  const { meadow, marking, tense } = display;
  const sure = sureIn(display);
  const { cells = [], winds = [], hasTrail, better = [], wrong, played } = marking;
  // On an imagined board the marked move has been made.
  const toCome = tense === 'imagined' ? [] : movesToCome(meadow, marking, reach);
  if (reach?.kind === 'wind') return [...keyCells(reach.cells), ...arrowsOn(reach.cells, reach.wind)];
  return [
    ...toCome,
    ...(reach?.kind === 'gust' ? gustPreview(meadow, reach.wind) : []),
    ...(reach?.kind === 'flower' ? flowerPreview(reach, sure) : sureMarks(sure)),
    ...(hasTrail ? trailTo(meadow, cells[0], winds[0]) : []),
    ...keyCells(cells.filter((cell) => !better.includes(cell))),
    ...bestMoves(better),
    ...marksOn([wrong].filter(isCell), { art: 'markWrong', size: 0.42, atLeast: 1, ...CORNER }),
    ...marksOn([played].filter(isCell), { art: 'markNote', size: 1, atLeast: 2 }),
  ];
}

function movesToCome(meadow: Meadow, { better = [], wrong, played }: Marking, reach: Reach | null): Mark[] {
  const gust = reach ? undefined : (better[0] ?? played);
  return [
    ...(isDirection(gust) ? gustPreview(meadow, gust) : []),
    ...(isDirection(wrong) && !reach ? wrongGust(meadow, wrong) : []),
    ...[wrong, played].filter(isCell).map(flowerToCome),
  ];
}

/** Which way a gust would blow, where its seeds would land, and what would bloom. */
function gustPreview(meadow: Meadow, direction: Direction): Mark[] {
  const flowers = cellsWith(meadow, FLOWER);
  const landings = [...landingsOf(meadow, direction)].flatMap(([cell, result]): Mark[] => [
    { art: 'markLanding', cell },
    { art: result === 'bloomed' ? 'flower' : 'seed', cell, size: 0.5, alpha: 0.85, pulses: true },
  ]);
  const arrow = { art: 'arrow', size: 0.3, atLeast: 0.7, toward: { direction, distance: 0.48 } } as const;
  return [...landings, ...marksOn(flowers.length > MOST_ARROWS ? [] : flowers, arrow)];
}

/** Crosses keep to a corner, so that a better gust's seed can share the cell. */
function wrongGust(meadow: Meadow, direction: Direction): Mark[] {
  return marksOn([...landingsOf(meadow, direction).keys()], { art: 'markWrong', size: 0.38, ...CORNER });
}

function landingsOf(meadow: Meadow, direction: Direction): Map<Cell, string> {
  const landed = gustOf(meadow, direction).flights.filter(({ result }) => result !== 'blocked');
  return new Map(landed.map(({ to, result }) => [to, result]));
}

function flowerToCome(cell: Cell): Mark {
  return { art: 'flower', cell, size: 0.62, alpha: 0.7, pulses: true };
}

/** The flower's reach is lit. A bare cell has an arrow if only one wind reaches it, or a sprout if it will fill. */
function flowerPreview(
  { cell, seeds, alone, sure }: Extract<Reach, { kind: 'flower' }>,
  sureAlready: readonly Cell[],
): Mark[] {
  const sprouts = new Set([...sure, ...sureAlready].filter((each) => each !== cell));
  const inDoubt = (cells: readonly Cell[]): Cell[] => cells.filter((each) => !sprouts.has(each));
  return [
    ...marksOn(seeds, { art: 'markReach' }),
    ...alone.flatMap(({ wind, cells }) => arrowsOn(inDoubt(cells), wind)),
    ...sureMarks([...sprouts]),
    flowerToCome(cell),
  ];
}

/** The way that a seed would come, from the edge or a rock. */
function trailTo(meadow: Meadow, cell: Cell, direction: Direction): Mark[] {
  const upwind = ray(cell, DIRECTIONS[(DIRECTIONS.indexOf(direction) + 4) % 8], meadow.setup.size);
  const rock = upwind.findIndex((each) => groundAt(meadow, each) === OBSTACLE);
  const toward = { direction, distance: 0.3 };
  return marksOn(rock < 0 ? upwind : upwind.slice(0, rock), {
    art: 'arrowGold',
    size: 0.4,
    atLeast: 0.8,
    toward,
    pulses: true,
  });
}

function arrowsOn(cells: readonly Cell[], direction: Direction): Mark[] {
  return marksOn(cells, { art: 'markAlone', size: 0.34, atLeast: 0.7, toward: { direction, distance: 0 } });
}

function sureMarks(cells: readonly Cell[]): Mark[] {
  return marksOn(cells, {
    art: 'markSure',
    size: 0.3,
    atLeast: 0.6,
    toward: { direction: 'SW', distance: 0.36 },
    isUpright: true,
  });
}

/** One cell gets a bold ring. The more there are, the quieter each is. */
function keyCells(cells: readonly Cell[]): Mark[] {
  if (cells.length === 1) return marksOn(cells, { art: 'markKey', size: 0.92, atLeast: 2.2, pulses: true });
  return marksOn(cells, { art: 'markKey', size: cells.length > 5 ? 0.5 : 0.68 });
}

/** Stars on the cells among these moves. */
function bestMoves(moves: readonly Move[]): Mark[] {
  return marksOn(moves.filter(isCell), { art: 'markBest', size: 1.02, atLeast: 2.4, pulses: true });
}

/** A star on the one cell that decided a finished game, or rings if there were several. */
export function decidingMarks(meadow: Meadow): Mark[] {
  const cells = lastCells(meadow);
  return cells.length === 1 ? bestMoves(cells) : keyCells(cells);
}
