import Phaser from 'phaser';
import type { Point } from '../../logic/grid.ts';
import { bearing, mix, towards } from '../shared/curves.ts';
import type { Group, Sprite, Stage } from '../shared/stage.ts';

export interface Jump {
  readonly crouchMs: number;
  readonly flightMs: number;
  /** At the top of the arc, in cells. */
  readonly height: number;
}

export const HOP: Jump = { crouchMs: 45, flightMs: 175, height: 0.42 };
export const GREAT_LEAP: Jump = { crouchMs: 130, flightMs: 520, height: 1.3 };
const WOBBLE_MS = 570;
/** It is drawn larger than it sits, so that it stays sharp as it rises and turns. */
const DETAIL = 1.5;
/** The sitting and leaping pictures differ in height, and both turn about this point, 60 units down. */
const LEAPING_ANCHOR = 60 / 148;

const GHOST_WASH = 'rgb(226 244 255 / 76%)';

/** The frog: three containers, one inside another, so that each motion has properties of its own to tween. */
export class Frog {
  /** What it looks at, one after another. */
  interests: readonly Point[] = [];
  /** Travels over the water, with the shadow. */
  private readonly spot: Group;
  /** Rises from the spot, and grows as it nears the eye. */
  private readonly lift: Group;
  /** Turns, squashes and stretches. */
  private readonly body: Group;
  private readonly shadow: Sprite;
  private readonly parts: Record<'sitting' | 'leaping' | 'pupils' | 'lids', Sprite>;

  constructor(
    private readonly stage: Stage,
    at: Point,
    private readonly cell: number,
  ) {
    const part = (name: string): Sprite => stage.sprite(name, cell * DETAIL, 'actors').setScale(1 / DETAIL);
    this.parts = {
      sitting: part('frog'),
      leaping: part('frogLeaping').setOrigin(0.5, LEAPING_ANCHOR),
      pupils: part('frogPupils'),
      lids: part('frogLids'),
    };
    this.shadow = stage
      .sprite('shadow', cell * 0.72, 'actors', { x: cell * 0.02, y: cell * 0.06 })
      .setAlpha(0.7);
    this.body = stage.group('actors', Object.values(this.parts));
    this.lift = stage.group('actors', [this.body]);
    this.spot = stage.group('actors', [this.shadow, this.lift]).setPosition(at.x, at.y);
    stage.everyFrame((time, liveliness) => this.live(time, liveliness));
  }

  /** Turns it pale and see-through, but for its eyes. */
  haunt(): void {
    this.dye(GHOST_WASH);
    this.body.setAlpha(0.88);
    this.shadow.setVisible(false);
  }

  dye(wash: string): void {
    const { stage, parts, cell } = this;
    parts.sitting.setTexture(stage.texture('frog', cell * DETAIL, { wash }));
    parts.leaping.setTexture(stage.texture('frogLeaping', cell * DETAIL, { wash }));
    parts.lids.setTexture(stage.texture('frogLids', cell * DETAIL, { wash }));
  }

  /** Sprites that go where it goes: those under it stay upright, and those on it turn as it does. */
  wear(under: readonly Sprite[], over: readonly Sprite[]): void {
    this.lift.addAt([...under]);
    this.body.add([...over]);
  }

  /** Takes over from wherever it is, in mid-air if need be. Returns the time until it lands. */
  jump(to: Point, { crouchMs, flightMs, height }: Jump, heading = bearing(this.spot, to)): number {
    const { spot, lift, body } = this;
    const { tweens, context } = this.stage;
    const was = { x: spot.x, y: spot.y, lift: lift.y, scale: lift.scaleX, facing: body.rotation };
    this.settle();
    if (context.isMotionReduced) {
      spot.setPosition(to.x, to.y);
      body.setRotation(heading);
      tweens.add({ targets: spot, alpha: { from: 0.3, to: 1 }, duration: 140 });
      return 0;
    }
    spot.setPosition(was.x, was.y);
    lift.setY(was.lift).setScale(was.scale);
    body.setRotation(was.facing);

    const takeOff = was.lift < 0 ? 0 : crouchMs;
    const rotation = was.facing + Phaser.Math.Angle.Wrap(heading - was.facing);
    const crouch = { scaleX: 1.13, scaleY: 0.78, duration: takeOff, ease: 'Cubic.Out' };
    const soar = (): void => this.soar(height, flightMs);
    tweens.add({ targets: body, rotation, duration: takeOff + 40, ease: 'Cubic.Out' });
    tweens.chain({
      targets: body,
      tweens: [
        ...(takeOff ? [crouch] : []),
        { targets: spot, x: to.x, y: to.y, duration: flightMs, onStart: soar },
        {
          scaleX: { from: 1, to: 1.15 },
          scaleY: { from: 1, to: 0.76 },
          duration: 65,
          ease: 'Sine.Out',
          yoyo: true,
        },
      ],
    });
    return takeOff + flightMs;
  }

  /** Leans towards a hop that is not there, and shakes its head. */
  refuse(heading: number): void {
    const { tweens, context } = this.stage;
    if (context.isMotionReduced) return;
    this.settle();
    const lean = towards(this.spot, heading, this.cell * 0.14);
    const shake = [0, 0.35, -0.25, 0.15, -0.05, 0].map((turn) => this.body.rotation + turn);
    tweens.add({ targets: this.spot, ...lean, duration: 115, ease: 'Sine.Out', yoyo: true });
    tweens.add({ targets: this.body, rotation: shake, interpolation: 'catmull', delay: 70, duration: 390 });
  }

  /** Looks about, wobbles and goes under. Returns the time until the splash. */
  slip(delay: number): number {
    const { tweens, context } = this.stage;
    const fall = { delay: delay + WOBBLE_MS, duration: 380 };
    tweens.add({ targets: this.spot, alpha: 0, ease: 'Quad.In', ...fall });
    if (!context.isMotionReduced) {
      tweens.add({ targets: this.spot, scale: 0.5, ease: 'Cubic.Out', ...fall });
      tweens.chain({
        targets: this.body,
        delay,
        tweens: [
          { rotation: '+=0.6', duration: WOBBLE_MS / 6, ease: 'Sine.Out' },
          { rotation: '-=1.2', duration: WOBBLE_MS / 3, ease: 'Sine.InOut', yoyo: true },
          { rotation: '-=0.6', duration: WOBBLE_MS / 6, ease: 'Sine.In' },
          { rotation: '+=1.4', duration: fall.duration },
        ],
      });
    }
    return fall.delay + 50;
  }

  /** Comes up out of the water. */
  surface(): void {
    this.stage.tweens.add({
      targets: this.spot,
      alpha: { from: 0, to: 1 },
      scale: { from: this.stage.context.isMotionReduced ? 1 : 0.5, to: 1 },
      duration: 260,
      ease: 'Cubic.Out',
    });
  }

  /** The arc of a jump. A Bézier curve rises half way to its middle value. */
  private soar(height: number, duration: number): void {
    const { lift, body, shadow, cell } = this;
    const { tweens } = this.stage;
    const arc = { duration, interpolation: 'bezier' };
    tweens.add({
      targets: lift,
      y: [lift.y, -cell * height * 0.9, 0],
      scale: [lift.scaleX, 1 + 0.6 * height, 1],
      ...arc,
    });
    tweens.add({ targets: body, scaleX: [1, 0.86, 1], scaleY: [1, 1.32, 1], ...arc });
    tweens.add({
      targets: shadow,
      x: [cell * 0.02, cell * (0.02 + 0.2 * height), cell * 0.02],
      scale: [1, 1 / (1 + height), 1],
      ...arc,
    });
  }

  private settle(): void {
    this.stage.tweens.finish([this.spot, this.lift, this.body, this.shadow]);
  }

  /** It breathes, blinks and looks about, and kicks out its legs in the air. */
  private live(time: number, liveliness: number): void {
    const { spot, interests } = this;
    const { sitting, leaping, pupils, lids } = this.parts;
    const isAloft = this.lift.y < 0;
    for (const part of [sitting, lids]) part.scaleX = (1 + 0.018 * Math.sin(time * 3)) / DETAIL;
    sitting.setVisible(!isAloft);
    leaping.setVisible(isAloft);

    const interest = !isAloft && interests[Math.floor(time / 1.1) % interests.length];
    const look = interest ? bearing(spot, interest) - this.body.rotation : 0;
    const gaze = towards({ x: 0, y: 0 }, look, this.cell * 0.028);
    pupils.setPosition(mix(pupils.x, gaze.x, 0.3), mix(pupils.y, gaze.y, 0.3));
    // It shuts its eyes under water, and never settles with them shut.
    lids.setVisible(spot.scaleX < 0.95 || (liveliness === 1 && (time + 1) % 3.4 < 0.13));
  }
}
