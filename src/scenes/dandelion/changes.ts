import Phaser from 'phaser';
import { mix, spring } from '../shared/curves.ts';
import type { Sprite, Stage } from '../shared/stage.ts';
import type { CounterConfig } from '../shared/tweens.ts';

/** Sets a sprite for a point, from 0 to 1, in a change. */
export type Pose = (progress: number) => void;

/** How something moves, and the sprites that go when it has. */
export interface Change {
  readonly poses: readonly Pose[];
  readonly leaving: readonly Sprite[];
}

const { Cubic, Sine } = Phaser.Math.Easing;
const BUD_SCALE = 0.2;
/** A plant makes way for the next within this long. */
const WITHERING_MS = 160;

/** One tween for all of them: a gust has hundreds, and a tween for each is slow. */
export function playTogether(stage: Stage, changes: readonly Change[], config: CounterConfig): void {
  const poses = changes.flatMap((change) => change.poses);
  const pose: Pose = (progress) => {
    for (const each of poses) each(progress);
  };
  const onComplete = (): void => {
    for (const { leaving } of changes) for (const sprite of leaving) stage.remove(sprite);
  };
  pose(0);
  stage.tweens.count({ ...config, onComplete }, pose);
}

/** How far `progress` has come from one point to another. */
export function during(progress: number, from: number, to: number): number {
  return progress <= from ? 0 : Math.min(1, (progress - from) / (to - from));
}

/** Full size by `until`. A tile must not overshoot its cell. */
export function swelling(sprite: Sprite, until: number, isTile: boolean): Pose {
  const ease = isTile ? Cubic.Out : spring;
  return (progress) => sprite.setScale(ease(during(progress, 0, until)));
}

/** A bud rides up on its stem by `until`, and opens. */
export function opening(head: Sprite, until: number): Pose {
  const { y } = head;
  return (progress) => {
    const open = spring(during(progress, 0.22, 0.95));
    head
      .setY(y * spring(during(progress, 0, until)))
      .setScale(mix(BUD_SCALE * during(progress, 0, 0.05), 1, open))
      .setRotation(open - 1);
  };
}

/** It may still be growing, so this never makes it larger. */
export function shrinking(sprite: Sprite, duration: number): Pose {
  const { y, parentContainer: isPlant } = sprite;
  return (progress) => {
    const left =
      1 - (isPlant ? Sine.In(during(progress, 0, Math.min(1, WITHERING_MS / duration))) : Cubic.In(progress));
    sprite.setScale(Math.min(sprite.scale, left));
    if (isPlant) sprite.setY(y * left);
  };
}

export function fading(sprite: Sprite): Pose {
  return (progress) => sprite.setAlpha(Math.min(sprite.alpha, 1 - progress ** 2));
}
