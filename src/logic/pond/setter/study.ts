// What a pond is like to solve.
import { withSign } from '../drawing.ts';
import { gapOf, openLines, type Spot } from '../search/board.ts';
import { MOST_PADS, scout } from './scout.ts';

const MOST_ROUTES = 12;

/** A hop of the route. */
export interface Stride {
  readonly from: Spot;
  readonly to: Spot;
  /** The spot jumped over, if any. */
  readonly over: Spot | null;
  /** The other hops on offer, and how many more can follow each before a flaw shows. */
  readonly wrong: readonly { readonly to: Spot; readonly depth: number }[];
}

export interface Study {
  readonly size: number;
  /** The rows, joined. */
  readonly signs: string;
  readonly routes: number;
  /** The first route: its spots from the frog's, and its hops. */
  readonly walk: readonly Spot[];
  readonly strides: readonly Stride[];
  /** Random hops follow that route once in this many tries. */
  readonly odds: number;
}

/** Null if there are too many pads, no route, or too many routes to be worth mending. */
export function studyOf(signs: string, mostPads = MOST_PADS): Study | null {
  let pads = 0;
  for (let spot = 0; spot < signs.length; spot++) pads += Number(isPad(signs[spot]));
  if (pads > mostPads) return null;
  const { routes, route, wrong } = scout(signs, MOST_ROUTES);
  if (route.length === 0 || routes >= MOST_ROUTES) return null;
  const size = Math.sqrt(signs.length);
  const walk = [signs.indexOf('@'), ...route];
  const strides = route.map((to, at) => ({
    from: walk[at],
    to,
    over: gapOf(walk[at], to, size),
    wrong: wrong[at],
  }));
  const odds = wrong.reduce((product, { length }) => product * (length + 1), 1);
  return { size, signs, routes, walk, strides, odds };
}

/** The spots that hold any of the `wanted` signs. */
export function spotsOf(signs: string, wanted: string): Spot[] {
  const spots: Spot[] = [];
  for (let spot = 0; spot < signs.length; spot++)
    if (signs[spot] !== '.' && wanted.includes(signs[spot])) spots.push(spot);
  return spots;
}

export const isPad = (sign: string): boolean => sign !== '.' && sign !== '#';

/** The pads in line and in reach, whichever way currents flow. */
export function neighboursOf(signs: string, spot: Spot): Spot[] {
  const found: Spot[] = [];
  for (const line of openLines(Math.sqrt(signs.length) | 0)[spot]) {
    for (const to of line) if (signs[line[0]] !== '#' && isPad(signs[to])) found.push(to);
  }
  return found;
}

export function deadEndsOf(signs: string): Spot[] {
  return spotsOf(signs, '@o^>v<bTt').filter((spot) => neighboursOf(signs, spot).length < 2);
}

/** The pieces that could be made ordinary, one at a time, with no change to the route. */
export function idlePieces({ signs, walk }: Study, among: string): number {
  return spotsOf(signs, among).filter((spot) => {
    const { routes, route } = scout(withSign(signs, spot, signs[spot] === '#' ? '.' : 'o'), 2);
    return routes === 1 && route.every((to, at) => to === walk[at + 1]);
  }).length;
}

/** The pond turned and mirrored in all eight ways, itself first. */
export function viewsOf(rows: readonly string[]): string[][] {
  const swapped = (row: string, from: string, to: string): string =>
    [...row].map((sign) => to[from.indexOf(sign)] ?? sign).join('');
  const views = [[...rows]];
  for (let flips = 1; flips < 8; flips++) {
    const last = views[flips - 1];
    views.push(
      flips % 2 === 0
        ? last.map((_, x) => swapped(last.map((row) => row[x]).join(''), '^<v>', '<^>v'))
        : last.toReversed().map((row) => swapped(row, '^v', 'v^')),
    );
  }
  return views;
}

/** The rows without the open water around them. */
function cropped(rows: readonly string[]): string[] {
  const isUsed = (row: string): boolean => /[^.]/.test(row);
  const kept = rows.slice(rows.findIndex(isUsed), rows.findLastIndex(isUsed) + 1);
  const left = Math.min(...kept.filter(isUsed).map((row) => row.search(/[^.]/)));
  const right = Math.max(...kept.map((row) => row.search(/\.*$/)));
  return kept.map((row) => row.slice(left, right));
}

/** The pond in the middle of the smallest square grid, of at least `least`, that holds it. */
export function centred(rows: readonly string[], least: number): string[] {
  const kept = cropped(rows);
  const size = Math.max(least, kept.length, kept[0].length);
  const [top, left] = [(size - kept.length) >> 1, (size - kept[0].length) >> 1];
  return Array.from({ length: size }, (_, y) => ('.'.repeat(left) + (kept[y - top] ?? '')).padEnd(size, '.'));
}

/** The same for two ponds if one is the other moved, turned or mirrored. */
export function shapeOf(rows: readonly string[]): string {
  return viewsOf(rows)
    .map((view) => cropped(view).join('/'))
    .sort()[0];
}
