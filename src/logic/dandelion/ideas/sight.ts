import { type Cell, cellAt, DIRECTIONS, type Direction, indexOf, pointOf } from '../../grid.ts';
import { BARE, FLOWER, groundAt, type Meadow, OBSTACLE, windsLeft } from '../meadow.ts';
import { MODES } from '../modes.ts';
import { Rows } from '../solver/rows.ts';
import { type CellIndex, gustsInTime, Outlook } from './outlook.ts';

/** Where one wind would carry a flower's seeds. */
export interface Reach {
  readonly wind: Direction;
  /** Nearest first, up to the edge or a rock. */
  readonly path: readonly Cell[];
  /** The bare cells on the path. */
  readonly seeds: readonly Cell[];
}

/** What the flowers so far can do with the winds that are left. Blooms to come are not counted. */
export interface Sight {
  /** Bare, and seeded by no wind left. */
  readonly outOfReach: readonly Cell[];
  /** Out of reach of any flower to come too: there is no room for one upwind. */
  readonly sheltered: readonly Cell[];
  /** For each wind left, the bare cells that only it seeds. */
  readonly alone: readonly { readonly wind: Direction; readonly cells: readonly Cell[] }[];
  /** Filled in time, whatever Wind does. */
  readonly sure: readonly Cell[];
}

export function cellsAt(places: readonly CellIndex[], { setup }: Meadow): Cell[] {
  return places.map((place) => cellAt(place, setup.size));
}

/** What a flower on this cell would reach in each wind left, whoever's turn it is. A rock reaches nothing. */
export function reachOf(meadow: Meadow, cell: Cell): Reach[] {
  const isRock = groundAt(meadow, cell) === OBSTACLE;
  const outlook = new Outlook(meadow);
  return outlook.winds.map((wind) => {
    const path = isRock ? [] : outlook.path(indexOf(cell, meadow.setup.size), wind);
    const seeds = path.filter((place) => meadow.ground[place] === BARE);
    return { wind, path: cellsAt(path, meadow), seeds: cellsAt(seeds, meadow) };
  });
}

/** The board as it is, or as it would be with one more flower. */
export function sightOf(meadow: Meadow, flower?: Cell): Sight {
  const isPlanted = flower !== undefined && groundAt(meadow, flower) !== OBSTACLE;
  const ground = isPlanted ? meadow.ground.with(indexOf(flower, meadow.setup.size), FLOWER) : meadow.ground;
  const outlook = new Outlook({ ...meadow, ground });
  const doubtful = new Set(outlook.doubtful());
  const sure = outlook.bare.filter((place) => !doubtful.has(place));
  return {
    outOfReach: cellsAt(outlook.outOfReach(), meadow),
    sheltered: cellsAt(outlook.sheltered(), meadow),
    alone: outlook.winds.map((wind) => ({ wind, cells: cellsAt(outlook.onlyBy(wind), meadow) })),
    sure: cellsAt(sure, meadow),
  };
}

/**
 * The bare cells that the flowers so far will fill within this many gusts, whatever Wind does. More
 * flowers only ever fill more, so no later planting can spoil one.
 */
export function sureCells(meadow: Meadow, gusts = gustsInTime(meadow)): Cell[] {
  if (meadow.winner) return [];
  const outlook = new Outlook(meadow);
  const avoidable = cellsAt(outlook.doubtful(gusts), meadow);
  const doubtful = MODES[meadow.setup.mode].blooms
    ? avoidableDespiteBlooms(meadow, avoidable, gusts)
    : avoidable;
  return cellsAt(outlook.bare, meadow).filter((cell) => !doubtful.includes(cell));
}

/** Which of these cells some order of the winds left keeps bare, when seeds bloom on the way. */
function avoidableDespiteBlooms(meadow: Meadow, cells: readonly Cell[], gustCount: number): Cell[] {
  const unblown = windsLeft(meadow).length - gustCount;
  const rows = new Rows(meadow);
  const alwaysFilled = new Int32Array(rows.size);
  for (const { x, y } of cells.map(pointOf)) alwaysFilled[y] |= 1 << x;

  const blowInEveryOrder = (at: number, winds: readonly number[]): void => {
    if (!alwaysFilled.some((bits, row) => bits & rows.bareIn(at, row))) return;
    if (winds.length === unblown) {
      for (let row = 0; row < rows.size; row++) alwaysFilled[row] &= ~rows.bareIn(at, row);
      return;
    }
    for (const wind of winds) {
      rows.blow(at, wind);
      const rest = winds.filter((other) => other !== wind);
      blowInEveryOrder(at + rows.words, rest);
    }
  };
  const winds = windsLeft(meadow).map((wind) => DIRECTIONS.indexOf(wind));
  blowInEveryOrder(0, winds);

  return cells.filter((cell) => !(alwaysFilled[pointOf(cell).y] & (1 << pointOf(cell).x)));
}
