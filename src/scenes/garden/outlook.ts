import { GUST_COLOURS } from '../../assets/sceneries.ts';
import type { Landing } from '../../logic/garden/outlook.ts';
import type { Cell, Point } from '../../logic/grid.ts';
import { type Brush, stamp } from '../paint/brush.ts';
import { bearingOf, towards } from '../shared/curves.ts';
import type { Lattice } from '../shared/lattice.ts';

const INK = 'rgb(43 58 46 / 55%)';
const ALARM = '#ff5a48';

/**
 * What the gusts to come will do. Seeds that are on their way already are small. Those that depend on the
 * `pointed` flower are large, with a trail in their gust's colour.
 */
export function paintOutlook(
  brush: Brush,
  lattice: Lattice,
  landings: readonly Landing[],
  pointed: Cell | null,
): void {
  const { cell } = lattice;
  const sources = new Set([pointed]);
  for (const { from, to, result } of landings) if (result === 'bloomed' && sources.has(from)) sources.add(to);
  const own = landings.filter(({ from, result }) => sources.has(from) || result === 'picnic');

  for (const landing of own) {
    const trail = `${landing.from} ${landing.direction}`;
    const farthest = own.findLast(({ from, direction }) => `${from} ${direction}` === trail);
    if (landing === farthest) paintTrail(brush, lattice, landing);
  }
  for (const landing of landings) {
    const { to, result, gust, direction, isSure } = landing;
    const isOwn = own.includes(landing);
    const at = lattice.centreOf(to);
    const isOutdone =
      result === 'seeded' &&
      landings.some((other) => other.to === to && other.result === 'bloomed' && other.isSure);
    if (result === 'blocked' || to === pointed || isOutdone) continue;
    if (result === 'picnic') {
      const edge = towards(at, bearingOf(direction), -cell * 0.42);
      stamp(brush, 'markWrong', edge, cell * (isSure ? 0.32 : 0.24));
      continue;
    }
    const radius = cell * (isOwn ? 0.29 : 0.22);
    paintSpot(brush, at, radius, GUST_COLOURS[gust], isSure);
    brush.globalAlpha = isSure ? 1 : 0.6;
    stamp(brush, result === 'bloomed' ? 'flower' : 'seed', at, radius * 1.6);
    brush.globalAlpha = 1;
  }
}

function paintTrail(brush: Brush, lattice: Lattice, { from, to, direction, gust, result }: Landing): void {
  const { cell } = lattice;
  const heading = bearingOf(direction);
  const start = towards(lattice.centreOf(from), heading, cell * 0.36);
  const end = towards(lattice.centreOf(to), heading, -cell * (result === 'blocked' ? 0.4 : 0.28));
  const trail = new Path2D(`M${start.x} ${start.y}L${end.x} ${end.y}`);
  brush.lineCap = 'round';
  brush.setLineDash([0, cell * 0.14]);
  for (const [width, colour] of [
    [0.115, INK],
    [0.075, result === 'picnic' ? ALARM : GUST_COLOURS[gust]],
  ] as const) {
    brush.lineWidth = cell * width;
    brush.strokeStyle = colour;
    brush.stroke(trail);
  }
}

/** A broken ring is a seed that Wind may not send. */
function paintSpot(brush: Brush, { x, y }: Point, radius: number, colour: string, isSure: boolean): void {
  const ring = new Path2D();
  ring.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fillStyle = `${colour}${isSure ? '80' : '26'}`;
  brush.fill(ring);
  brush.setLineDash(isSure ? [] : [radius * 0.3, radius * 0.485]);
  brush.lineWidth = radius * 0.18;
  brush.strokeStyle = colour;
  brush.stroke(ring);
}
