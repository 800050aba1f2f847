import { glanceAt, outlookWith, reachOf, type Sight, sureCells } from '../../logic/dandelion/ideas/sight.ts';
import {
  BARE,
  cellsAt,
  countOf,
  flowersToCome,
  type Meadow,
  type Move,
  roundOf,
  windsLeft,
} from '../../logic/dandelion/meadow.ts';
import { otherSide, type Side, WINNERS } from '../../logic/dandelion/modes.ts';
import { legalMoves } from '../../logic/dandelion/rules.ts';
import { type Cell, type Direction, isDirection } from '../../logic/grid.ts';
import { remembered } from '../../logic/remembered.ts';
import type { Display } from './display.ts';

export type Alone = Sight['alone'];

/** What pointing at a cell or a wind shows. */
export type Reach =
  | { readonly kind: 'gust'; readonly wind: Direction }
  /** On Dandelion's turn, a wind shows the cells that only it reaches. */
  | { readonly kind: 'wind'; readonly wind: Direction; readonly cells: readonly Cell[] }
  | {
      readonly kind: 'flower';
      readonly cell: Cell;
      /** The bare cells that it reaches. */
      readonly seeds: readonly Cell[];
      /** With it planted: the cells that only one wind reaches, and those that will fill. */
      readonly alone: Alone;
      readonly sure: readonly Cell[];
    };

/** The page, the canvas and the controls all ask about the same position. */
const reachesOn = remembered((_: Meadow) => new Map<Move, Reach | null>());
const sureOn = remembered((meadow: Meadow) => sureCells(meadow));

export function sureIn({ meadow, showsSure }: Display): readonly Cell[] {
  return showsSure ? sureOn(meadow) : [];
}

export function reachIn({ meadow, awaits }: Display, aim: Move | null): Reach | null {
  if (!aim || awaits !== 'player') return null;
  const known = reachesOn(meadow);
  if (!known.has(aim)) known.set(aim, isDirection(aim) ? ofWind(meadow, aim) : ofFlower(meadow, aim));
  return known.get(aim) ?? null;
}

function ofWind(meadow: Meadow, wind: Direction): Reach | null {
  if (!windsLeft(meadow).includes(wind)) return null;
  if (meadow.turn === 'wind') return { kind: 'gust', wind };
  return { kind: 'wind', wind, cells: cellsAt(outlookWith(meadow).onlyBy(wind), meadow) };
}

function ofFlower(meadow: Meadow, cell: Cell): Reach | null {
  if (!legalMoves(meadow).includes(cell)) return null;
  const outlook = outlookWith(meadow, cell);
  const seeds = reachOf(meadow, cell, outlook).flatMap((reach) => reach.seeds);
  return { kind: 'flower', cell, seeds, ...glanceAt(outlook) };
}

/** Before this round, nobody looks ahead. */
const FIRST_TELLING_ROUND = 4;

/** Who looks to be ahead, from a count that a player could make too. It searches nothing, so a face is no hint. */
export function seemsAhead(meadow: Meadow): Side | null {
  const { goal } = meadow.setup;
  if (roundOf(meadow) < FIRST_TELLING_ROUND) return null;
  const flowers = flowersToCome(meadow);
  const open = countOf(meadow, BARE) - sureOn(meadow).length;
  if (open === 0) return WINNERS[goal]['gust-filled'];
  const keeper = WINNERS[goal]['out-of-rounds'];
  return open <= flowers ? otherSide(keeper) : open > 3 * flowers ? keeper : null;
}
