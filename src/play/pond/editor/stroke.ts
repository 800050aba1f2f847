import { CARDINALS, type Cell, makeCell, nearestDirection, pointOf } from '../../../logic/grid.ts';
import { painted, type Rows, signIn } from '../../../logic/pond/drawing.ts';
import { FROG, PIECES, type Sign } from '../../../logic/pond/pieces.ts';

/** What each tool paints. Pressing its piece again gives the next sign, and after the last, water. */
export const TOOLS = {
  pad: ['o'],
  water: ['.'],
  frog: [FROG],
  current: ['>', 'v', '<', '^'],
  reeds: ['#'],
  lotus: ['L'],
  bud: ['b'],
  turtle: ['T', 't'],
} as const;
export type Tool = keyof typeof TOOLS;
export const TOOL_NAMES = Object.keys(TOOLS) as Tool[];

/** The pond after a press on the first cell of `path`, dragged over the rest. */
export function stroked(rows: Rows, tool: Tool, path: readonly Cell[]): Rows {
  const signs: readonly (Sign | typeof FROG)[] = TOOLS[tool];
  if (tool === 'frog') return painted(rows, path[path.length - 1], FROG);
  if (tool === 'current' && path.length > 1)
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
  return TOOLS.current.find((sign) => PIECES[sign].flow === flow) as Sign;
}
