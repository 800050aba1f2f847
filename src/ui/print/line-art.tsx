import type { ComponentChildren } from 'preact';
import { allCells, type Cell, cellAt, DIRECTIONS, type Direction, pointOf } from '../../logic/grid.ts';

/** Everything is drawn about the middle of a cell this wide. */
const CELL = 20;

/** A path, and the class that inks it. */
export type Stroke = readonly [path: string, ink?: 'solid' | 'bold' | 'dashed' | 'faint' | 'white'];

/** How each of a game's signs is drawn. */
export type LineArt = Readonly<Partial<Record<string, readonly Stroke[]>>>;

export const ring = (radius: number, x = 0, y = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export function middleOf(cell: Cell): [x: number, y: number] {
  const { x, y } = pointOf(cell);
  return [(x + 0.5) * CELL, (y + 0.5) * CELL];
}

export const inked = (...strokes: readonly Stroke[]) =>
  strokes.map(([path, ink], index) => <path key={index} d={path} class={ink} />);

export const label = (text: string | number, size: number, x = 0, y = 0) => (
  <text x={x} y={y + size * 0.35} font-size={size}>
    {text}
  </text>
);

export const on = (cell: Cell, ...children: ComponentChildren[]) => (
  <g transform={`translate(${middleOf(cell)})`}>{children}</g>
);

/** An arrow that is drawn pointing north, turned to a wind. */
export const pointing = (wind: Direction, arrow: Stroke) => (
  <g transform={`rotate(${45 * DIRECTIONS.indexOf(wind)})`}>{inked(arrow)}</g>
);

/** A number in a ring, which covers whatever is in its cell. */
export const numbered = (cell: Cell, text: string) =>
  on(cell, inked([ring(8.4)]), label(text, text.length > 2 ? 6.2 : 9.5));

export const Drawing = (props: { class: string; viewBox: string; children: ComponentChildren }) => (
  <svg aria-hidden="true" {...props} />
);

interface LineBoardProps {
  readonly rows: readonly string[];
  readonly art: LineArt;
  readonly lines?: Stroke[1];
  /** Drawn beneath the signs. The children lie over them. */
  readonly under?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A grid with its letters and numbers, which print at one size however many cells there are. */
export function LineBoard({ rows, art, lines, under, children }: LineBoardProps) {
  const [side, signs] = [rows.length * CELL, rows.join('')];
  const margin = side * 0.07;
  const grid = rows
    .slice(1)
    .map((_, index) => `M${(index + 1) * CELL} 0v${side}M0 ${(index + 1) * CELL}h${side}`);
  const size = Math.min(margin * 0.7, CELL * 0.6);
  return (
    <Drawing class="board" viewBox={`${-margin} ${-margin} ${side + margin + 1} ${side + margin + 1}`}>
      {inked([`M0 0h${side}v${side}H0z`], [grid.join(''), lines])}
      {rows.map((_, index) => [
        label(cellAt(index, rows.length)[0], size, (index + 0.5) * CELL, -margin * 0.6),
        label(index + 1, size, -margin * 0.55, (index + 0.5) * CELL),
      ])}
      {under}
      {allCells(rows.length).map((cell, index) => on(cell, inked(...(art[signs[index]] ?? []))))}
      {children}
    </Drawing>
  );
}
