import Phaser from 'phaser';
import { SOUNDS } from '../../assets/sounds.ts';
import type { Point } from '../../logic/grid.ts';
import { within } from '../paint/brush.ts';
import { allRound, burst } from './particles.ts';
import type { Stage } from './stage.ts';

const SHARES = { petal: 0.5, petalGold: 0.25, daisy: 0.25 };
/** A petal coasts for its speed divided by this. */
const DRAG_A_SECOND = 2.6;

type Particle = Phaser.GameObjects.Particles.Particle;

/** A petal's random lifespan doubles as its own beat. */
const beatOf = (petal: Particle): number => petal.life % 6;

/** Slows petals, and rocks them from side to side. */
class Air extends Phaser.GameObjects.Particles.ParticleProcessor {
  constructor(private readonly sway: number) {
    super();
  }

  override update(petal: Particle, _delta: number, seconds: number, age: number): void {
    const kept = Math.exp(-DRAG_A_SECOND * seconds);
    petal.velocityX *= kept;
    petal.velocityY *= kept;
    petal.x += Math.cos(age * 7 + beatOf(petal)) * this.sway * seconds;
  }
}

/** Throws petals from a point, to flutter down. `spread` is how far they fly. */
export function throwPetals(
  stage: Stage,
  from: Point,
  spread: number,
  delay = 0,
  count = 28,
  shares: Readonly<Record<string, number>> = SHARES,
): void {
  const { unit } = stage.context;
  for (const [index, [art, share]] of Object.entries(shares).entries()) {
    const own = Math.round(count * share);
    burst(stage, {
      art,
      width: unit * 1.5,
      layer: 'air',
      at: from,
      count: own,
      after: delay,
      lifespan: { min: 1350, max: 1800 },
      angle: allRound(own, index * 17),
      speed: { min: 0.35 * spread * DRAG_A_SECOND, max: spread * DRAG_A_SECOND },
      gravityY: spread,
      rotate: { onUpdate: (petal, _key, age) => 60 * (beatOf(petal) + age * (beatOf(petal) - 3)) },
      scaleX: { onUpdate: (petal, _key, age) => 0.65 + 0.35 * Math.cos(age * 12 + beatOf(petal)) },
      scaleY: 1,
      alpha: { values: [1, 1, 1, 1, 0], interpolation: 'linear' },
      air: new Air(unit * 2.2),
    });
  }
}

/** How any results begin. */
export function celebrate(stage: Stage, isHappy: boolean): void {
  const { bounds, sound } = stage.context;
  const reach = Math.min(bounds.width, bounds.height) * 0.5;
  sound(isHappy ? SOUNDS.won : SOUNDS.lost);
  for (const [index, across] of (isHappy ? [0.25, 0.6, 0.4] : []).entries())
    throwPetals(stage, within(bounds, across, 0.3), reach, 280 * index);
}
