import type { Cell } from '../../grid.ts';
import { type PlainKey, say } from '../../say.ts';
import type { Sign } from '../pieces.ts';
import type { Hop } from '../position.ts';
import { fromRows } from '../rows.ts';
import { after, type Board, boardOf, cellsOf, hopOf, keyOf, landings, type Spot } from './board.ts';
import { FLAWS, flawOf } from './flaws.ts';
import { matters } from './matters.ts';
import { BUDGET, Search } from './search.ts';

/** What the maker of a pond needs to know. */
export interface Analysis {
  /** A pond too dense to settle may still have one route in `routes`. */
  readonly verdict: 'none' | 'one' | 'several' | 'too-dense';
  readonly text: string;
  /** Says what the route, the fork or the trouble shows, or else what to try. */
  readonly caption?: string;
  /** Up to two, each as its cells from the frog's. */
  readonly routes: readonly (readonly Cell[])[];
  /** Where two routes part. The first hop of a route is 1. */
  readonly fork?: { readonly cell: Cell; readonly hop: number; readonly ways: readonly Hop[] };
  /** The pads that show why there is no route. */
  readonly trouble?: readonly Cell[];
  /**
   * Each piece in a pond that has a route. It matters if the routes would change were it alone a plain pad,
   * or for reeds, water. `matters` is null if that could not be settled.
   */
  readonly pieces: readonly { readonly cell: Cell; readonly matters: boolean | null }[];
  readonly piecesText?: string;
}

/** None of the lesser questions gets more than this share of the budget. */
const SHARE = 1 / 10;

/** Whether a pond can be cleared, or null if it is too dense to tell. */
export function hasRoute(rows: readonly string[], budget = BUDGET): boolean | null {
  const depth = new Search(budget).depth(boardOf(fromRows(rows)));
  return depth === null ? null : depth === Infinity;
}

/** Throws a `RangeError` for rows that are no pond. */
export function analyse(rows: readonly string[], budget = BUDGET): Analysis {
  const board = boardOf(fromRows(rows));
  const search = new Search(budget);
  const nothing = { routes: [], pieces: [] };
  if (board.left === 0) return { verdict: 'none', text: say('route.empty'), ...nothing };
  const found = search.routes(board, 2);
  if (found.length === 0) {
    if (search.isSpent)
      return { verdict: 'too-dense', text: say('route.tooDense'), caption: say('route.thinOut'), ...nothing };
    return { verdict: 'none', text: say('route.none'), ...nothing, ...troubleOf(board, budget * SHARE) };
  }
  const routes = found.map((route) => cellsOf(board, [board.frog, ...route]));
  const findings = { routes, ...piecesOf(rows, budget) };
  if (found.length === 2)
    return { verdict: 'several', text: say('route.several'), ...findings, ...forkOf(board, found) };
  if (search.isSpent) return { verdict: 'too-dense', text: say('route.atLeastOne'), ...findings };
  const [hops, choices] = [found[0].length, choicesAlong(board, found[0])];
  const caption = say(choices > 0 ? 'route.choices' : 'route.noChoice', { hops, choices });
  return { verdict: 'one', text: say('route.one'), caption, ...findings };
}

/** Each piece takes two searches, which grow shorter as the pieces grow in number. */
function piecesOf(rows: readonly string[], budget: number): Pick<Analysis, 'pieces' | 'piecesText'> {
  const signs = Object.entries(fromRows(rows).pieces ?? {});
  const each = (budget * SHARE) / Math.max(1, signs.length / 2);
  const pieces = signs.map(([cell]) => ({ cell, matters: matters(rows, [cell], each) }));
  const idle = signs.filter((_, index) => pieces[index].matters === false).map(([, sign]) => sign);
  const isSettled = pieces.every((piece) => piece.matters !== null);
  return { pieces, ...(pieces.length > 0 && { piecesText: say(remarkOn(idle, isSettled)) }) };
}

function remarkOn(idle: readonly Sign[], isSettled: boolean): PlainKey {
  if (idle.length > 1) return 'route.idlePieces';
  if (idle.length === 1) return idle[0] === '#' ? 'route.idleReeds' : 'route.idlePiece';
  return isSettled ? 'route.allMatter' : 'route.mayMatter';
}

function choicesAlong(first: Board, route: readonly Spot[]): number {
  return route.filter((_, hops) => landings(route.slice(0, hops).reduce(after, first)).length > 1).length;
}

function forkOf(first: Board, [one, other]: readonly Spot[][]): Pick<Analysis, 'fork' | 'caption'> {
  const shared = one.findIndex((spot, index) => spot !== other[index]);
  const board = one.slice(0, shared).reduce(after, first);
  const ways = [one, other].map((route) => hopOf(board, route[shared]));
  const fork = { cell: cellsOf(board, [board.frog])[0], hop: shared + 1, ways };
  return { fork, caption: say('route.fork', fork) };
}

/** The plainest cause: pads that no hops reach, a flaw in plain sight, or what a long try leaves over. */
function troubleOf(first: Board, budget: number): { trouble: Cell[]; caption: string } {
  const { pads } = first.geometry;
  const seen = new Set<string>();
  const reached = new Set<Spot>();
  const waiting = [first];
  let furthest = first;
  while (seen.size < budget) {
    const board = waiting.pop();
    if (!board) break;
    if (seen.has(keyOf(board))) continue;
    seen.add(keyOf(board));
    reached.add(board.frog);
    if (board.left < furthest.left) furthest = board;
    waiting.push(...landings(board).map((to) => after(board, to)));
  }
  const missed = pads.filter((pad) => !reached.has(pad));
  if (waiting.length === 0 && missed.length > 0)
    return { trouble: cellsOf(first, missed), caption: say('route.unreached') };
  const finding = flawOf(first);
  if (finding) return { trouble: cellsOf(first, finding.spots), caption: say(FLAWS[finding.flaw].editor) };
  const leftOver = pads.filter((pad) => furthest.owed[pad] > 0);
  return { trouble: cellsOf(first, leftOver), caption: say('route.leftOver') };
}
