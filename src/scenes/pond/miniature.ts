import { artOf } from '../../assets/pieces.ts';
import { allCells, type Cell } from '../../logic/grid.ts';
import { middleOf } from '../../logic/pond/pencil/sketch.ts';
import { type Position, signAt } from '../../logic/pond/position.ts';
import type { Rect } from '../../platform/screen.ts';
import { type Brush, blobEdge, cutOut, fade, grown, outline, stamp, within } from '../paint/brush.ts';
import { type Palette, paintBank } from '../paint/water.ts';
import { bearing, between, towards } from '../shared/curves.ts';
import { Lattice } from '../shared/lattice.ts';
import type { Stage } from '../shared/stage.ts';

/** A pond with the route that cleared it. One never reached is still water. */
interface Picture {
  readonly pond: Position | null;
  readonly trail?: readonly Cell[];
}

/** The bank, with a small picture in each frame. */
export function drawMiniatures(
  stage: Stage,
  frames: readonly Rect[],
  palette: Palette,
  pictures: readonly Picture[],
): void {
  const { bounds, unit } = stage.context;
  stage.painting(bounds, 'backdrop', (brush) => paintBank(brush, bounds, unit));
  for (const [place, frame] of frames.entries()) {
    stage.painting(grown(frame, frame.width * 0.15), 'board', (brush) =>
      paintMiniature(brush, frame, palette, pictures[place]),
    );
  }
}

export function paintMiniature(
  brush: Brush,
  frame: Rect,
  { shelves, deep }: Palette,
  { pond, trail }: Picture,
): void {
  const { width } = frame;
  const shelf = (inset: number): Path2D =>
    outline(blobEdge(grown(frame, -width * inset), width * 0.008, 4.5, frame.x + frame.y));
  cutOut(brush, shelf(0.01), shelves[1], width * 0.04);
  cutOut(brush, shelf(0.04), shelves[2]);
  cutOut(brush, shelf(0.065), pond ? fade(brush, frame, ...deep) : '#4aa9ac');
  if (!pond) {
    stamp(brush, 'ripple', within(frame, 0.5, 0.5), width * 0.45);
    return;
  }

  const lattice = new Lattice(grown(frame, -width * 0.13), pond.size);
  const { cell } = lattice;
  for (const [index, name] of allCells(pond.size).entries()) {
    const { layers, turns = 0 } = artOf(name === pond.frog ? 'o' : signAt(pond, name));
    for (const art of layers) {
      const turn = art === 'pad' ? index * 2.4 : (turns * Math.PI) / 2;
      stamp(brush, art, lattice.centreOf(name), cell * (art === 'lotus' ? 0.78 : 0.9), { turn });
    }
  }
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
