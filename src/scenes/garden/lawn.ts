import { COUNTRIES, DAILY_COUNTRIES, type Scenery } from '../../assets/sceneries.ts';
import { weekdayOf } from '../../logic/calendar.ts';
import { OBSTACLE } from '../../logic/dandelion/meadow.ts';
import { stopOf } from '../../logic/garden/campaign.ts';
import { LAWN, PICNIC } from '../../logic/garden/design.ts';
import { allCells, CARDINALS, type Cell, indexOf, pointOf, ray, STEPS } from '../../logic/grid.ts';
import type { Rect } from '../../platform/screen.ts';
import { type Brush, cutOut, distanceTo, grown, rounded, stamp } from '../paint/brush.ts';
import { Planting, type Room } from '../paint/plants.ts';
import { paintVista } from '../paint/vista.ts';
import { between, quirk } from '../shared/curves.ts';
import type { Lattice } from '../shared/lattice.ts';
import type { Stage } from '../shared/stage.ts';
import { drawWildlife } from '../shared/wildlife.ts';

const MOWN = 'rgb(235 255 190 / 13%)';
const COBBLES = ['#f3e6c8', '#e6d3ab', '#eedcc0', '#dcc79e'];

export function sceneryOf(id: string): Scenery {
  const stop = stopOf(id);
  return stop ? COUNTRIES[stop.chapter - 1] : DAILY_COUNTRIES[weekdayOf(id)];
}

/** The country round a garden. Nothing grows on the mown square or under the page's `panels`. */
export function drawCountry(
  stage: Stage,
  scenery: Scenery,
  horizon: number,
  mown: Rect,
  panels: readonly Rect[],
): void {
  const { bounds, unit } = stage.context;
  const isClear: Room = (at, radius) =>
    at.y - radius > horizon - unit && distanceTo(mown, at) > radius + unit * 0.2;
  const isSeen: Room = (at, radius) =>
    isClear(at, radius) && panels.every((panel) => distanceTo(panel, at) > radius * 0.8);
  stage.painting(bounds, 'backdrop', (brush) => {
    const isWide = bounds.width > bounds.height;
    // In a narrow sky the sun would lie behind the forecast.
    paintVista(brush, bounds, horizon, unit, { ...scenery, orb: isWide ? scenery.orb : undefined });
    const cape = { x: bounds.width * (isWide ? 0.8 : 0.9), y: horizon + unit * 2.4 };
    if (scenery.landmark) stamp(brush, scenery.landmark, cape, unit * 2.7, { isStanding: true });
    const planting = new Planting(scenery, unit);
    planting.cover({ ...bounds, y: horizon + unit }, isClear);
    planting.paint(brush);
  });
  drawWildlife(stage, scenery, { bank: isSeen, water: () => false });
}

/** A bed of its own shape, edged with cobbles, in a lawn mown in checks that make the diagonals easy to follow. */
export function paintBed(brush: Brush, lattice: Lattice, signs: string): void {
  const { cell, size } = lattice;
  const isBed = (each?: Cell): boolean =>
    each !== undefined && ![LAWN, PICNIC].includes(signs[indexOf(each, size)]);
  const bed = allCells(size).filter(isBed);

  cutOut(brush, rounded(grown(lattice.rect, cell * 0.14), cell * 0.4), MOWN);
  for (const each of allCells(size)) {
    const { x, y } = pointOf(each);
    if ((x + y) % 2 === 0) cutOut(brush, rounded(lattice.squareOn(each, 0.98), cell * 0.16), MOWN);
  }

  const shapeOf = (share: number): Path2D => {
    const shape = new Path2D();
    for (const each of bed) shape.addPath(rounded(lattice.squareOn(each, share), cell * 0.24));
    return shape;
  };
  cutOut(brush, shapeOf(1.26), 'rgb(30 80 45 / 30%)', cell * 0.06);
  cutOut(brush, shapeOf(1.12), '#4a2f1e');

  const cobbles = bed.flatMap((each) =>
    CARDINALS.filter((side) => !isBed(ray(each, side, size).at(0))).flatMap((side) => {
      const [centre, out] = [lattice.centreOf(each), STEPS[side]];
      const end = (way: number) => ({
        x: centre.x + cell * (out.x * 0.555 + out.y * way * 0.5),
        y: centre.y + cell * (out.y * 0.555 + out.x * way * 0.5),
      });
      return [0.125, 0.375, 0.625, 0.875].map((share) => ({
        ...between(end(-1), end(1), share),
        isUpright: out.x !== 0,
      }));
    }),
  );
  for (const [index, { x, y, isUpright }] of cobbles.sort((a, b) => a.y - b.y).entries()) {
    const luck = quirk(index);
    const stone = (drop: number): Path2D => {
      const shape = new Path2D();
      const turn = (isUpright ? Math.PI / 2 : 0) + (luck - 0.5) * 0.4;
      shape.ellipse(x, y + drop, cell * (0.12 + 0.015 * luck), cell * 0.066, turn, 0, 2 * Math.PI);
      return shape;
    };
    cutOut(brush, stone(cell * 0.025), '#9c8560');
    cutOut(brush, stone(0), COBBLES[Math.floor(luck * 40) % COBBLES.length]);
  }

  for (const [index, each] of allCells(size).entries()) {
    const at = lattice.centreOf(each);
    if (signs[index] === PICNIC) stamp(brush, 'cloth', at, cell * 0.88);
    else if (isBed(each) && signs[index] !== OBSTACLE)
      stamp(brush, 'soil', at, cell * 0.97, { isFlipped: quirk(index) < 0.5 });
  }
}
