import { reachOf, sightOf, sureCells } from '../../logic/dandelion/ideas/sight.ts';
import { BARE, cellsWith, type Meadow, type Move, roundOf, windsLeft } from '../../logic/dandelion/meadow.ts';
import { MODES, otherSide, type Side, WINNERS } from '../../logic/dandelion/modes.ts';
import { legalMoves } from '../../logic/dandelion/rules.ts';
import { type Cell, type Direction, isDirection } from '../../logic/grid.ts';
import type { Display } from './display.ts';

export type Alone = readonly { readonly wind: Direction; readonly cells: readonly Cell[] }[];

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

export function reachIn({ meadow, awaits }: Display, aim: Move | null): Reach | null {
  if (!aim || awaits !== 'player') return null;
  if (legalMoves(meadow).includes(aim))
    return isDirection(aim) ? { kind: 'gust', wind: aim } : ofFlower(meadow, aim);
  if (!isDirection(aim) || !windsLeft(meadow).includes(aim)) return null;
  const cells = sightOf(meadow).alone.flatMap(({ wind, cells }) => (wind === aim ? cells : []));
  return { kind: 'wind', wind: aim, cells };
}

function ofFlower(meadow: Meadow, cell: Cell): Reach {
  const { alone, sure } = sightOf(meadow, cell);
  return { kind: 'flower', cell, seeds: reachOf(meadow, cell).flatMap(({ seeds }) => seeds), alone, sure };
}

/** Before this round, nobody looks ahead. */
const FIRST_TELLING_ROUND = 4;

/** Who looks to be ahead, from a count that a player could make too. It searches nothing, so a face is no hint. */
export function seemsAhead(meadow: Meadow): Side | null {
  const { goal, mode } = meadow.setup;
  if (roundOf(meadow) < FIRST_TELLING_ROUND) return null;
  const flowers = MODES[mode].rounds - Math.ceil(meadow.moves.length / 2);
  const open = cellsWith(meadow, BARE).length - sureCells(meadow).length;
  if (open === 0) return WINNERS[goal]['gust-filled'];
  const keeper = WINNERS[goal]['out-of-rounds'];
  return open <= flowers ? otherSide(keeper) : open > 3 * flowers ? keeper : null;
}
