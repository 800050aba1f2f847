import type { ArtName } from '../../assets/art.ts';
import type { Point } from '../../logic/grid.ts';
import { towards } from '../shared/curves.ts';
import type { Group, Sprite, Stage } from '../shared/stage.ts';
import { raiseBubbles, spreadRings } from './splashes.ts';

const SINK_MS = 900;
const RISE_MS = 320;
const FADE_MS = 180;
/** How many ways a plain pad's notch may point. Each is a picture of its own. */
const ANGLES = 7;

/** Where something floats. `quirk`, from 0 to 1, makes it a little unlike its neighbours. */
export interface PadSite {
  readonly stage: Stage;
  readonly centre: Point;
  readonly cell: number;
  readonly quirk: number;
  readonly hasFrog?: boolean;
}

/** How a piece differs from a plain pad. Angles are in radians. */
interface Look {
  readonly leaf?: ArtName;
  readonly drowned?: ArtName;
  readonly facing?: number;
  readonly sway?: number;
}

/** A lily pad, and the base of every piece that a frog lands on. */
export class Pad {
  /** The frog can reach it. */
  isLit = false;
  readonly centre: Point;
  protected readonly stage: Stage;
  protected readonly cell: number;
  protected readonly body: Group;
  protected readonly shadow: Sprite;
  /** What is seen above the water, and below it. */
  protected readonly afloat: Sprite[];
  protected readonly drowned: Sprite;
  private readonly leaf: Group;
  /** The way it tips as it goes under. The body is turned to this and squeezed, and the leaf turned back. */
  private tilt = 0;

  constructor({ stage, centre, cell, quirk }: PadSite, look: Look = {}) {
    const {
      leaf = (quirk * 100) % 2 < 1 ? 'pad' : 'padWavy',
      drowned = 'padSunk',
      facing = 0,
      sway = 0,
    } = look;
    const turn = look.leaf ? 0 : (2 * Math.PI * Math.floor(quirk * ANGLES)) / ANGLES;
    const glow = stage.sprite('glow', cell * 1.34, 'glow', centre);
    const top = stage.sprite(leaf, cell * 0.88, 'ground', { turn });
    this.stage = stage;
    this.centre = centre;
    this.cell = cell;
    this.afloat = [top];
    this.drowned = stage.sprite(drowned, cell * 0.9, 'ground', { turn }).setAlpha(0);
    this.shadow = stage.sprite('shadow', cell * 0.98, 'board', {
      x: Math.round(centre.x + cell * 0.03),
      y: Math.round(centre.y + cell * 0.08),
    });
    this.leaf = stage.group('ground', [top, this.drowned]);
    this.body = stage.group('ground', [this.leaf]).setPosition(centre.x, centre.y);
    stage.everyFrame((time) => {
      const swell = time * 0.8 + quirk * 9;
      this.leaf.setRotation(facing + sway * Math.sin(swell) - this.tilt);
      this.leaf.copyPosition(towards({ x: 0, y: 0 }, swell - this.tilt, cell * 0.016));
      glow.setVisible(this.isLit && this.body.alpha * top.alpha === 1);
      glow.setAlpha(0.88 + 0.12 * Math.sin(time * 3));
    });
  }

  /** Comes up from the deep. */
  rise(delay: number): void {
    const { body, shadow, drowned, afloat, centre } = this;
    const { tweens, context } = this.stage;
    this.settle();
    this.tilt = 0;
    body.setPosition(centre.x, centre.y).setRotation(0).setScale(1);
    for (const part of afloat) part.setAlpha(1);
    if (context.isMotionReduced) {
      drowned.setAlpha(0);
      tweens.add({ targets: [body, shadow], alpha: { start: 0, to: 1 }, duration: FADE_MS });
      return;
    }
    tweens.add({
      targets: [body, shadow],
      delay,
      alpha: { start: 0, to: 1, duration: RISE_MS * 0.5, ease: 'Quad.Out' },
      scale: { start: 0.5, to: 1, duration: RISE_MS, ease: 'Back.Out', easeParams: [2] },
    });
    tweens.add({ targets: drowned, alpha: { start: 1, to: 0 }, delay, duration: RISE_MS * 0.55 });
  }

  /** Takes the frog's weight. */
  dip(delay: number): void {
    if (this.stage.context.isMotionReduced) return;
    spreadRings(this.stage, this.centre, this.cell * 1.9, delay);
    this.stage.tweens.chain({
      targets: [this.body, this.shadow],
      delay,
      tweens: [
        { scale: 0.87, duration: 60, ease: 'Sine.Out' },
        { scale: 1.07, duration: 140, ease: 'Sine.InOut' },
        { scale: 1, duration: 180, ease: 'Sine.InOut' },
      ],
    });
  }

  /** Tips away from a frog that left on `heading`, darkens and goes under. */
  sink(heading: number, delay: number): void {
    const { stage, centre, cell, body, shadow } = this;
    const { tweens } = stage;
    this.settle();
    this.isLit = false;
    if (stage.context.isMotionReduced) {
      tweens.add({ targets: [body, shadow], alpha: 0, delay, duration: FADE_MS });
      return;
    }
    this.tilt = heading;
    body.setRotation(heading);
    const drift = { ...towards(centre, heading, -cell * 0.08), ease: 'Sine.Out' };
    tweens.chain({
      targets: body,
      delay,
      tweens: [
        { ...drift, scaleX: 0.94, scaleY: 0.66, rotation: '+=0.12', alpha: 0.94, duration: SINK_MS * 0.27 },
        {
          scale: 0.62,
          rotation: '+=0.38',
          alpha: { value: 0, ease: 'Quad.In' },
          duration: SINK_MS * 0.7,
          ease: 'Sine.InOut',
        },
      ],
    });
    tweens.add({ targets: shadow, alpha: 0, scale: 0.85, delay, duration: SINK_MS * 0.4 });
    tweens.add({ targets: this.drowned, alpha: 1, delay: delay + 40, duration: SINK_MS * 0.5 });
    tweens.add({ targets: this.afloat, alpha: 0, delay: delay + SINK_MS * 0.35, duration: SINK_MS * 0.25 });
    spreadRings(stage, centre, cell * 1.5, delay + 160, 1);
    raiseBubbles(stage, centre, cell, delay + 280);
  }

  /** Calls out that it was left behind. */
  pulse(delay: number): void {
    if (this.stage.context.isMotionReduced) return;
    this.stage.tweens.add({
      targets: [this.body, this.shadow],
      scale: { from: 1, to: 1.13 },
      delay,
      duration: 250,
      ease: 'Sine.Out',
      yoyo: true,
      repeat: 1,
    });
  }

  /** Lays a picture on the leaf, to turn and sink with it. `size` is in cells. */
  protected carry(art: ArtName, size: number): Sprite {
    const sprite = this.stage.sprite(art, this.cell * size, 'ground');
    this.leaf.add(sprite);
    this.afloat.push(sprite);
    return sprite;
  }

  protected settle(): void {
    this.stage.tweens.finish([this.body, this.shadow, this.drowned, ...this.afloat]);
  }
}
