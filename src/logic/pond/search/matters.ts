import type { Cardinal, Cell } from '../../grid.ts';
import { painted, type Rows, signIn } from '../drawing.ts';
import { layoutFromRows } from '../rows.ts';
import { after, type Board, boardOf, directionsAlong, hopOf, landings } from './board.ts';
import { Search } from './search.ts';

/** Routes compared before giving up on a pond that has very many. */
const MOST_ROUTES = 200;

/** Whether making some pieces ordinary (a plain pad, or water for reeds) changes the routes. Null if that could not be settled. */
export function matters(rows: Rows, cells: readonly Cell[], budget?: number): boolean | null {
  const ordinary = cells.reduce(
    (drawn, cell) => painted(drawn, cell, signIn(rows, cell) === '#' ? '.' : 'o'),
    rows,
  );
  const boards = [rows, ordinary].map((each) => boardOf(layoutFromRows(each)));
  let isSettled = true;
  for (const [one, other] of [boards, boards.toReversed()]) {
    const search = new Search(budget);
    const found = search.routes(one, MOST_ROUTES);
    if (found.some((route) => !clears(other, directionsAlong([one.frog, ...route], rows.length))))
      return true;
    isSettled &&= !search.isSpent && found.length < MOST_ROUTES;
  }
  return isSettled ? false : null;
}

function clears(board: Board, [way, ...rest]: readonly Cardinal[]): boolean {
  if (!way) return board.left === 0;
  return landings(board).some((to) => hopOf(board, to).direction === way && clears(after(board, to), rest));
}
