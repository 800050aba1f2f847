import { makeCell } from '../../../src/logic/grid.ts';
import { LEVEL_COUNT } from '../../../src/logic/pond/levels.ts';
import { act, replay } from '../../../src/logic/pond/match.ts';
import { reachable } from '../../../src/logic/pond/position.ts';
import { hop } from '../../../src/logic/pond/rules.ts';
import { findHint } from '../../../src/logic/pond/search/hints.ts';

export const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);

/** A pond as bare data, from rows such as 'F.o oo.': F is the frog and o is a pad. */
export function drawn(picture, reach = 2) {
  const rows = picture.split(' ');
  const cellsOf = (mark) =>
    rows.flatMap((row, y) => [...row].flatMap((letter, x) => (letter === mark ? [makeCell({ x, y })] : [])));
  return { size: Math.max(rows.length, rows[0].length), reach, frog: cellsOf('F')[0], pads: cellsOf('o') };
}

function accepted(outcome) {
  if (!outcome.ok) throw new Error(outcome.reason);
  return outcome.state;
}

export const afterHops = (pond, hops) => [...hops].reduce((state, way) => accepted(hop(state, way)), pond);
export const afterMoves = (from, moves) =>
  [...moves].reduce((state, move) => accepted(act(state, move)), from);
export const opened = (match) => accepted(replay(match));

export function hintFor(pond) {
  const found = findHint(pond);
  if (!found.ok) throw new Error(found.reason);
  return found.hint;
}

/** The pond before each hop of its route. */
export function alongRoute(pond) {
  const ponds = [pond];
  for (const direction of pond.route.slice(0, -1)) ponds.push(afterHops(ponds.at(-1), direction));
  return ponds;
}

/** Hops that lose a pond from its start: the first wrong one, then any until the frog is stuck. */
export function losingHops(pond) {
  const right = alongRoute(pond).findIndex((position) => reachable(position).length > 1);
  let hops = pond.route.slice(0, right).join('');
  hops += hintFor(afterHops(pond, hops)).others[0].direction;
  while (afterHops(pond, hops).status === 'playing') hops += reachable(afterHops(pond, hops))[0].direction;
  return hops;
}
