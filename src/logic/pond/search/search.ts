import { after, type Board, keyOf, landings, type Spot } from './board.ts';
import { flawOf } from './flaws.ts';

/** How many positions a hint or an analysis may look at. */
export const BUDGET = 100_000;

/** Searches of one pond. They share a budget of positions, and what they have learnt. */
export class Search {
  /** Once true, a search that found too few routes has proved nothing. */
  isSpent = false;
  /** For each position known to be lost, the most hops that can be made before a flaw shows. */
  private readonly lost = new Map<string, number>();

  constructor(private budget = BUDGET) {}

  /** Up to `limit` routes, each as the spots that it lands on. */
  routes(board: Board, limit: number): Spot[][] {
    const found: Spot[][] = [];
    if (limit > 0) this.explore(board, [], (route) => found.push([...route]) >= limit);
    return found;
  }

  /** The most hops that can be made before a flaw shows: `Infinity` if there is a route, null if the budget ran out. */
  depth(board: Board): number | null {
    const depth = this.explore(board, [], () => true);
    return Number.isNaN(depth) ? null : depth;
  }

  /** Gives the depth, or NaN for want of budget. `isEnough` is told each route, and may end the search. */
  private explore(first: Board, path: Spot[], isEnough: (route: readonly Spot[]) => boolean): number {
    let isDone = false;
    const visit = (board: Board): number => {
      if (board.left === 0) {
        isDone = isEnough(path);
        return Infinity;
      }
      const key = keyOf(board);
      const known = this.lost.get(key);
      if (known !== undefined) return known;
      if (--this.budget < 0) {
        isDone = this.isSpent = true;
        return flawOf(board) ? 0 : Number.NaN;
      }
      if (flawOf(board)) return 0;
      let depth = 0;
      for (const next of likeliestFirst(board)) {
        if (isDone) return depth === Infinity ? depth : Number.NaN;
        path.push(next.frog);
        depth = Math.max(depth, 1 + visit(next));
        path.pop();
      }
      if (Number.isFinite(depth)) this.lost.set(key, depth);
      return depth;
    };
    return visit(first);
  }
}

/** Taking the pad with the fewest exits first finds a route through a dense pond almost at once. */
function likeliestFirst(board: Board): Board[] {
  const exitsOf = ({ geometry, frog, owed }: Board): number =>
    geometry.exits[frog].reduce((sum, to) => sum + Math.sign(owed[to]), 0);
  return landings(board)
    .map((to) => after(board, to))
    .sort((a, b) => exitsOf(a) - exitsOf(b));
}
