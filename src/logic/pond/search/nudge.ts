import { type Cell, indexOf } from '../../grid.ts';
import { type PlainKey, say } from '../../say.ts';
import { after, type Board, landings } from './board.ts';
import { type Flaw, mustBeLast } from './flaws.ts';
import { refutationOf } from './refutation.ts';
import type { Search } from './search.ts';

/** A first hint: where to look and what to think about, without the hop. */
export interface Nudge {
  readonly caption: string;
  readonly cells: readonly Cell[];
}

const NUDGES: Readonly<Record<Flaw, PlainKey>> = {
  'no-way-in': 'pond.nudge.noWayIn',
  split: 'pond.nudge.split',
  'two-ends': 'pond.nudge.twoEnds',
  'shut-bud': 'pond.nudge.shutBud',
  'lone-lotus': 'pond.nudge.loneLotus',
  upstream: 'pond.nudge.upstream',
  'last-turtle': 'pond.nudge.lastTurtle',
  stuck: 'pond.nudge.stuck',
};

/** Points at what the most tempting wrong hop would spoil, at the next choice of a pond that can be cleared. */
export function nudgeOf(now: Board, search: Search): Nudge {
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
  return { caption: say(NUDGES[flaw]), cells: flaw === 'stuck' ? [] : cells };
}
