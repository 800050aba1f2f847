import type { Cell } from '../../grid.ts';
import { hopped, type Pond } from '../pond.ts';
import { reachable } from '../position.ts';
import { inView, linkedTo, type Sketch } from './sketch.ts';

/** The pencilled line that leads from the frog. */
export interface Line {
  /** Where the frog would land. */
  readonly cells: readonly Cell[];
  /** Where it goes on but the frog cannot: two or more cells at a fork, or one that is no hop. */
  readonly beyond: readonly Cell[];
}

/** Bounds the work in a pond of many lotuses, all linked. */
const MOST_STEPS = 2000;

/**
 * It stops at a fork, since choosing would be solving. A lotus is no fork when the marks go out from it and
 * back: that loop has to come first.
 */
export function lineFrom(start: Pond, sketch: Sketch): Line {
  let steps = 0;
  const walk = (pond: Pond): Line => {
    const beyond = [...new Set(linkedTo(inView(sketch, pond).links, pond.frog))];
    const isFork = beyond.length > 1;
    const mayLoop = pond.pads.includes(pond.frog) && steps < MOST_STEPS;
    steps++;
    const lines = (isFork && !mayLoop ? [] : reachable(pond))
      .filter(({ to }) => beyond.includes(to))
      .map((hop) => {
        const rest = walk(hopped(pond, hop).after);
        return { ...rest, cells: [hop.to, ...rest.cells] };
      })
      .filter(({ cells }) => !isFork || cells.includes(pond.frog));
    return lines.sort((a, b) => b.cells.length - a.cells.length)[0] ?? { cells: [], beyond };
  };
  return walk(start);
}
