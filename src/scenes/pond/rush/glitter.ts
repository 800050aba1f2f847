import type { Point } from '../../../logic/grid.ts';
import type { Rect } from '../../../platform/screen.ts';
import { grown, within } from '../../paint/brush.ts';
import { arch, mix, quirk } from '../../shared/curves.ts';
import { allRound, burst } from '../../shared/particles.ts';
import type { Stage } from '../../shared/stage.ts';

const HOTTEST_STREAK = 15;
const GLINTS = 28;

/** From 0 to 1. */
export function heatOf(streak: number): number {
  return Math.min(1, streak / HOTTEST_STREAK);
}

/** As the heat rises, the water round the grid turns gold and more of it glints. Nothing lands on a cell. */
export function drawGlitter(stage: Stage, grid: Rect, heat: () => number): void {
  const reach = grid.width * 0.08;
  const gold = stage.painting(grown(grid, 2 * reach), 'scenery', (brush) => {
    const rim = grown(grid, reach * 0.45);
    Object.assign(brush, { strokeStyle: 'rgb(255 214 80 / 7%)', lineJoin: 'round' });
    brush.beginPath();
    brush.roundRect(rim.x, rim.y, rim.width, rim.height, rim.width * 0.2);
    for (let band = 1; band <= 14; band++) {
      brush.lineWidth = (reach * band) / 6;
      brush.stroke();
    }
  });
  const glints = Array.from({ length: GLINTS }, (_, index) => {
    // The golden angle spreads the first few as evenly as the rest.
    const [x, y] = [Math.cos(index * 2.4), Math.sin(index * 2.4)];
    const out = (0.5 + 0.06 * quirk(index)) / (x ** 6 + y ** 6) ** (1 / 6);
    return stage.sprite('sparkle', reach * 0.7, 'scenery', within(grid, 0.5 + x * out, 0.5 + y * out));
  });
  let shown = heat();
  stage.everyFrame((time) => {
    shown = mix(shown, heat(), 0.12);
    gold.setAlpha(Math.sqrt(shown)).setVisible(shown > 0.01);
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
