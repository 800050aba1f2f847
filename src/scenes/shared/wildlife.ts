import { heightOf } from '../../assets/art.ts';
import type { Habit, Scenery } from '../../assets/sceneries.ts';
import type { Point } from '../../logic/grid.ts';
import { createRandom } from '../../logic/random.ts';
import { scatter, within } from '../paint/brush.ts';
import type { Room } from '../paint/plants.ts';
import { arch, bearing, quirk } from './curves.ts';
import type { Sprite, Stage } from './stage.ts';

/** Where there is room for things to live, clear of whatever the player has to read. */
export type Habitats = Readonly<Record<'bank' | 'water', Room>>;

interface Moment {
  readonly home: Point;
  readonly time: number;
  /** From 0 to 1, and different for each, so that none move in step. */
  readonly luck: number;
  readonly unit: number;
}

interface Behaviour {
  /** Without one, it is weather, which passes under everything on the board. */
  readonly habitat?: keyof Habitats;
  /** How far it strays from home, in rem. */
  readonly range: number;
  pose(sprite: Sprite, moment: Moment): void;
}

function roam({ home, time, luck, unit }: Moment, pace: number): Point {
  const turn = time * pace + luck * 40;
  return { x: home.x + unit * 1.2 * Math.sin(turn), y: home.y + unit * Math.sin(turn * 1.7) };
}

const BEHAVIOURS: Readonly<Record<Habit, Behaviour>> = {
  stand: {
    habitat: 'bank',
    range: 0,
    pose: (sprite, { time, luck }) => sprite.setRotation(0.03 * Math.sin(time + luck * 9)),
  },
  flit: {
    habitat: 'bank',
    range: 0.6,
    pose(sprite, moment) {
      const [at, ahead] = [roam(moment, 0.5), roam({ ...moment, time: moment.time + 0.2 }, 0.5)];
      sprite.setPosition(at.x, at.y).setRotation(0.5 * Math.sin(bearing(at, ahead)));
      sprite.setScale(0.85 + 0.15 * Math.cos(moment.time * 14), 1);
    },
  },
  glimmer: {
    habitat: 'bank',
    range: -0.5,
    pose(sprite, moment) {
      const { x, y } = roam(moment, 0.3);
      sprite.setPosition(x, y).setAlpha(0.65 + 0.35 * Math.sin(moment.time * 1.8 + moment.luck * 30));
    },
  },
  float: {
    habitat: 'water',
    range: -0.3,
    pose(sprite, { home, time, luck, unit }) {
      sprite.setPosition(home.x + unit * 0.3 * Math.sin(time * 0.4 + luck * 9), home.y);
      sprite.setRotation(0.07 * Math.sin(time * 1.5 + luck * 9));
    },
  },
  twinkle: {
    habitat: 'water',
    range: 0,
    pose: (sprite, { time, luck }) => sprite.setScale(arch((time * 0.4 + luck) % 1) ** 3),
  },
  ring: {
    habitat: 'water',
    range: -0.5,
    pose(sprite, { time, luck }) {
      const age = (time * 0.7 + luck) % 1;
      sprite.setScale(age).setAlpha(1 - age);
    },
  },
  drift: {
    range: 0,
    pose(sprite, { home, time, luck, unit }) {
      sprite.setPosition(home.x + unit * 3 * Math.sin(time * 0.15 + luck * 9), home.y).setAlpha(0.4);
    },
    habitat: 'bank',
  },
  fall: {
    range: 0,
    pose(sprite, { home, time, luck, unit }) {
      const age = (time * 1.5 + luck) % 1;
      sprite.setPosition(home.x - unit * 2 * age, home.y + unit * 10 * (age - 0.5)).setAlpha(0.5 * arch(age));
    },
  },
};

/** A scenery's weather and small creatures. They move on the stage's slow time, so they rest when it does. */
export function drawWildlife(stage: Stage, scenery: Scenery, habitats: Habitats): void {
  const { bounds, unit } = stage.context;
  const inView = { ...within(bounds, 0.02, 0.02), width: bounds.width * 0.94, height: bounds.height * 0.94 };
  const spots: Point[] = [];
  scatter(inView, unit * 1.1, (at) => spots.push(at));

  for (const [art, habit, size, count] of scenery.life) {
    const { habitat, range, pose } = BEHAVIOURS[habit];
    const radius = heightOf(art, size * unit) / 2 + range * unit;
    const homes: Point[] = [];
    for (const at of createRandom(art).shuffled(spots)) {
      if (homes.length === count) break;
      const isApart = homes.every(({ x, y }) => Math.hypot(x - at.x, y - at.y) > unit * size * 0.8);
      if (isApart && (!habitat || habitats[habitat](at, radius))) homes.push(at);
    }
    for (const [index, home] of homes.entries()) {
      const sprite = stage.sprite(art, size * unit, 'scenery', home);
      const luck = quirk(index + size);
      sprite.setFlipX(habit !== 'fall' && luck < 0.5);
      stage.everyFrame((time) => pose(sprite, { home, time, luck, unit }));
    }
  }
}
