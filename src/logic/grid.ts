/** A column letter from the left and a row number from the top: `a1` is the top left. */
export type Cell = string;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Clockwise from north. A direction is where things travel: `N` is up. */
export const DIRECTIONS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const CARDINALS = ['N', 'E', 'S', 'W'] as const;
export type Cardinal = (typeof CARDINALS)[number];

export const STEPS: Readonly<Record<Direction, Point>> = {
  N: { x: 0, y: -1 },
  NE: { x: 1, y: -1 },
  E: { x: 1, y: 0 },
  SE: { x: 1, y: 1 },
  S: { x: 0, y: 1 },
  SW: { x: -1, y: 1 },
  W: { x: -1, y: 0 },
  NW: { x: -1, y: -1 },
};

const FIRST_COLUMN = 'a'.charCodeAt(0);

export function isDirection(value: unknown): value is Direction {
  return DIRECTIONS.includes(value as Direction);
}

export function isCardinal(value: unknown): value is Cardinal {
  return CARDINALS.includes(value as Cardinal);
}

/** Whether this is spelt like a cell, on a board of any size. */
export function isCell(value: unknown): value is Cell {
  return typeof value === 'string' && /^[a-z][1-9]\d?$/.test(value);
}

export function makeCell({ x, y }: Point): Cell {
  return String.fromCharCode(FIRST_COLUMN + x) + (y + 1);
}

export function pointOf(cell: Cell): Point {
  return { x: cell.charCodeAt(0) - FIRST_COLUMN, y: Number(cell.slice(1)) - 1 };
}

export function isInside({ x, y }: Point, size: number): boolean {
  return x >= 0 && y >= 0 && x < size && y < size;
}

/** A cell's place in reading order. */
export function indexOf(cell: Cell, size: number): number {
  const { x, y } = pointOf(cell);
  return y * size + x;
}

export function cellAt(index: number, size: number): Cell {
  return makeCell({ x: index % size, y: Math.floor(index / size) });
}

/** Every cell, in reading order. */
export function allCells(size: number): Cell[] {
  return Array.from({ length: size * size }, (_, index) => cellAt(index, size));
}

/** The cells beyond `from` in a direction, nearest first, up to the edge. */
export function ray(from: Cell, direction: Direction, size: number): Cell[] {
  const step = STEPS[direction];
  const { x, y } = pointOf(from);
  const cells: Cell[] = [];
  for (let distance = 1; ; distance++) {
    const point = { x: x + step.x * distance, y: y + step.y * distance };
    if (!isInside(point, size)) return cells;
    cells.push(makeCell(point));
  }
}

/** Which of these directions a vector points along most nearly. */
export function nearestDirection<Way extends Direction>({ x, y }: Point, directions: readonly Way[]): Way {
  const along = (way: Way): number =>
    (x * STEPS[way].x + y * STEPS[way].y) / Math.hypot(STEPS[way].x, STEPS[way].y);
  return directions.reduce((best, way) => (along(way) > along(best) ? way : best));
}
