import type { Point } from '../../logic/grid.ts';
import { allRound, burst } from '../shared/particles.ts';
import type { Stage } from '../shared/stage.ts';

/** Rings that spread until they are `width` across. */
export function spreadRings(stage: Stage, at: Point, width: number, delay = 0, count = 2): void {
  burst(stage, {
    art: 'ripple',
    width,
    layer: 'board',
    at,
    count,
    after: delay,
    frequency: 150,
    lifespan: 800,
    scale: { start: 0.35, end: 1, ease: 'Cubic.Out' },
    alpha: { start: 0.8, end: 0 },
  });
}

/** Bubbles that come up within `width` of a point, swell and pop. */
export function raiseBubbles(stage: Stage, at: Point, width: number, delay: number): void {
  const nearby = { min: -width * 0.26, max: width * 0.26 };
  burst(stage, {
    art: 'bubble',
    width: width * 0.17,
    layer: 'stems',
    at,
    count: 6,
    after: delay,
    frequency: 90,
    lifespan: { min: 320, max: 480 },
    x: nearby,
    y: nearby,
    speedY: -width * 0.24,
    scale: { start: 0, end: 0.95, ease: 'Quad.Out' },
    alpha: { start: 1, end: 0, ease: 'Expo.In' },
  });
}

export function splash(stage: Stage, at: Point, width: number, delay: number): void {
  spreadRings(stage, at, width * 2.6, delay, 3);
  burst(stage, {
    art: 'dot',
    width: width * 0.12,
    layer: 'air',
    at,
    count: 14,
    after: delay,
    lifespan: { min: 420, max: 560 },
    angle: allRound(14),
    speed: { min: width * 1.1, max: width * 1.9 },
    // Up, and down again.
    accelerationY: { values: [-width * 22, width * 12, width * 12, width * 6], interpolation: 'linear' },
    scale: { start: 1.1, end: 0.3 },
    alpha: 0.9,
  });
}
