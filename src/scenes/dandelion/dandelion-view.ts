import type { Character } from '../../assets/characters.ts';
import type { Point } from '../../logic/grid.ts';
import type { Rect } from '../../platform/screen.ts';
import { within } from '../paint/brush.ts';
import { SPRING } from '../shared/curves.ts';
import type { Group, Sprite, Stage } from '../shared/stage.ts';
import { GUST_MS } from './gust-animation.ts';
import type { Mood } from './wind-view.ts';

/** From its foot to the top of its head, in heads. */
const STATURE = 1.45;

/** Dandelion in person: a flower with a face, standing at the foot of its plot. */
export class DandelionView {
  mood: Mood = 'faceCalm';
  private readonly plant: Group;
  private readonly head: Group;
  private isBracing = false;

  constructor(
    private readonly stage: Stage,
    plot: Rect,
    character?: Character,
  ) {
    const width = Math.min(plot.width, plot.height / STATURE);
    const foot = within(plot, 0.5, 1);
    const neck: Point = { x: 0, y: -width * (STATURE - 0.5) };
    const part = (art: string, share: number): Sprite => stage.sprite(art, width * share, 'actors');
    const face = part(this.mood, 0.52);
    const petals = stage.sprite('dandy', width, 'actors', { wash: character?.dandelion });
    const costume = character ? [part(character.costume, 1.04)] : [];
    this.head = stage.group('actors', [petals, face, ...costume]).setPosition(neck.x, neck.y);
    const stalk = stage.group('actors', [part('stem', STATURE - 0.5).setOrigin(0.5, 1), this.head]);
    this.plant = stage.group('actors', [stalk, part('leaves', 0.95).setOrigin(0.5, 0.86)]);
    this.plant.setPosition(foot.x, foot.y);
    stage.everyFrame((time) => {
      const droop = this.mood === 'faceGlum' ? 0.25 : 0;
      stalk.setRotation(0.05 * Math.sin(time * 1.4) + droop / 2);
      this.head.setRotation(0.06 * Math.sin(time * 1.4 - 1) + droop);
      face.setTexture(stage.texture(this.isBracing ? 'faceBlowing' : this.mood, width * 0.52));
    });
  }

  /** Bounces, as a flower is planted. */
  cheer(): void {
    const { tweens, context } = this.stage;
    if (context.isMotionReduced) return;
    tweens.finish([this.head]);
    tweens.add({ targets: this.head, scale: { from: 1.2, to: 1 }, duration: 420, ...SPRING });
  }

  /** Shuts its eyes and bends before a gust. `push` is from -1, to the left, to 1. */
  brace(push: number): void {
    const { tweens, context } = this.stage;
    tweens.finish([this.plant]);
    this.isBracing = true;
    tweens.add({
      targets: this.plant,
      ...(context.isMotionReduced ? { alpha: 1 } : { rotation: push * 0.25, scaleY: 0.92 }),
      duration: GUST_MS * 0.35,
      ease: 'Sine.Out',
      yoyo: true,
      onComplete: () => {
        this.isBracing = false;
      },
    });
  }
}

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
