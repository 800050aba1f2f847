import type { Cardinal } from '../../grid.ts';
import { PIECES, type PieceKind } from '../pieces.ts';
import { landed, type Position, reachable } from '../position.ts';
import { boardOf, directionsOf } from './board.ts';
import { Search } from './search.ts';

/** Routes compared before giving up on a pond that has very many. */
const MOST_ROUTES = 200;

/** The pond with one kind of piece made ordinary: a plain pad, or water for reeds. */
function withoutKind(position: Position, kind: PieceKind): Position {
  const kept = Object.entries(position.pieces ?? {}).filter(([, sign]) => PIECES[sign].kind !== kind);
  const pads = position.pads.filter((pad) => kind !== 'lotus' || pad !== position.frog);
  return { ...position, pads, pieces: Object.fromEntries(kept) };
}

/** Whether making a kind of piece ordinary changes the routes. Null if that could not be settled. */
export function matters(position: Position, kind: PieceKind, budget?: number): boolean | null {
  return routesDiffer(position, withoutKind(position, kind), budget);
}

/** Whether either pond has a route that the other lacks. Null if that could not be settled. */
export function routesDiffer(position: Position, ordinary: Position, budget?: number): boolean | null {
  let isSettled = true;
  for (const [one, other] of [
    [position, ordinary],
    [ordinary, position],
  ]) {
    const board = boardOf(one);
    const search = new Search(budget);
    const found = search.routes(board, MOST_ROUTES);
    if (found.some((route) => !clears(other, directionsOf(board, route)))) return true;
    isSettled &&= !search.isSpent && found.length < MOST_ROUTES;
  }
  return isSettled ? false : null;
}

function clears(first: Position, route: readonly Cardinal[]): boolean {
  let position = first;
  for (const direction of route) {
    const hop = reachable(position).find((offer) => offer.direction === direction);
    if (!hop) return false;
    position = landed(position, hop).after;
  }
  return position.pads.length === 0;
}
