import { FLOWER, type Meadow, SEED, windsLeft } from '../../logic/dandelion/meadow.ts';
import { MODES } from '../../logic/dandelion/modes.ts';
import { allCells, type Cell, cellAt, DIRECTIONS, pointOf, STEPS } from '../../logic/grid.ts';
import { FROG, type Sign } from '../../logic/pond/pieces.ts';
import { svg } from '../widgets/dom.ts';

/** Everything is drawn about the middle of a cell this wide. */
const CELL = 20;

/** A path, and the class that inks it. */
type Stroke = readonly [path: string, ink?: 'solid' | 'bold' | 'dashed' | 'faint' | 'white'];

const ring = (radius: number, x = 0, y = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const PAD: Stroke = ['M1.7-4.6L4.2-6.8A8 8 0 1 1 1.6-7.85z'];
const SHELL = 'M-5 1a5 5.6 0 1 0 10 0a5 5.6 0 1 0-10 0';
const LIMBS = `${ring(2.2, 0, -6.4)}${ring(1.6, -5.4, -2.8)}${ring(1.6, 5.4, -2.8)}${ring(1.6, -5, 5.4)}${ring(1.6, 5, 5.4)}`;

const POND_ART: Readonly<Record<Sign | typeof FROG, readonly Stroke[]>> = {
  '.': [],
  o: [PAD],
  '^': [[ring(8)], ['M0 4.5v-9M-3.5-1L0-4.5 3.5-1', 'bold']],
  '>': [[ring(8)], ['M-4.5 0h9M1-3.5L4.5 0 1 3.5', 'bold']],
  v: [[ring(8)], ['M0-4.5v9M-3.5 1L0 4.5 3.5 1', 'bold']],
  '<': [[ring(8)], ['M4.5 0h-9M-1-3.5L-4.5 0-1 3.5', 'bold']],
  '#': [['M0 8V-8M-3 8L-5.5-6M3 8L5.5-5M-7 8H7'], ['M0-7v5.5M-5.3-5l.9 5M5.3-4l-.9 5', 'bold']],
  L: [
    [ring(8)],
    ['M0 4.5Q-6 4.5-6-2Q-1-2 0 4.5Q1-2 6-2Q6 4.5 0 4.5'],
    ['M0 4.5Q-5-1 0-6Q5-1 0 4.5', 'solid'],
  ],
  b: [[ring(8), 'dashed'], ['M0 5C-7 4.5-3-3 0-6C3-3 7 4.5 0 5'], ['M0 5Q1 0-2.8-2.2M.2 1.6Q1-1 2.8-2.2']],
  T: [[LIMBS], [SHELL, 'solid']],
  t: [
    [LIMBS, 'dashed'],
    [SHELL, 'dashed'],
  ],
  [FROG]: [
    ['M-8 2a8 5.8 0 1 0 16 0a8 5.8 0 1 0-16 0', 'solid'],
    [`${ring(3, -3.8, -4.2)}${ring(3, 3.8, -4.2)}`],
    ['M-4.6 2.2Q0 6.2 4.6 2.2', 'white'],
    [`${ring(0.9, -3.8, -4.2)}${ring(0.9, 3.8, -4.2)}`, 'solid'],
  ],
};

const MEADOW_ART: Readonly<Record<string, readonly Stroke[]>> = {
  [SEED]: [[ring(1.9), 'solid']],
  [FLOWER]: [['M0-7V7M-7 0H7M-5-5L5 5M-5 5L5-5', 'bold'], [ring(2.6)]],
};

const inked = (...strokes: readonly Stroke[]): SVGElement[] =>
  strokes.map(([d, ink]) => svg('path', ink ? { d, class: ink } : { d }));

function middleOf(cell: Cell): [x: number, y: number] {
  const { x, y } = pointOf(cell);
  return [(x + 0.5) * CELL, (y + 0.5) * CELL];
}

const on = (cell: Cell, ...children: SVGElement[]): SVGElement =>
  svg('g', { transform: `translate(${middleOf(cell)})` }, ...children);

const label = (text: string, x: number, y: number, size: number): SVGElement =>
  svg('text', { x, y: y + size * 0.35, 'font-size': size }, text);

/** A grid with its letters and numbers, which print at one size however many cells there are. */
function board(size: number, ink: Stroke[1], ...contents: SVGElement[]): SVGElement {
  const side = size * CELL;
  const margin = side * 0.07;
  const places = Array.from({ length: size }, (_, index) => index);
  const lines = places.slice(1).map((index) => `M${index * CELL} 0v${side}M0 ${index * CELL}h${side}`);
  return svg(
    'svg',
    { class: 'board', viewBox: `${-margin} ${-margin} ${side + margin + 1} ${side + margin + 1}` },
    ...inked([`M0 0h${side}v${side}H0z`], [lines.join(''), ink]),
    ...places.flatMap((index) => [
      label(cellAt(index, size)[0], (index + 0.5) * CELL, -margin * 0.6, margin * 0.7),
      label(String(index + 1), -margin * 0.55, (index + 0.5) * CELL, margin * 0.7),
    ]),
    ...contents,
  );
}

function artOf(rows: readonly string[], art: Readonly<Record<string, readonly Stroke[]>>): SVGElement[] {
  const signs = rows.join('');
  return allCells(rows.length).map((cell, index) => on(cell, ...inked(...(art[signs[index]] ?? []))));
}

export function signPicture(sign: string): SVGElement {
  const art: Readonly<Record<string, readonly Stroke[]>> = { ...POND_ART, ...MEADOW_ART };
  return svg('svg', { class: 'sign', viewBox: '-10 -10 20 20' }, ...inked(...art[sign]));
}

/** With a route, each landing shows its number in place of its pad. */
export function pondPicture(rows: readonly string[], route: readonly Cell[] = []): SVGElement {
  const landings = [...new Set(route.slice(1))].map((cell) => {
    const hops = [...route.keys()].filter((hop) => route[hop] === cell);
    return on(cell, ...inked([ring(8.4)]), label(hops.join(','), 0, 0, hops.length > 1 ? 6.2 : 9.5));
  });
  const trail = route.length > 0 ? inked([`M${route.map(middleOf).join('L')}`, 'bold']) : [];
  const landed = allCells(rows.length).map((cell) => route.indexOf(cell) > 0);
  return board(
    rows.length,
    'faint',
    ...trail,
    ...artOf(rows, POND_ART).filter((_, index) => !landed[index]),
    ...landings,
  );
}

/** `answer` is a move to ring, and `marked` are cells to box. */
export function meadowPicture(
  rows: readonly string[],
  answer?: Cell,
  marked: readonly Cell[] = [],
): SVGElement {
  return board(
    rows.length,
    undefined,
    ...marked
      .filter((cell) => cell !== answer)
      .map((cell) => on(cell, ...inked(['M-8-8H8V8H-8z', 'dashed']))),
    ...(answer ? [on(answer, ...inked([ring(7.5)], [ring(7.5), 'bold']))] : []),
    ...artOf(rows, MEADOW_ART),
  );
}

/** The mode's winds, with those that have blown crossed out. */
export function compassPicture(meadow: Meadow): SVGElement {
  const left = windsLeft(meadow);
  const points = MODES[meadow.setup.mode].directions.flatMap((wind) => {
    const { x, y } = STEPS[wind];
    const [across, down] = [x, y].map((step) => (step * 31) / Math.hypot(x, y));
    const isLeft = left.includes(wind);
    const arrow = inked(isLeft ? ['M0-4V-14M0-20l-3 7h6z', 'solid'] : ['M0-4V-19', 'faint']);
    return [
      svg('g', { transform: `rotate(${45 * DIRECTIONS.indexOf(wind)})` }, ...arrow),
      ...(isLeft ? [label(wind, across, down, 10)] : inked([`M${across - 3} ${down - 3}l6 6m0-6l-6 6`])),
    ];
  });
  return svg('svg', { class: 'compass', viewBox: '-42 -42 84 84' }, ...points);
}
