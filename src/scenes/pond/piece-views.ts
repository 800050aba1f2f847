import { SOUNDS } from '../../assets/sounds.ts';
import type { Point } from '../../logic/grid.ts';
import { PIECES, type Sign } from '../../logic/pond/pieces.ts';
import { arch, bearingOf, SPRING, towards } from '../shared/curves.ts';
import { throwPetals } from '../shared/petals.ts';
import type { Sprite, Stage } from '../shared/stage.ts';
import { Pad, type PadSite } from './pad.ts';
import { raiseBubbles, spreadRings } from './splashes.ts';

const CHANGE_MS = 240;
/** A lotus spreads under the frog, so that its petals still show. */
const SPREAD = 1.4;
/** A turtle stretches under the frog, so that its head and flippers still show. */
const STRETCH = 1.35;

/** What floats for any sign but water and reeds. A plain pad that `wasLotus` keeps its fallen petals. */
export function padFor(site: PadSite, sign: Sign, wasLotus = false): Pad {
  const { kind, flow, isAfloat } = PIECES[sign];
  if (flow) return new Current(site, bearingOf(flow));
  if (kind === 'bud') return new Bud(site);
  if (kind === 'turtle') return new Turtle(site, isAfloat);
  return kind === 'lotus' || wasLotus ? new Lotus(site, kind === 'lotus') : new Pad(site);
}

/** A pointed leaf that tugs downstream. While a frog hides its arrow, a ripple ahead of it shows the way. */
export class Current extends Pad {
  private readonly wake = this.carry('wake', 0.94);
  private readonly ripple = this.carry('flow', 0.56);

  constructor(
    site: PadSite,
    private readonly flow: number,
  ) {
    super(site, { leaf: 'padCurrent', facing: flow, sway: 0.06 });
    const { stage, cell, quirk, hasFrog = false } = site;
    this.ripple.setVisible(hasFrog);
    stage.everyFrame((time) => {
      const run = (time * 0.9 + quirk) % 1;
      this.wake.setY(-cell * 0.04 * Math.sin(time * 4));
      // It rests in plain view, since that may be all that tells which way the frog can go.
      this.ripple.setY(-cell * (0.5 + 0.04 * arch(run)));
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
  private readonly flower = this.carry('lotus', 0.78 * SPREAD);

  constructor(site: PadSite, isInFlower: boolean) {
    super(site);
    this.fallen.setVisible(!isInFlower);
    this.flower.setVisible(isInFlower).setScale(site.hasFrog ? 1 : 1 / SPREAD);
  }

  override dip(delay: number): void {
    super.dip(delay);
    swell(this.stage, this.flower, 1, delay);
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
  private readonly bud = this.stage.sprite('bud', this.cell * 0.9, 'leaves', this.centre);
  private isOpen = false;

  constructor(site: PadSite) {
    super(site);
    for (const part of [this.body, this.shadow]) part.setAlpha(0);
    site.stage.everyFrame((time) => this.bud.setRotation(0.12 * Math.sin(time * 1.6 + site.quirk * 9)));
  }

  override rise(delay: number): void {
    if (this.isOpen) super.rise(delay);
    else fadeIn(this.stage, this.bud, delay);
  }

  open(delay: number): void {
    const { stage, centre, cell } = this;
    const growth = !stage.context.isMotionReduced && { scale: 1.5 };
    this.isOpen = true;
    stage.tweens.finish([this.bud]);
    stage.tweens.add({ targets: this.bud, alpha: 0, ...growth, delay, duration: CHANGE_MS });
    this.rise(delay);
    spreadRings(stage, centre, cell * 1.6, delay, 1);
    stage.context.sound(SOUNDS.bud, delay);
  }
}

/** Bright when it is up, and a dotted shadow when it is down. */
export class Turtle extends Pad {
  constructor(site: PadSite, isUp: boolean) {
    super(site, { leaf: 'turtle', drowned: 'turtleDown', facing: 0.5 * (site.quirk - 0.5), sway: 0.12 });
    for (const part of [...this.afloat, this.shadow]) part.setAlpha(Number(isUp));
    this.drowned.setAlpha(Number(!isUp));
    if (site.hasFrog) for (const part of this.afloat) part.setScale(STRETCH);
  }

  override dip(delay: number): void {
    super.dip(delay);
    swell(this.stage, this.afloat, STRETCH, delay);
  }

  override rise(delay: number): void {
    fadeIn(this.stage, this.body, delay);
  }

  turn(isUp: boolean, delay: number): void {
    const { stage, centre, cell, body } = this;
    const { tweens, context } = stage;
    this.settle();
    tweens.add({ targets: [...this.afloat, this.shadow], alpha: Number(isUp), delay, duration: CHANGE_MS });
    tweens.add({ targets: this.drowned, alpha: Number(!isUp), delay, duration: CHANGE_MS });
    if (context.isMotionReduced) return;
    tweens.add({ targets: body, scale: isUp ? 1.14 : 0.82, delay, duration: CHANGE_MS / 2, yoyo: true });
    if (isUp) spreadRings(stage, centre, cell * 1.4, delay, 1);
    else raiseBubbles(stage, centre, cell, delay);
  }

  /** It swims off, the other way from the frog. */
  override sink(heading: number, delay: number): void {
    const { body, centre, cell } = this;
    const { tweens, context } = this.stage;
    const away = heading + Math.PI;
    this.isLit = false;
    this.turn(false, delay);
    tweens.add({ targets: body, alpha: 0, delay, duration: context.isMotionReduced ? 180 : 650 });
    context.sound(SOUNDS.paddle, delay);
    if (context.isMotionReduced) return;
    tweens.add({ targets: body, rotation: Math.atan2(Math.sin(away), Math.cos(away)), delay, duration: 200 });
    tweens.add({
      targets: body,
      ...towards(centre, away, cell * 0.8),
      delay,
      duration: 650,
      ease: 'Sine.In',
    });
  }
}

/** A wall of dry reeds that fills its cell. */
export class Reeds {
  private readonly clump: Sprite;

  constructor(private readonly site: PadSite) {
    const { stage, centre, cell, quirk } = site;
    const foot: Point = { x: centre.x, y: centre.y + cell * 0.4 };
    this.clump = stage.sprite('thicket', cell * 0.96, 'leaves', foot).setOrigin(0.5, 0.92);
    stage.everyFrame((time) => this.clump.setRotation(0.025 * Math.sin(time * 1.1 + quirk * 9)));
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

function swell(stage: Stage, targets: object, scale: number, delay: number): void {
  const duration = stage.context.isMotionReduced ? 0 : CHANGE_MS;
  stage.tweens.add({ targets, scale, delay, duration, ...SPRING });
}

function fadeIn(stage: Stage, targets: object, delay: number): void {
  stage.tweens.add({ targets, alpha: { start: 0, to: 1 }, delay, duration: CHANGE_MS });
}
