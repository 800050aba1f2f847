import type { Position } from '../position.ts';
import { boardOf, directionsAlong } from './board.ts';
import { BUDGET, Search } from './search.ts';

/**
 * Up to `limit` routes from here, such as 'WNSEE'. The list is never cut short: a pond too dense to search
 * within `budget` positions gets a `RangeError`.
 */
export function routes(position: Position, limit: number, budget = 10 * BUDGET): string[] {
  const board = boardOf(position);
  const search = new Search(budget);
  const found = search.routes(board, limit);
  if (search.isSpent) throw new RangeError(`This pond is too dense to search within ${budget} positions.`);
  return found.map((route) => directionsAlong([board.frog, ...route], position.size).join(''));
}
