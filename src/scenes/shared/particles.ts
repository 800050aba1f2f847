import Phaser from 'phaser';
import type { ArtName } from '../../assets/art.ts';
import type { Point } from '../../logic/grid.ts';
import type { EmitterConfig, Layer, Stage } from './stage.ts';

export interface Burst extends EmitterConfig {
  readonly art: ArtName;
  readonly width: number;
  readonly layer: Layer;
  readonly at: Point;
  readonly count: number;
  /** Milliseconds until it starts. */
  readonly after?: number;
  readonly air?: Phaser.GameObjects.Particles.ParticleProcessor;
}

/**
 * Emits `count` particles, all at once or one every `frequency` ms, and then removes the emitter.
 * With reduced motion there is no burst.
 */
export function burst(
  stage: Stage,
  { art, width, layer, at, count, after = 0, air, ...config }: Burst,
): void {
  if (stage.context.isMotionReduced) return;
  // An emitter is slow to make, and would hold up the move.
  stage.soon(() => {
    const emitter = stage.emitter(art, width, layer, { ...config, emitting: false }).setPosition(at.x, at.y);
    if (air) emitter.addParticleProcessor(air);
    emitter.once(Phaser.GameObjects.Particles.Events.COMPLETE, () => stage.remove(emitter));
    stage.after(after, () => {
      if (config.frequency) emitter.flow(config.frequency, 1, count).emitParticle();
      else emitter.explode(count);
    });
  });
}

/** Sends `count` particles off at angles spread evenly round the circle. */
export function allRound(
  count: number,
  start = 0,
): Phaser.Types.GameObjects.Particles.EmitterOpSteppedConfig {
  return { start, end: start + 360, steps: count };
}
