import { allCells, type Cardinal, type Cell, cellAt } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { REACH } from '../levels.ts';
import { PIECE_KINDS, type PieceKind } from '../pieces.ts';
import { cellsHolding, type Position, reachable, signAt } from '../position.ts';
import { after, boardOf, gapOf, hopOf, landings } from '../search/board.ts';
import { Search } from '../search/search.ts';
import { type Step, stepsBefore } from './earlier.ts';

export interface Plan {
  readonly size: number;
  readonly hops: number;
  /** The most hops that a wrong one may be followed by before its flaw shows. */
  readonly depth: number;
  /** The most of each kind of piece, and the number aimed for. */
  readonly pieces: Readonly<Partial<Record<PieceKind, number>>>;
}

/** The end of a route, with no other. It grows backwards, like a level's. */
export interface RouteEnd {
  readonly position: Position;
  readonly route: readonly Cardinal[];
  /** The cells that the route lands on or passes over, where no reeds may grow. */
  readonly used: readonly Cell[];
  /** Rises with each fork, and more for one that takes looking ahead. */
  readonly interest: number;
}

// Links and saves depend on every number here.
const BEAM_WIDTH = 3;
const STEPS_TRIED = 9;
const JITTER = 6;
const PIECE_WEIGHT = 7;
const STEP_BUDGET = 400;

/** A beam search for ponds that fit the plan and have one route. It may find none. */
export function grow(plan: Plan, random: Random): RouteEnd[] {
  const frog = random.pick(allCells(plan.size));
  const position = { size: plan.size, reach: REACH, frog, pads: [] };
  let ends: RouteEnd[] = [{ position, route: [], used: [frog], interest: 0 }];
  for (let hops = 1; hops <= plan.hops; hops++) {
    ends = ends
      .flatMap((end) => longerEnds(end, plan, random))
      .map((end) => ({ end, score: scoreOf(end, plan) + random.below(JITTER) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, BEAM_WIDTH)
      .map(({ end }) => end);
  }
  return ends;
}

function longerEnds(end: RouteEnd, plan: Plan, random: Random): RouteEnd[] {
  const kinds = PIECE_KINDS.filter(
    (kind) => cellsHolding(end.position, kind).length < (plan.pieces[kind] ?? 0),
  );
  const isFirstHop = end.route.length === plan.hops - 1;
  const steps = stepsBefore(end.position, kinds).filter(
    ({ position }) => !isFirstHop || signAt(position, position.frog) === 'o',
  );
  return random
    .shuffled(steps)
    .slice(0, STEPS_TRIED)
    .flatMap((step) => extended(end, step, plan, kinds.includes('reeds')) ?? []);
}

/** Null if another hop also clears the pond, or is too hard to rule out. Reeds may be grown to bar one. */
function extended(end: RouteEnd, step: Step, plan: Plan, mayGrowReeds: boolean): RouteEnd | null {
  const { position, direction, over } = step;
  const used = [...end.used, ...over, position.frog];
  const longer = { ...end, position, route: [direction, ...end.route], used };
  // Packing the board is the slow part, and a hop with no rival needs no search.
  if (reachable(position).length === 1) return longer;
  const board = boardOf(position);
  const search = new Search(STEP_BUDGET);
  let deepest = -1;
  for (const to of landings(board).filter((spot) => hopOf(board, spot).direction !== direction)) {
    const depth = search.depth(after(board, to)) ?? Infinity;
    deepest = Math.max(deepest, depth);
    if (depth <= plan.depth) continue;
    const jumped = gapOf(board.frog, to, plan.size);
    const gap = jumped !== null && mayGrowReeds && depth === Infinity && cellAt(jumped, plan.size);
    if (!gap || used.includes(gap) || signAt(position, gap) !== '.') return null;
    const barred: Position = { ...position, pieces: { ...position.pieces, [gap]: '#' } };
    return extended(end, { ...step, position: barred }, plan, false);
  }
  const interest = end.interest + (deepest < 0 ? 0 : 3 + 2 * Math.min(deepest, 3));
  return { ...longer, interest };
}

/** The pieces wanted rise as the route grows, which spaces them along it. */
function scoreOf({ position, route, interest }: RouteEnd, plan: Plan): number {
  return PIECE_KINDS.reduce((score, kind) => {
    const wanted = Math.ceil(((plan.pieces[kind] ?? 0) * route.length) / plan.hops);
    return score + PIECE_WEIGHT * Math.min(cellsHolding(position, kind).length, wanted);
  }, interest);
}
