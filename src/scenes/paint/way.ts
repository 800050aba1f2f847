import type { Scenery } from '../../assets/sceneries.ts';
import type { Point } from '../../logic/grid.ts';
import type { Rect } from '../../platform/screen.ts';
import { type Brush, fade } from './brush.ts';

/** A point in the middle of a river or a path, and how far it is to either side. */
export interface Bend extends Point {
  readonly radius: number;
}

/** Each shelf's reach as a share of the radius, from the verge to the deep. */
const REACHES = [1.42, 1.16, 1, 0.9, 0.76, 0.58];
/** How widely the course swings round a bend. */
const SWING = 0.62;

/** A smooth course through the bends (a cardinal spline), in steps much shorter than it is wide. */
export function courseThrough(bends: readonly Bend[]): Bend[] {
  return bends.slice(1).flatMap((to, index) => {
    const [from, before = from, after = to] = [bends[index], bends[index - 1], bends[index + 2]];
    const steps = Math.ceil((10 * Math.hypot(to.x - from.x, to.y - from.y)) / (from.radius + to.radius));
    return Array.from({ length: steps }, (_, step) => {
      const t = step / steps;
      const along = (axis: keyof Bend): number => {
        const [a, b, c, d] = [before[axis], from[axis], to[axis], after[axis]];
        const [leaving, arriving] = [SWING * (c - a), SWING * (d - b)];
        return (
          b +
          t * (leaving + t * (3 * (c - b) - 2 * leaving - arriving + t * (2 * (b - c) + leaving + arriving)))
        );
      };
      return { x: along('x'), y: along('y'), radius: along('radius') };
    });
  });
}

/** A river or a path, as one sheet of paper on another. */
export function paintWay(brush: Brush, course: readonly Bend[], area: Rect, scenery: Scenery): void {
  const fills = [...scenery.shelves, fade(brush, area, ...scenery.deep)];
  for (const [shelf, reach] of REACHES.entries()) {
    brush.fillStyle = fills[shelf];
    // One path of so many overlapping discs would be slow to fill.
    for (const [step, { x, y, radius }] of course.entries()) {
      const disc = new Path2D();
      disc.arc(x, y, radius * reach * (1 + 0.07 * Math.sin(step * 0.4 + shelf * 0.5)), 0, 2 * Math.PI);
      brush.fill(disc);
    }
  }
}
