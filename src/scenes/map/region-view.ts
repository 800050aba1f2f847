import type { ArtName } from '../../assets/art.ts';
import type { Point } from '../../logic/grid.ts';
import { centreOf, type Rect } from '../../platform/screen.ts';
import type { Region } from '../../ui/map/model.ts';
import { distanceTo, stamp } from '../paint/brush.ts';
import { Planting, type Room } from '../paint/plants.ts';
import { paintVista } from '../paint/vista.ts';
import { type Bend, courseThrough, paintWay } from '../paint/way.ts';
import { bearing, towards } from '../shared/curves.ts';
import type { Stage } from '../shared/stage.ts';
import { drawWildlife } from '../shared/wildlife.ts';

/** Where the page has put the stops, the area that holds them, and the signposts. */
interface Places {
  readonly stops: readonly Rect[];
  readonly field: Rect;
  readonly signs: Rect;
}

/** The country of one region: a way that comes over the horizon, winds under the stops and leaves the page. */
export function drawRegion(
  stage: Stage,
  { scenery, breadth }: Region,
  { stops, field, signs }: Places,
  landmark?: ArtName,
): void {
  const { bounds, unit } = stage.context;
  const horizon = field.y - unit * (bounds.height / unit > 34 ? 2.2 : 0.6);
  const course = courseThrough(bendsOf(stops, breadth, horizon, bounds));

  /** How far a point is outside the way's edge. */
  const ashore = (at: Point): number =>
    course.reduce(
      (least, { x, y, radius }) => Math.min(least, Math.sqrt((x - at.x) ** 2 + (y - at.y) ** 2) - radius),
      Infinity,
    );
  const isClear: Room = (at, radius) => stops.every((stop) => distanceTo(stop, at) > radius + unit * 0.3);
  const bank: Room = (at, radius) =>
    at.y + radius > horizon + unit && ashore(at) > radius * 0.8 && isClear(at, radius * 0.8);

  stage.painting(bounds, 'backdrop', (brush) => {
    paintVista(brush, bounds, horizon, unit, scenery);
    brush.save();
    brush.beginPath();
    brush.rect(0, horizon, bounds.width, bounds.height);
    brush.clip();
    paintWay(brush, course, bounds, scenery);
    brush.restore();
    const planting = new Planting(scenery, unit);
    planting.cover({ ...bounds, y: horizon + unit }, bank);
    for (let step = 12; step < course.length - 1; step += 4) {
      const side = bearing(course[step], course[step + 1]) + (step % 8 === 0 ? 1 : -1) * (Math.PI / 2);
      const at = towards(course[step], side, course[step].radius * 1.15);
      const foot = { x: at.x, y: at.y + unit * 0.4 };
      if (ashore(at) > 0) planting.add(scenery.shore, foot, isClear, 0.85);
    }
    planting.paint(brush);
    if (landmark) {
      stamp(brush, landmark, { x: course[0].x, y: horizon + unit * 0.6 }, unit * 4.6, {
        isStanding: true,
      });
    }
  });
  drawWildlife(stage, scenery, {
    bank: (at, radius) => bank(at, radius) && distanceTo(signs, at) > radius,
    water: (at, radius) => at.y > horizon + unit && ashore(at) < -radius && isClear(at, radius),
  });
}

function bendsOf(stops: readonly Rect[], breadth: number, horizon: number, bounds: Rect): Bend[] {
  const size = stops[0].width;
  const isWide = bounds.width > bounds.height;
  const radius = size * (isWide ? breadth : Math.min(breadth, 0.82));
  const bends = stops.map((stop) => ({ ...centreOf(stop), radius }));
  const [first, last] = [bends[0], bends[bends.length - 1]];
  const source = {
    x: first.x + size * (isWide ? -1.3 : first.x < bounds.width / 2 ? 0.7 : -0.7),
    y: horizon - 1,
    radius: radius * 0.16,
  };
  const spring = {
    x: first.x - size * (isWide ? 0.7 : 0),
    y: (horizon + first.y) / 2,
    radius: radius * 0.55,
  };
  const mouth = isWide
    ? { x: bounds.width + size * 2, y: last.y + size, radius: radius * 1.2 }
    : { x: (last.x + bounds.width / 2) / 2, y: bounds.height + size * 2, radius: radius * 1.5 };
  return [source, spring, ...bends, mouth];
}
