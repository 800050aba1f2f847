import { newRush } from '../../src/logic/pond/match.ts';
import { fromRows } from '../../src/logic/pond/rows.ts';
import { rushPond } from '../../src/logic/pond/rush/ponds.ts';
import { routes } from '../../src/logic/pond/search/routes.ts';
import type { Match } from '../../src/logic/pond/ways.ts';

export function rushRoute(seed: string, n: number): string {
  return routes(fromRows(rushPond(seed, n)), 1)[0];
}

/** A Rush after some ponds: `o` is one cleared, and `x` one skipped. */
export function rushAfter(marks: string, seed = 'summer'): Match {
  const moves = [...marks].map((mark, index) => (mark === 'o' ? rushRoute(seed, index + 1) : 'R'));
  return { ...newRush(seed), moves: moves.join('') };
}
