import Phaser from 'phaser';
import { SOUNDS, seedLanding } from '../../assets/sounds.ts';
import type { Flight } from '../../logic/dandelion/gust.ts';
import { FLOWER, OBSTACLE, SEED } from '../../logic/dandelion/meadow.ts';
import { type Cell, type Direction, type Point, STEPS } from '../../logic/grid.ts';
import { centreOf } from '../../platform/screen.ts';
import { PACE } from '../../play/pace.ts';
import { arch, bearingOf, between, mix, quirk, towards } from '../shared/curves.ts';
import type { Lattice } from '../shared/lattice.ts';
import { burst } from '../shared/particles.ts';
import type { Stage } from '../shared/stage.ts';
import type { CellView, Origin } from './cell-view.ts';
import { type Change, during, type Pose, playTogether } from './changes.ts';

export const GUST_MS = PACE.gust;
const TAKE_OFF_MS = 170;
const FIRST_LANDING_MS = 440;
const LAST_LANDING_MS = 780;
const SPROUT_MS = GUST_MS - LAST_LANDING_MS;
/** How hard the gust pushes, from its arrival to its passing. */
const FORCE = [0, 0.6, 1.05, 0.85, 1, 0.55, 0, -0.2, 0];

/** When a seed that goes this far lands, in a gust whose seeds go at most `farthest`. */
export function landingMs(distance: number, farthest: number): number {
  return mix(FIRST_LANDING_MS, LAST_LANDING_MS, (distance - 1) / (Math.max(3, farthest) - 1));
}

/** One gust crossing the bed: plants lean, flowers turn to puffballs, and seeds land near to far. */
export class GustAnimation {
  private readonly heading: number;

  constructor(
    private readonly stage: Stage,
    private readonly lattice: Lattice,
    private readonly viewAt: (cell: Cell) => CellView,
    private readonly direction: Direction,
  ) {
    this.heading = bearingOf(direction);
  }

  play(cellViews: readonly CellView[], flights: readonly Flight[], origin: Origin): void {
    const { isMotionReduced, sound } = this.stage.context;
    const farthest = Math.max(...flights.map(({ distance }) => distance));
    const landingOf = (distance: number): number => (isMotionReduced ? 0 : landingMs(distance, farthest));

    if (!isMotionReduced) {
      this.stage.soon(() => this.drawStreaks());
      const flowers = cellViews.filter((view) => view.ground === FLOWER);
      this.at(0, () => this.bend(cellViews, flowers));
    }
    sound(SOUNDS.gust);
    for (const distance of new Set(flights.map((flight) => flight.distance))) {
      const wave = flights.filter((flight) => flight.distance === distance);
      if (!isMotionReduced) this.flyWave(wave, landingOf(distance), distance / (farthest + 1));
      this.sprout(wave, landingOf(distance), origin);
      sound(seedLanding(distance), landingOf(distance));
    }
    for (const [result, tones] of [
      ['bloomed', SOUNDS.bloom],
      ['blocked', SOUNDS.bump],
    ] as const) {
      const first = flights.find((flight) => flight.result === result);
      if (first) sound(tones, landingOf(first.distance));
    }
  }

  /** Hundreds of sprites would hold up the key, so each lot is made when it is due, or when the gust is hurried. */
  private at(delay: number, work: () => void): void {
    if (this.stage.context.isMotionReduced) work();
    else this.stage.tweens.count({ delay, duration: 1, onComplete: work }, () => undefined);
  }

  /** How far downwind a point is, from 0 at the upwind edge to 1. */
  private downwind({ x, y }: Point): number {
    const { rect } = this.lattice;
    const [centre, step] = [centreOf(rect), STEPS[this.direction]];
    const along = ((x - centre.x) * step.x + (y - centre.y) * step.y) / (Math.abs(step.x) + Math.abs(step.y));
    return 0.5 + along / rect.width;
  }

  private bend(cellViews: readonly CellView[], flowers: readonly CellView[]): void {
    const bending = cellViews.filter((view) => view.ground !== OBSTACLE);
    this.stage.tweens.add({
      targets: bending.map((view) => view.plant),
      rotation: FORCE.map((force) => 0.42 * force * Math.sin(this.heading)),
      scaleY: FORCE.map((force) => 1 + 0.18 * force * Math.cos(this.heading)),
      interpolation: 'catmull',
      delay: (_plant: object, _key: string, _value: number, index: number) =>
        GUST_MS * 0.13 * this.downwind(bending[index].centre),
      duration: GUST_MS * 0.83,
    });
    const thereAndBack = { duration: GUST_MS * 0.17, hold: GUST_MS * 0.58, yoyo: true };
    playTogether(
      this.stage,
      flowers.map((flower) => flower.puff()),
      thereAndBack,
    );
    // A few flowers shed loose down as well, so that even a gust that changes nothing is seen.
    for (const flower of flowers.slice(0, 8)) this.shed(flower.head);
  }

  private shed(from: Point): void {
    const { cell } = this.lattice;
    // Phaser's angles are in degrees from the east.
    const angle = (this.heading * 180) / Math.PI - 90;
    burst(this.stage, {
      art: 'seed',
      width: cell * 0.26,
      layer: 'air',
      at: towards(from, this.heading, cell * 0.3),
      count: 3,
      after: TAKE_OFF_MS,
      frequency: 70,
      lifespan: 600,
      angle: { min: angle - 26, max: angle + 26 },
      speed: cell * 1.8,
      rotate: { start: -60, end: 70, random: true },
      alpha: { values: [0, 1.7, 0], interpolation: 'bezier' },
    });
  }

  /** The seeds that go equally far land together. */
  private flyWave(wave: readonly Flight[], landing: number, share: number): void {
    const readyAt = TAKE_OFF_MS * share;
    this.at(readyAt, () => {
      const seeds = wave.map((flight, index) => this.fly(flight, landing, quirk(index + landing), readyAt));
      playTogether(this.stage, seeds, { delay: TAKE_OFF_MS - readyAt, duration: landing - TAKE_OFF_MS });
    });
  }

  private sprout(wave: readonly Flight[], delay: number, origin: Origin): void {
    const changes = wave
      .filter(({ result }) => result !== 'blocked')
      .map(({ to, result }) =>
        this.viewAt(to).willBecome(result === 'bloomed' ? FLOWER : SEED, origin, SPROUT_MS),
      );
    this.at(delay, () =>
      playTogether(
        this.stage,
        changes.map((begin) => begin()),
        { duration: SPROUT_MS },
      ),
    );
  }

  /** Each seed has a cell to reach, so it is a sprite on a path, not a particle. */
  private fly({ from, to, distance, result }: Flight, landing: number, luck: number, now: number): Change {
    const { stage, heading } = this;
    const { cell } = this.lattice;
    const target = this.viewAt(to);
    const start = this.viewAt(from).head;
    const isBlocked = result === 'blocked';
    const end = isBlocked ? towards(target.centre, heading, -cell * 0.45) : target.centre;
    const waver = cell * (0.12 + 0.05 * Math.min(distance, 5)) * (luck < 0.5 ? -1 : 1);
    const seed = stage.sprite('seed', cell * 0.6, 'air');
    const lateness = (70 * luck) / (landing - TAKE_OFF_MS);
    const pose: Pose = (progress) => {
      const share = Phaser.Math.Easing.Sine.InOut(during(progress, lateness, 1));
      const [height, swing] = [arch(share), Math.sin(share * Math.PI * (1.6 + luck) + luck)];
      const { x, y } = towards(between(start, end, share), heading + Math.PI / 2, waver * swing * height);
      seed
        .setPosition(x, y - cell * (0.22 * height + 0.04))
        .setRotation(height * (0.55 * Math.sin(heading) + 0.35 * swing))
        .setScale(share && Math.min(0.45 + 3.3 * share, 1 + 0.2 * height));
    };
    if (isBlocked) this.bump(target, end, landing - now, luck);
    return { poses: [pose], leaving: [seed] };
  }

  private bump(rock: CellView, at: Point, delay: number, luck: number): void {
    const { stage } = this;
    const { cell } = this.lattice;
    const timing = { delay, duration: SPROUT_MS };
    stage.flourish(stage.sprite('seed', cell * 0.6, 'air', at), {
      ...towards(at, this.heading + Math.PI + luck - 0.5, cell * 0.5),
      rotation: { value: 3, ease: 'Linear' },
      alpha: { value: 0, ease: 'Quad.In' },
      ease: 'Cubic.Out',
      ...timing,
    });
    rock.quiver(0.6, timing);
  }

  private drawStreaks(): void {
    const { stage, heading } = this;
    const { rect } = this.lattice;
    for (let index = 0; index < 5; index++) {
      const lane = towards(centreOf(rect), heading + Math.PI / 2, rect.width * 0.18 * (index - 2));
      const streak = stage.sprite(
        'streak',
        rect.width * 0.3,
        'actors',
        towards(lane, heading, -rect.width * 0.36),
      );
      stage.flourish(streak.setRotation(heading - Math.PI / 2).setFlipY(index % 2 === 1), {
        ...towards(lane, heading, rect.width * 0.36),
        alpha: { start: 0, to: 0.75, duration: 300, ease: 'Sine.Out', yoyo: true },
        delay: 100 + 200 * quirk(index),
        duration: 600,
      });
    }
  }
}
