import { gustOf, type Meadow, type Move } from '../../logic/dandelion/index.ts';
import { type Cell, type Direction, isCell } from '../../logic/grid.ts';
import { type Mark, marksOn } from '../shared/marks.ts';

/** Where a gust's seeds would land, and what would bloom. */
export function gustPreview(meadow: Meadow, direction: Direction): Mark[] {
  const endings = new Map(gustOf(meadow, direction).flights.map(({ to, result }) => [to, result]));
  return [...endings].flatMap(([cell, result]): Mark[] => {
    if (result === 'blocked') return [];
    const art = result === 'bloomed' ? 'flower' : 'seed';
    return [
      { art: 'markLanding', cell },
      { art, cell, size: 0.5, alpha: 0.85, pulses: true },
    ];
  });
}

export function plantingPreview(cell: Cell): Mark[] {
  return [{ art: 'flower', cell, size: 0.62, alpha: 0.6, pulses: true }];
}

export function sureMarks(cells: readonly Cell[]): Mark[] {
  return marksOn(cells, { art: 'markSure', size: 0.42, alpha: 0.9 });
}

export function notedCells(cells: readonly Cell[]): Mark[] {
  return marksOn(cells, { art: 'markNote', size: 0.92 });
}

/** Stars on the cells among these moves. */
export function bestMoves(moves: readonly Move[]): Mark[] {
  return marksOn(moves.filter(isCell), { art: 'markBest', size: 1.02, pulses: true });
}
