import { type Cell, indexOf } from '../../grid.ts';
import { type Refusal, refuse } from '../../outcome.ts';
import { say, sentences } from '../../say.ts';
import { hopAlong, type Pond, rewound, trailOf } from '../pond.ts';
import type { Hop } from '../position.ts';
import { after, type Board, boardOf, hopOf, landings, type Spot } from './board.ts';
import { FLAWS, mustBeLast } from './flaws.ts';
import { type Refutation, refutationOf } from './refutation.ts';
import { Search } from './search.ts';

/** The hop after which the pond could no longer be cleared. */
export interface Mistake extends Hop {
  /** The first hop of the attempt is 1. */
  readonly number: number;
  readonly from: Cell;
  /** A hop that would have cleared the pond. */
  readonly instead: Hop;
  /** The pond as it stood before the mistake. */
  readonly before: Pond;
  readonly refutation: Refutation;
  readonly text: string;
}

/** A first hint: where to look and what to think about, without the hop. */
interface Nudge {
  readonly caption: string;
  readonly cells: readonly Cell[];
}

export interface HopHint extends Hop {
  readonly kind: 'hop';
  /** Each wrong hop. One that the budget could not settle is left out. */
  readonly others: readonly Refutation[];
  readonly nudge: Nudge;
  readonly text: string;
}

export type PondHint =
  | HopHint
  | { readonly kind: 'doomed'; readonly mistake: Mistake; readonly nudge: Nudge; readonly text: string };

/** A hint, or why there is none: the pond is cleared, never had a route, or is too dense for the budget. */
export function findHint(pond: Pond, budget?: number): { ok: true; hint: PondHint } | Refusal {
  const board = boardOf(pond);
  if (board.left === 0) return refuse(say('pond.alreadyCleared'));
  const search = new Search(budget);
  const [route] = search.routes(board, 1);
  if (route) return { ok: true, hint: hopHint(board, route[0], search) };
  const mistake = search.isSpent ? undefined : searchMistake(pond, new Search(budget));
  if (!mistake) return refuse(say(mistake === null ? 'pond.hint.noRoute' : 'pond.hint.tooDense'));
  const nudge = { caption: say('pond.doomed'), cells: [] };
  return { ok: true, hint: { kind: 'doomed', mistake, nudge, text: sentences(nudge.caption, mistake.text) } };
}

/** Null if no hop of the attempt was a mistake. Throws a `RangeError` if the pond is too dense to tell. */
export function mistakeOf(pond: Pond): Mistake | null {
  const mistake = searchMistake(pond, new Search());
  if (mistake === undefined) throw new RangeError('This pond is too dense to search to the end from here.');
  return mistake;
}

/** `sure` is a landing that is known to lead to a route. */
function hopHint(board: Board, sure: Spot, search: Search): HopHint {
  const offers = landings(board);
  const depths = offers.map((to) => (to === sure ? Infinity : search.depth(after(board, to))));
  const hop = hopOf(board, offers[depths.indexOf(Infinity)]);
  const others = offers
    .filter((_, index) => Number.isFinite(depths[index]))
    .map((to) => refutationOf(board, to, search));
  const reasons = others.map(({ direction, text }) =>
    others.length === 1 ? text : say('pond.why.wrongWay', { way: direction }),
  );
  if (depths.every((depth) => depth === Infinity))
    reasons.push(say(offers.length === 1 ? 'pond.hint.onlyHop' : 'pond.hint.anyHop'));
  const text = sentences(say('pond.hint.hop', { way: hop.direction }), ...reasons);
  return { kind: 'hop', ...hop, others, nudge: nudgeOf(board, search), text };
}

/** Points at what the most tempting wrong hop would spoil, at the next choice of a pond that can be cleared. */
function nudgeOf(now: Board, search: Search): Nudge {
  let board = now;
  while (landings(board).length === 1) board = after(board, landings(board)[0]);
  const offers = landings(board).map((to) => ({ to, depth: search.depth(after(board, to)) }));
  const [tempting] = offers
    .flatMap(({ to, depth }) => (depth === null || depth === Infinity ? [] : [{ to, depth }]))
    .sort((a, b) => b.depth - a.depth);
  if (!tempting) return { caption: say(search.isSpent ? 'pond.nudge.unsure' : 'pond.nudge.free'), cells: [] };

  const { flaw, cells } = refutationOf(board, tempting.to, search);
  const spots = cells.map((cell) => indexOf(cell, board.geometry.size));
  const last = cells.filter((_, index) => mustBeLast(now, spots[index]));
  if (['two-ends', 'no-way-in'].includes(flaw) && last.length > 0)
    return { caption: say('pond.nudge.lastPad'), cells: last };
  if (flaw === 'no-way-in' && board.geometry.beats[spots[0]] !== null)
    return { caption: say('pond.nudge.turtle'), cells };
  return { caption: say(FLAWS[flaw].nudge), cells: flaw === 'stuck' ? [] : cells };
}

/** Null if there was none, and undefined if the budget ran out. */
function searchMistake(pond: Pond, search: Search): Mistake | null | undefined {
  const first = rewound(pond, 0);
  // A pond given as data may have a trail that no hops could leave.
  const trail = hopAlong(first, trailOf(pond).slice(1)).trail.map((cell) => indexOf(cell, pond.size));
  const boards = [boardOf(first)];
  for (const spot of trail.slice(1)) boards.push(after(boards[boards.length - 1], spot));

  // Late positions are the quickest to settle, and what they teach speeds up the earlier ones.
  for (let made = boards.length - 1; made >= 0; made--) {
    const board = boards[made];
    const [route] = search.routes(board, 1);
    if (!route && search.isSpent) return undefined;
    if (!route) continue;
    if (made === boards.length - 1) return null;
    const refutation = refutationOf(board, trail[made + 1], search);
    const right = landings(board).find(
      (to) => to === route[0] || search.depth(after(board, to)) === Infinity,
    );
    const instead = hopOf(board, right ?? route[0]);
    const before = rewound(pond, made);
    const { direction, to } = refutation;
    const text = say('pond.why.mistake', { hop: made + 1, way: instead.direction });
    return { number: made + 1, from: before.frog, direction, to, instead, before, refutation, text };
  }
  return null;
}
