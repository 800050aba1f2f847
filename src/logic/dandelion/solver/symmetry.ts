import { DIRECTIONS, isDirection, makeCell, type Point, pointOf, STEPS } from '../../grid.ts';
import type { Move } from '../meadow.ts';
import type { Setup } from '../setup.ts';

/** The square's eight turns and reflections, about its centre. */
const SYMMETRIES = [1, -1].flatMap((across) =>
  [1, -1].flatMap((down) => [
    ({ x, y }: Point): Point => ({ x: across * x, y: down * y }),
    ({ x, y }: Point): Point => ({ x: across * y, y: down * x }),
  ]),
);

function imageOf(move: Move, size: number, symmetry: (point: Point) => Point): Move {
  if (isDirection(move)) {
    const { x, y } = symmetry(STEPS[move]);
    return DIRECTIONS.filter((direction) => STEPS[direction].x === x && STEPS[direction].y === y)[0];
  }
  const centre = (size - 1) / 2;
  const point = pointOf(move);
  const { x, y } = symmetry({ x: point.x - centre, y: point.y - centre });
  return makeCell({ x: x + centre, y: y + centre });
}

/** One name for a game and all its mirror images: the moves of whichever sorts first. */
export function gameKey({ size, obstacles }: Setup, moves: readonly Move[]): string {
  const keepsRocks = SYMMETRIES.filter((symmetry) =>
    obstacles.every((rock) => obstacles.includes(imageOf(rock, size, symmetry))),
  );
  return keepsRocks.map((symmetry) => moves.map((move) => imageOf(move, size, symmetry)).join(' ')).sort()[0];
}
