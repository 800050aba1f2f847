import { WATERS } from '../../assets/sceneries.ts';
import { SOUNDS } from '../../assets/sounds.ts';
import type { Point } from '../../logic/grid.ts';
import type { Rect } from '../../platform/screen.ts';
import { type Brush, blobEdge, cutOut, distanceTo, grown, outline, stamp, within } from '../paint/brush.ts';
import { paintVista } from '../paint/vista.ts';
import { arch, quirk, SPRING } from '../shared/curves.ts';
import { allRound, burst } from '../shared/particles.ts';
import { throwPetals } from '../shared/petals.ts';
import type { Stage } from '../shared/stage.ts';
import { drawWildlife } from '../shared/wildlife.ts';
import { Frog, GREAT_LEAP } from './frog.ts';
import { spreadRings } from './splashes.ts';

const NIGHT = WATERS[5];
const LANTERNS = 16;
const FIREWORKS = 7;
const LEAP_AT_MS = 400;

/** Friends from every water: each one's width, and its place right of and below the lily, all in lilies. */
const GUESTS = [
  ['boat', 0.4, 0.62, -0.46],
  ['heron', 0.46, -0.74, -0.3],
  ['dragonfly', 0.2, -0.4, -0.56],
  ['butterfly', 0.15, 0.36, -0.62],
  ['duck', 0.34, -0.82, 0.2],
  ['duck', 0.18, -0.6, 0.42],
  ['turtle', 0.34, 0.84, 0.04],
  ['pad', 0.3, 0.62, 0.42],
  ['crab', 0.22, 0.62, 0.39],
] as const;

/**
 * The end of the Journey: the frog is crowned on a great lily, under the moon, in `window`.
 * Unless it `isArriving`, it is already there, as it should be after a resize.
 */
export function drawFinale(stage: Stage, window: Rect, isArriving: boolean): void {
  const { bounds, unit, isMotionReduced } = stage.context;
  const size = Math.min(window.width * 0.47, window.height * 0.56);
  const throne = within(window, 0.5, 0.66);
  const horizon = throne.y - size * 0.52;
  const moon = { x: throne.x, y: horizon - size * 0.32 };
  stage.painting(bounds, 'backdrop', (brush) => {
    paintVista(brush, bounds, horizon, unit, {
      ...NIGHT,
      orb: undefined,
      bank: [NIGHT.shelves[3], NIGHT.deep[1]],
    });
    paintMoonlight(brush, moon, horizon, size, bounds);
  });
  const lily = grown({ ...throne, width: 0, height: 0 }, size / 2);
  const isAside = (at: Point): boolean => distanceTo(lily, at) > 0;
  const life = NIGHT.life.filter(([, habit]) => habit !== 'stand');
  drawWildlife(stage, { ...NIGHT, life }, { bank: isAside, water: (at) => at.y > horizon + unit });
  raiseLanterns(stage, horizon, size);

  for (const [index, [art, width, right, down]] of GUESTS.entries()) {
    const at = { x: throne.x + size * right, y: throne.y + size * down };
    const guest = stage.sprite(art, size * width, 'ground', at);
    stage.everyFrame((time) => guest.setRotation(0.08 * Math.sin(time * 2.6 + index * 2)));
  }
  stage.sprite('firefly', size * 2.2, 'glow', throne).setAlpha(0.7);
  stage.sprite('pad', size * 0.98, 'ground', throne).setRotation(3.4);
  const flower = stage.sprite('lotus', size, 'leaves', throne);
  const crown = stage.sprite('crown', size * 0.22, 'air', { x: throne.x, y: throne.y - size * 0.25 });
  if (isArriving) stage.context.sound(SOUNDS.finale);
  const isActed = isArriving && !isMotionReduced;
  const frog = new Frog(
    stage,
    isActed ? { x: throne.x - size * 0.3, y: bounds.height + size } : throne,
    size * 0.62,
  );
  if (!isActed) return;

  const landing = LEAP_AT_MS + GREAT_LEAP.crouchMs + GREAT_LEAP.flightMs;
  stage.after(LEAP_AT_MS, () => frog.jump(throne, GREAT_LEAP, 0));
  stage.tweens.add({
    targets: flower,
    scale: { start: 0.4, to: 1 },
    delay: landing,
    duration: 600,
    ...SPRING,
  });
  stage.tweens.add({
    targets: crown,
    y: { start: -size, to: crown.y },
    delay: landing + 300,
    duration: 900,
    ease: 'Bounce.Out',
  });
  spreadRings(stage, throne, size * 2.6, landing, 3);
  throwPetals(stage, throne, size * 1.2, landing, 40);
  for (let index = 0; index < FIREWORKS; index++) {
    const at = {
      x: window.x + window.width * ((0.15 + index * 0.618) % 1),
      y: horizon * (0.25 + 0.4 * quirk(index)),
    };
    scatterSparks(stage, at, size, landing + 500 + index * 520);
  }
}

/** The moon, and its broken path over the water. */
function paintMoonlight(brush: Brush, moon: Point, horizon: number, size: number, bounds: Rect): void {
  stamp(brush, 'moon', moon, size * 0.9);
  for (let row = 0, y = horizon + size * 0.05; y < bounds.height; row++, y += size * (0.06 + row * 0.006)) {
    const width = size * (0.5 + row * 0.06) * (0.6 + quirk(row));
    const glint = { x: moon.x - width * (0.3 + 0.4 * quirk(row + 40)), y, width, height: size * 0.03 };
    cutOut(brush, outline(blobEdge(glint, 0, 2)), 'rgb(255 246 214 / 22%)');
  }
}

function raiseLanterns(stage: Stage, horizon: number, size: number): void {
  const { width } = stage.context.bounds;
  for (let index = 0; index < LANTERNS; index++) {
    const lantern = stage.sprite('skyLantern', size * (0.16 + 0.08 * (index % 3)), 'scenery');
    stage.everyFrame((time) => {
      const rise = (time * 0.035 + index * 0.618) % 1;
      const x = (width * (index + 0.5)) / LANTERNS + size * 0.05 * Math.sin(time * 0.7 + index);
      lantern.setPosition(x, horizon * (1.05 - rise * 1.1)).setAlpha(Math.min(1, 4 * arch(rise)));
    });
  }
}

function scatterSparks(stage: Stage, at: Point, size: number, after: number): void {
  burst(stage, {
    art: 'sparkle',
    width: size * 0.09,
    layer: 'board',
    at,
    after,
    count: 22,
    lifespan: 1100,
    angle: allRound(22),
    speed: { min: size * 0.26, max: size * 0.38 },
    gravityY: size * 0.15,
    scale: { start: 1.1, end: 0, ease: 'Quad.In' },
  });
}
