import { reachOf, sightOf } from '../../logic/dandelion/ideas/sight.ts';
import { type Meadow, type Move, windsLeft } from '../../logic/dandelion/meadow.ts';
import { legalMoves } from '../../logic/dandelion/rules.ts';
import { type Cell, type Direction, isDirection } from '../../logic/grid.ts';
import type { Display } from './table.ts';

type Alone = readonly { readonly wind: Direction; readonly cells: readonly Cell[] }[];

/** What pointing at a cell or a wind shows. */
export type Preview =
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

export function previewOf({ meadow, awaits }: Display, aim: Move | null): Preview | null {
  if (!aim || awaits !== 'player') return null;
  if (legalMoves(meadow).includes(aim))
    return isDirection(aim) ? { kind: 'gust', wind: aim } : ofFlower(meadow, aim);
  if (!isDirection(aim) || !windsLeft(meadow).includes(aim)) return null;
  const cells = sightOf(meadow).alone.flatMap(({ wind, cells }) => (wind === aim ? cells : []));
  return { kind: 'wind', wind: aim, cells };
}

function ofFlower(meadow: Meadow, cell: Cell): Preview {
  const { alone, sure } = sightOf(meadow, cell);
  return { kind: 'flower', cell, seeds: reachOf(meadow, cell).flatMap(({ seeds }) => seeds), alone, sure };
}
