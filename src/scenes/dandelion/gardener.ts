import type { Point } from '../../logic/grid.ts';
import type { Stage } from '../shared/stage.ts';

/** Dandelion, peeping over the stop's shoulder. */
export function drawGardener(stage: Stage, at: Point, size: number): void {
  const head = stage.group('actors', [
    stage.sprite('dandy', size * 0.9, 'actors'),
    stage.sprite('faceGlad', size * 0.47, 'actors'),
  ]);
  stage.everyFrame((time) => {
    head.setPosition(at.x - size * 0.32, at.y - size * (0.62 + 0.08 * Math.abs(Math.sin(time * 3))));
    head.setRotation(0.12 * Math.sin(time * 1.5));
  });
}
