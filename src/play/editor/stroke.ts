import { CARDINALS, type Cell, makeCell, nearestDirection, pointOf } from '../../logic/grid.ts';
import { painted, type Rows, signIn } from '../../logic/pond/drawing.ts';
import { FROG, PIECES, type Sign } from '../../logic/pond/pieces.ts';
import type { PlainKey } from '../../logic/say.ts';

/** The palette. Pressing a piece again with its own paint gives the next sign, and after the last, water. */
export const PAINTS = {
  pad: { signs: ['o'], name: 'editor.pad', use: 'editor.padUse' },
  water: { signs: ['.'], name: 'editor.water', use: 'editor.waterUse' },
  frog: { signs: [FROG], name: 'editor.frog', use: 'editor.frogUse' },
  current: { signs: ['>', 'v', '<', '^'], name: 'editor.current', use: 'editor.currentUse' },
  reeds: { signs: ['#'], name: 'piece.reeds', use: 'piece.reedsRule' },
  lotus: { signs: ['L'], name: 'piece.lotus', use: 'piece.lotusRule' },
  bud: { signs: ['b'], name: 'editor.bud', use: 'piece.budRule' },
  turtle: { signs: ['T', 't'], name: 'editor.turtle', use: 'editor.turtleUse' },
} as const satisfies Record<string, { signs: readonly string[]; name: PlainKey; use: PlainKey }>;
export type Paint = keyof typeof PAINTS;
export const PAINT_NAMES = Object.keys(PAINTS) as Paint[];

/** The pond after a press on the first cell of `path`, dragged over the rest. */
export function stroked(rows: Rows, paint: Paint, path: readonly Cell[]): Rows {
  const signs: readonly (Sign | typeof FROG)[] = PAINTS[paint].signs;
  if (paint === 'frog') return painted(rows, path[path.length - 1], FROG);
  if (paint === 'current' && path.length > 1)
    return path.reduce((drawn, cell, index) => painted(drawn, cell, flowAlong(path, index)), rows);
  const sign = signs[signs.indexOf(signIn(rows, path[0])) + 1] ?? '.';
  return path.reduce((drawn, cell) => painted(drawn, cell, sign), rows);
}

/** The path carried on to `to` in a straight line, since a quick drag skips cells. */
export function extended(path: readonly Cell[], to: Cell): Cell[] {
  const [start, end] = [pointOf(path[path.length - 1]), pointOf(to)];
  const length = Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y));
  const along = (axis: 'x' | 'y', step: number): number =>
    Math.round(start[axis] + ((end[axis] - start[axis]) * (step + 1)) / length);
  return [
    ...path,
    ...Array.from({ length }, (_, step) => makeCell({ x: along('x', step), y: along('y', step) })),
  ];
}

/** A dragged current flows the way of the drag. */
function flowAlong(path: readonly Cell[], index: number): Sign {
  const [from, to] = path.slice(Math.min(index, path.length - 2)).map(pointOf);
  const flow = nearestDirection({ x: to.x - from.x, y: to.y - from.y }, CARDINALS);
  return PAINTS.current.signs.find((sign) => PIECES[sign].flow === flow) as Sign;
}
