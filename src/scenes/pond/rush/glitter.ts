import type { Point } from '../../../logic/grid.ts';
import type { Rect } from '../../../platform/screen.ts';
import { blobEdge, grown, outline, within } from '../../paint/brush.ts';
import { arch, mix, quirk } from '../../shared/curves.ts';
import { allRound, burst } from '../../shared/particles.ts';
import type { Stage } from '../../shared/stage.ts';

const HOTTEST_STREAK = 15;
const GLINTS = 28;
/** One for each step of the streak: how far out it lies, its width, and its colour. */
const RINGS = [
  [0.95, 0.3, '#ffe873'],
  [0.66, 0.17, '#ffc933'],
  [0.44, 0.08, '#fff3bd'],
] as const;

/** From 0 to 1. */
export function heatOf(streak: number): number {
  return Math.min(1, streak / HOTTEST_STREAK);
}

/** As the heat rises, golden rings gather on the water round the grid, and more of it glints. Nothing lands on a cell. */
export function drawGlitter(stage: Stage, grid: Rect, heat: () => number): void {
  const reach = grid.width * 0.08;
  const rings = RINGS.map(([out, width, colour], index) =>
    stage.painting(grown(grid, 2 * reach), 'scenery', (brush) => {
      Object.assign(brush, { strokeStyle: colour, lineWidth: reach * width });
      brush.stroke(outline(blobEdge(grown(grid, reach * out), reach * 0.08, 6, index * 7)));
    }),
  );
  const glints = Array.from({ length: GLINTS }, (_, index) => {
    // The golden angle spreads the first few as evenly as the rest.
    const [x, y] = [Math.cos(index * 2.4), Math.sin(index * 2.4)];
    const out = (0.5 + 0.06 * quirk(index)) / (x ** 6 + y ** 6) ** (1 / 6);
    return stage.sprite('sparkle', reach * 0.7, 'scenery', within(grid, 0.5 + x * out, 0.5 + y * out));
  });
  let shown = heat();
  stage.everyFrame((time) => {
    shown = mix(shown, heat(), 0.12);
    for (const [index, ring] of rings.entries()) {
      const strength = Math.min(1, (shown * RINGS.length - index) * 2.5);
      ring.setVisible(strength > 0.02).setAlpha(strength * (0.88 + 0.12 * Math.sin(time * 4 - index * 2)));
    }
    for (const [index, glint] of glints.entries())
      glint.setVisible(index + 1 <= shown * GLINTS).setScale(arch((time * 0.8 + quirk(index)) % 1));
  });
}

export function throwSparks(stage: Stage, at: Point, width: number, count: number, after = 0): void {
  burst(stage, {
    art: 'sparkle',
    width: stage.context.unit * 1.3,
    layer: 'air',
    at,
    count,
    after,
    lifespan: { min: 280, max: 440 },
    angle: allRound(count),
    speed: { min: width * 0.7, max: width * 1.4 },
    scale: { start: 1, end: 0 },
  });
}
