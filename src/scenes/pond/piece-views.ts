import { SOUNDS } from '../../assets/sounds.ts';
import type { Point } from '../../logic/grid.ts';
import { arch, SPRING, towards } from '../shared/curves.ts';
import { throwPetals } from '../shared/petals.ts';
import type { Sprite, Stage } from '../shared/stage.ts';
import { Pad, type PadSite } from './pad.ts';
import { raiseBubbles, spreadRings } from './splashes.ts';

const CHANGE_MS = 240;
/** A lotus spreads under the frog, so that its petals still show. */
const SPREAD = 1.4;
/** A turtle stretches under the frog, so that its head and flippers still show. */
const STRETCH = 1.35;

/** A pointed leaf that tugs downstream. While a frog hides its arrow, a ripple ahead of it shows the way. */
export class Current extends Pad {
  private readonly ripple: Sprite;

  constructor(
    site: PadSite,
    private readonly flow: number,
    hasFrog: boolean,
  ) {
    super(site, { leaf: 'padCurrent', facing: flow });
    const { stage, cell, quirk } = site;
    const wake = this.carry('wake', 0.94);
    const ripple = this.carry('flow', 0.56).setVisible(hasFrog);
    this.ripple = ripple;
    stage.everyFrame((time) => {
      const run = (time * 0.9 + quirk) % 1;
      wake.setY(-cell * 0.04 * Math.sin(time * 4));
      // It rests in plain view, since that may be all that tells which way the frog can go.
      ripple.setY(-cell * (0.5 + 0.04 * arch(run)));
    });
  }

  override dip(delay: number): void {
    super.dip(delay);
    this.ripple.setVisible(true);
  }

  override sink(_heading: number, delay: number): void {
    super.sink(this.flow + Math.PI, delay);
    this.stage.context.sound(SOUNDS.current, delay);
  }
}

/** A pad under a flower, which takes the first landing. */
export class Lotus extends Pad {
  private readonly fallen = this.carry('fallen', 0.8);
  private readonly flower = this.carry('lotus', 0.78 * SPREAD).setScale(1 / SPREAD);

  constructor(site: PadSite, state: 'whole' | 'spread' | 'fallen') {
    super(site);
    this.fallen.setVisible(state === 'fallen');
    this.flower.setVisible(state !== 'fallen').setScale(state === 'spread' ? 1 : 1 / SPREAD);
  }

  override dip(delay: number): void {
    super.dip(delay);
    const duration = this.stage.context.isMotionReduced ? 0 : CHANGE_MS;
    this.stage.tweens.add({ targets: this.flower, scale: 1, delay, duration, ...SPRING });
  }

  shed(delay: number): void {
    const { stage, centre, cell, flower } = this;
    stage.tweens.finish([flower]);
    this.fallen.setVisible(true);
    flower.setVisible(false);
    stage.flourish(stage.sprite('lotus', cell * 0.78 * SPREAD, 'leaves', centre), {
      alpha: 0,
      ...(!stage.context.isMotionReduced && { scale: 1.2, rotation: 0.6 }),
      duration: CHANGE_MS + delay,
    });
    throwPetals(stage, centre, cell * 0.7, delay, 9, { petal: 1 });
    stage.context.sound(SOUNDS.petals, delay);
  }
}

/** A closed flower, in a dotted ring where its pad will be. */
export class Bud extends Pad {
  private readonly bud: Sprite;
  private isOpen = false;

  constructor(site: PadSite) {
    super(site);
    const { stage, cell, centre, quirk } = site;
    const bud = stage.sprite('bud', cell * 0.9, 'leaves', centre);
    this.bud = bud;
    for (const part of [this.body, this.shadow]) part.setAlpha(0);
    stage.everyFrame((time) => bud.setRotation(0.12 * Math.sin(time * 1.6 + quirk * 9)));
  }

  override rise(delay: number): void {
    if (this.isOpen) super.rise(delay);
    else fadeIn(this.stage, this.bud, delay);
  }

  open(delay: number): void {
    const { stage, centre, cell } = this;
    const swell = !stage.context.isMotionReduced && { scale: 1.5 };
    this.isOpen = true;
    stage.tweens.finish([this.bud]);
    stage.tweens.add({ targets: this.bud, alpha: 0, ...swell, delay, duration: CHANGE_MS });
    this.rise(delay);
    spreadRings(stage, centre, cell * 1.6, delay, 1);
    stage.context.sound(SOUNDS.bud, delay);
  }
}

/** Bright when it is up, and a dotted shadow when it is down. */
export class Turtle extends Pad {
  constructor(
    site: PadSite,
    private isUp: boolean,
    hasFrog: boolean,
  ) {
    super(site, { leaf: 'turtle', drowned: 'turtleDown', facing: 0.5 * (site.quirk - 0.5), sway: 0.12 });
    this.show(0, 0);
    if (hasFrog) for (const part of this.afloat) part.setScale(STRETCH);
  }

  override dip(delay: number): void {
    super.dip(delay);
    const duration = this.stage.context.isMotionReduced ? 0 : CHANGE_MS;
    this.stage.tweens.add({ targets: this.afloat, scale: STRETCH, delay, duration, ...SPRING });
  }

  override rise(delay: number): void {
    fadeIn(this.stage, this.body, delay);
  }

  turn(isUp: boolean, delay: number): void {
    const { stage, centre, cell } = this;
    this.settle();
    this.isUp = isUp;
    this.show(delay, CHANGE_MS);
    if (isUp) spreadRings(stage, centre, cell * 1.4, delay, 1);
    else raiseBubbles(stage, centre, cell, delay);
  }

  /** It swims off, the other way from the frog. */
  override sink(heading: number, delay: number): void {
    const { stage, body, centre, cell } = this;
    const away = heading + Math.PI;
    this.isLit = false;
    this.turn(false, delay);
    stage.tweens.add({ targets: body, alpha: 0, delay, duration: stage.context.isMotionReduced ? 180 : 650 });
    stage.context.sound(SOUNDS.paddle, delay);
    if (stage.context.isMotionReduced) return;
    stage.tweens.add({
      targets: body,
      rotation: Math.atan2(Math.sin(away), Math.cos(away)),
      delay,
      duration: 200,
    });
    stage.tweens.add({
      targets: body,
      ...towards(centre, away, cell * 0.8),
      delay,
      duration: 650,
      ease: 'Sine.In',
    });
  }

  private show(delay: number, duration: number): void {
    const { stage, isUp } = this;
    const alphas = [
      [[...this.afloat, this.shadow], Number(isUp)],
      [[this.drowned], Number(!isUp)],
    ] as const;
    for (const [targets, alpha] of alphas) {
      if (duration > 0) stage.tweens.add({ targets, alpha, delay, duration });
      else for (const target of targets) target.setAlpha(alpha);
    }
    if (duration === 0 || stage.context.isMotionReduced) return;
    stage.tweens.add({
      targets: this.body,
      scale: isUp ? 1.14 : 0.82,
      delay,
      duration: duration / 2,
      yoyo: true,
    });
  }
}

/** A wall of dry reeds that fills its cell. */
export class Reeds {
  private readonly clump: Sprite;

  constructor(private readonly site: PadSite) {
    const { stage, centre, cell, quirk } = site;
    const foot: Point = { x: centre.x, y: centre.y + cell * 0.4 };
    const clump = stage.sprite('thicket', cell * 0.96, 'leaves', foot).setOrigin(0.5, 0.92);
    this.clump = clump;
    stage.everyFrame((time) => clump.setRotation(0.025 * Math.sin(time * 1.1 + quirk * 9)));
  }

  /** Bristles at a frog that would jump it. */
  rustle(): void {
    const { tweens, context } = this.site.stage;
    context.sound(SOUNDS.reeds);
    if (context.isMotionReduced) return;
    tweens.finish([this.clump]);
    tweens.add({ targets: this.clump, scaleX: 0.92, scaleY: 1.14, duration: 90, yoyo: true, repeat: 1 });
  }
}

function fadeIn(stage: Stage, targets: object, delay: number): void {
  stage.tweens.add({ targets, alpha: { start: 0, to: 1 }, delay, duration: CHANGE_MS });
}
