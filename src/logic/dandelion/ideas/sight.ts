import { lowestBit } from '../../bits.ts';
import { type Cell, type Direction, indexOf } from '../../grid.ts';
import { BARE, type CellIndex, cellsAt, FLOWER, groundAt, type Meadow, OBSTACLE } from '../meadow.ts';
import { MODES } from '../modes.ts';
import { RowBoard } from '../solver/row-board.ts';
import { gustsInTime, Outlook } from './outlook.ts';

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

/** What a flower on this cell would reach in each wind left, whoever's turn it is. A rock reaches nothing. */
export function reachOf(meadow: Meadow, cell: Cell, outlook = new Outlook(meadow)): Reach[] {
  const isRock = groundAt(meadow, cell) === OBSTACLE;
  return outlook.winds.map((wind) => {
    const path = isRock ? [] : outlook.path(indexOf(cell, meadow.setup.size), wind);
    const seeds = path.filter((place) => meadow.ground[place] === BARE);
    return { wind, path: cellsAt(path, meadow), seeds: cellsAt(seeds, meadow) };
  });
}

/** The board as it is, or as it would be with one more flower. */
export function outlookWith(meadow: Meadow, flower?: Cell): Outlook {
  const isPlanted = flower !== undefined && groundAt(meadow, flower) !== OBSTACLE;
  const ground = isPlanted ? meadow.ground.with(indexOf(flower, meadow.setup.size), FLOWER) : meadow.ground;
  return new Outlook({ ...meadow, ground });
}

/** The part of a sight that the board shows while the player points. */
export function glanceAt(outlook: Outlook): Pick<Sight, 'alone' | 'sure'> {
  const { meadow, winds } = outlook;
  return {
    alone: winds.map((wind) => ({ wind, cells: cellsAt(outlook.onlyBy(wind), meadow) })),
    sure: bareExcept(outlook.doubtful(), outlook),
  };
}

export function sightOf(meadow: Meadow, flower?: Cell): Sight {
  const outlook = outlookWith(meadow, flower);
  const [outOfReach, sheltered] = [
    cellsAt(outlook.outOfReach(), meadow),
    cellsAt(outlook.sheltered(), meadow),
  ];
  return { outOfReach, sheltered, ...glanceAt(outlook) };
}

/**
 * The bare cells that the flowers so far will fill within this many gusts, whatever Wind does. More
 * flowers only ever fill more, so no later planting can spoil one.
 */
export function sureCells(meadow: Meadow, gusts = gustsInTime(meadow)): Cell[] {
  if (meadow.winner) return [];
  const outlook = new Outlook(meadow);
  const places = outlook.doubtful(gusts);
  return bareExcept(
    MODES[meadow.setup.mode].blooms ? keptDespiteBlooms(meadow, places, gusts) : places,
    outlook,
  );
}

function bareExcept(places: readonly CellIndex[], { bare, meadow }: Outlook): Cell[] {
  const excepted = new Set(places);
  return cellsAt(bare, meadow).filter((_, index) => !excepted.has(bare[index]));
}

/** Which of these cells some order of the winds left keeps bare, when seeds bloom on the way. */
function keptDespiteBlooms(meadow: Meadow, places: readonly CellIndex[], gusts: number): CellIndex[] {
  const board = new RowBoard(meadow);
  const { size, words } = board;
  const alwaysFilled = new Int32Array(size);
  for (const place of places) alwaysFilled[Math.floor(place / size)] |= 1 << (place % size);

  const blowInEveryOrder = (at: number, winds: number): void => {
    if (!alwaysFilled.some((bits, row) => bits & board.bareIn(at, row))) return;
    if (at === gusts * words) {
      for (let row = 0; row < size; row++) alwaysFilled[row] &= ~board.bareIn(at, row);
      return;
    }
    for (let rest = winds; rest; rest &= rest - 1) {
      board.blow(at, lowestBit(rest));
      blowInEveryOrder(at + words, winds ^ (1 << lowestBit(rest)));
    }
  };
  blowInEveryOrder(0, board.windsAt(0));
  return places.filter((place) => !(alwaysFilled[Math.floor(place / size)] & (1 << (place % size))));
}
