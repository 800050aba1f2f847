import { artOf, type DrawnSign } from '../../assets/pieces.ts';
import { WATERS } from '../../assets/sceneries.ts';
import type { Cell } from '../../logic/grid.ts';
import { middleOf } from '../../logic/pond/pencil/sketch.ts';
import { FROG } from '../../logic/pond/pieces.ts';
import type { Position } from '../../logic/pond/position.ts';
import { toRows } from '../../logic/pond/rows.ts';
import type { Rect } from '../../platform/screen.ts';
import { type Brush, blobEdge, cutOut, fade, grown, outline, stamp, within } from '../paint/brush.ts';
import { SUMMER } from '../paint/water.ts';
import { bearing, between, towards } from '../shared/curves.ts';
import { Lattice } from '../shared/lattice.ts';

/** A small picture of a pond with the route that cleared it. One never reached is still water. */
export function paintMiniature(
  brush: Brush,
  frame: Rect,
  pond: Position | null,
  trail: readonly Cell[] | null,
  water?: number,
): void {
  const { width } = frame;
  const { shelves, deep } = water === undefined ? SUMMER : WATERS[water];
  const shelf = (inset: number): Path2D =>
    outline(blobEdge(grown(frame, -width * inset), width * 0.008, 4.5, frame.x + frame.y));
  cutOut(brush, shelf(0.01), shelves[1], width * 0.04);
  cutOut(brush, shelf(0.04), shelves[2]);
  cutOut(brush, shelf(0.065), pond ? fade(brush, frame, ...deep) : '#4aa9ac');
  if (!pond) {
    stamp(brush, 'ripple', within(frame, 0.5, 0.5), width * 0.45);
    return;
  }

  const grid = grown(frame, -width * 0.13);
  const lattice = new Lattice(grid, pond.size);
  const { cell } = lattice;
  paintRows(
    brush,
    grid,
    toRows(pond).map((row) => row.replace(FROG, 'o')),
  );
  if (trail) {
    const route = new Path2D();
    for (const [index, name] of trail.entries()) {
      const [from, to] = [trail[index - 1] ?? name, name].map((end) => lattice.centreOf(end));
      // A hop bows over a cell of the route, or the two would run together.
      const isOver = index > 0 && trail.includes(middleOf(trail[index - 1], name, pond.size) ?? '');
      const bend = towards(between(from, to, 0.5), bearing(from, to) - Math.PI / 2, isOver ? cell * 0.8 : 0);
      route.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
    }
    Object.assign(brush, {
      strokeStyle: '#fff3bd',
      lineWidth: cell * 0.11,
      lineJoin: 'round',
      lineCap: 'round',
    });
    brush.stroke(route);
    stamp(brush, 'dot', lattice.centreOf(pond.frog), cell * 0.45);
  }
  for (const part of ['frog', 'frogPupils'] as const)
    stamp(brush, part, lattice.centreOf(trail?.at(-1) ?? pond.frog), cell * 1.3);
}

function paintRows(brush: Brush, grid: Rect, rows: readonly string[]): void {
  const size = rows.length;
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of [...row].entries()) {
      const { layers, turns = 0 } = artOf(sign as DrawnSign);
      const at = within(grid, (x + 0.5) / size, (y + 0.5) / size);
      for (const art of layers) {
        const turn = art === 'pad' ? (x + y * size) * 2.4 : (turns * Math.PI) / 2;
        stamp(brush, art, at, (grid.width / size) * (art === 'lotus' ? 0.78 : 0.9), { turn });
      }
    }
  }
}
