import { type Scenery, WATERS } from '../../assets/sceneries.ts';
import type { SoundscapeName } from '../../assets/soundscapes.ts';
import type { Point } from '../../logic/grid.ts';
import { centreOf, type Rect } from '../../platform/screen.ts';
import { cutOut, distanceTo, fade, grown, isInBlob, rounded, within } from '../paint/brush.ts';
import { Planting, type Room } from '../paint/plants.ts';
import { paintBank, paintLanding, paintPond, paintWater, SUMMER } from '../paint/water.ts';
import { bearing, quirk } from '../shared/curves.ts';
import type { Stage } from '../shared/stage.ts';
import { drawWildlife } from '../shared/wildlife.ts';

export { marksOf } from './pond-marks.ts';
export { PondView } from './pond-view.ts';

const SQUARENESS = 5;
/** A pond is seen from nearer than its map. */
const CLOSENESS = 1.25;

interface Site {
  readonly grid: Rect;
  /** The water round the grid. */
  readonly pool: Rect;
  /** Where the frog lands, and the width of its stone. */
  readonly perch: Point;
  readonly landing: number;
}

/** The bank and the water: of one of the Journey's waters, or else of the summer pond. Returns how the place sounds. */
export function drawWaterside(stage: Stage, grid: Rect, perch: Rect, water?: number): SoundscapeName {
  const scenery = water ? WATERS[water - 1] : null;
  const site = siteOf(stage, grid, perch);
  if (scenery) drawScenery(stage, site, scenery);
  else drawSummer(stage, site);
  drawLight(stage, grid);
  return scenery?.soundscape ?? 'noon';
}

function siteOf(stage: Stage, grid: Rect, perch: Rect): Site {
  const { bounds, unit } = stage.context;
  const [short, long] = [grid.width * 0.075 + unit * 0.6, grid.width * 0.11 + unit];
  // The words stand beside a pond in a wide window, so it reaches further only in a tall one.
  const [across, down] = [short, bounds.width > bounds.height ? short : long];
  const pool = {
    x: grid.x - across,
    y: grid.y - down,
    width: grid.width + 2 * across,
    height: grid.height + 2 * down,
  };
  const landing = Math.min(perch.width / 1.7, perch.height / 1.4, unit * 5.5);
  return { grid, pool, perch: centreOf(perch), landing };
}

function drawSummer(stage: Stage, { grid, pool, perch, landing }: Site): void {
  const { bounds, unit } = stage.context;
  stage.painting(bounds, 'backdrop', (brush) => {
    paintBank(brush, bounds, unit);
    paintPond(brush, pool, unit, SQUARENESS, (at) => distanceTo(grown(grid, unit * 1.3), at) > 0);
    paintLanding(brush, perch, landing, SUMMER);
  });
  drawFish(stage, grid);
}

/** No fish swim here: a shadow under the grid is a turtle. */
function drawScenery(stage: Stage, { grid, pool, perch, landing }: Site, scenery: Scenery): void {
  const { bounds, unit } = stage.context;
  const isClear: Room = (at, radius) =>
    distanceTo(grown(grid, unit * 1.2), at) > radius &&
    Math.hypot(at.x - perch.x, at.y - perch.y) > radius + landing * 0.8;
  const bank: Room = (at, radius) => isClear(at, radius) && !isInBlob(grown(pool, radius), SQUARENESS, at);
  stage.painting(bounds, 'backdrop', (brush) => {
    cutOut(brush, rounded(bounds, 0), fade(brush, bounds, ...scenery.bank));
    const shore = paintWater(brush, pool, unit, SQUARENESS, scenery);
    const planting = new Planting(scenery, unit * CLOSENESS);
    planting.cover(grown(bounds, unit * 2), bank);
    for (const [index, { x, y }] of shore.entries()) {
      if (quirk(index) < 0.28) planting.add(scenery.shore, { x, y: y + unit * 0.6 }, isClear);
    }
    planting.paint(brush);
    paintLanding(brush, perch, landing, scenery);
  });
  drawWildlife(stage, scenery, {
    bank,
    water: (at, radius) => isClear(at, radius) && isInBlob(grown(pool, -radius), SQUARENESS, at),
  });
}

/** Slow light on the water. It is too soft to be seen stepping by whole pixels, which is far quicker to draw. */
function drawLight(stage: Stage, water: Rect): void {
  const span = Math.min(water.width, water.height);
  for (let index = 0; index < 3; index++) {
    const light = stage.sprite('light', span * 0.55, 'scenery');
    stage.everyFrame((time) => {
      const drift = time * 0.13 + index * 2.1;
      const { x, y } = within(water, 0.5 + 0.26 * Math.cos(drift), 0.48 + 0.24 * Math.sin(drift * 1.3));
      light.setPosition(Math.round(x), Math.round(y)).setAlpha(0.3 + 0.12 * Math.sin(time * 0.6 + index));
    });
  }
}

function drawFish(stage: Stage, water: Rect): void {
  const span = Math.min(water.width, water.height);
  for (let index = 0; index < 2; index++) {
    const fish = stage.sprite('fish', span * (0.13 - 0.035 * index), 'scenery').setAlpha(0.3);
    const course = (time: number): Point => {
      const lap = time * (0.07 + 0.03 * index) + 6 * quirk(index + 3);
      return within(water, 0.5 + 0.36 * Math.sin(lap), 0.5 + 0.3 * Math.sin(2 * lap + index * 2));
    };
    stage.everyFrame((time) => {
      const at = course(time);
      fish.setPosition(at.x, at.y).setRotation(bearing(at, course(time + 0.1)) + 0.09 * Math.sin(time * 4));
    });
  }
}
