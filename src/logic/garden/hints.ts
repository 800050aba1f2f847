import { type Cell, type Direction, isDirection } from '../grid.ts';
import { footholdsOf, sourcesOf } from './quality.ts';
import { after, type Garden, gustOn, gustsBlown, replay } from './rules.ts';
import { countWays, winningLine } from './solver.ts';

/** A cell that is hard to reach, and the gust that seeds it in the answer. */
export interface Clue {
  readonly cell: Cell;
  /** Its place in the forecast, from 0. */
  readonly gust: number;
  readonly direction: Direction;
}

export type Advice =
  | { readonly type: 'undo'; readonly flowers: number }
  | {
      readonly type: 'plant';
      readonly flower: Cell;
      /** Null if nothing is left for a gust to do. */
      readonly clue: Clue | null;
      /** The cells that no seed can reach. */
      readonly footholds: readonly Cell[];
    };

/** For a garden that can be won from its start, at a turn to plant or after a loss. */
export function adviceFor(garden: Garden): Advice {
  const line = winningLine(garden);
  if (line.length > 0) {
    return { type: 'plant', flower: line[0], clue: clueIn(garden, line), footholds: footholdsOf(garden) };
  }
  const planted = gustsBlown(garden);
  let kept = planted - 1;
  while (kept > 0 && countWays(replay(garden.design, garden.moves.slice(0, 2 * kept)), 1) === 0) kept--;
  return { type: 'undo', flowers: planted - kept };
}

/** The next flower's own seeds come first, so that the clue leads to it. */
function clueIn(garden: Garden, line: readonly string[]): Clue | null {
  const landings = line.flatMap((move, index) => {
    if (!isDirection(move)) return [];
    const before = after(garden, line.slice(0, index));
    return gustOn(before, move)
      .flights.filter(({ result }) => result === 'seeded')
      .map(({ from, to, distance }) => ({
        clue: { cell: to, gust: gustsBlown(before), direction: move },
        isOwn: Number(from === line[0]),
        sources: sourcesOf(garden, to),
        distance,
      }));
  });
  landings.sort((a, b) => b.isOwn - a.isOwn || a.sources - b.sources || b.distance - a.distance);
  return landings[0]?.clue ?? null;
}
