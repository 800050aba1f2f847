import type { Cell } from '../../logic/grid.ts';
import { isStanding, middleOf } from '../../logic/pond/pencil/sketch.ts';
import type { Pond } from '../../logic/pond/pond.ts';
import { type Brush, grown } from '../paint/brush.ts';
import { bearing, towards } from '../shared/curves.ts';
import type { Lattice } from '../shared/lattice.ts';
import type { Stage } from '../shared/stage.ts';
import { bowed } from './crayon.ts';

const FADE_MS = 260;
const STEPS = 16;
/** In cells: how far a jump bows round a pad, and the width of the trail and of a ripple. */
const [BOW, WIDTH, RIPPLE] = [0.52, 0.24, 0.11];

/** The last try, as a pale trail in the water under the pads, with ripples that point the way it went. */
export class WakeView {
  private drawn: { readonly cells: string; readonly stage: Stage } | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly lattice: Lattice,
  ) {}

  show(cells: readonly Cell[], pond: Pond): void {
    if (`${cells}` === (this.drawn?.cells ?? '')) return;
    this.drawn?.stage.dissolve(FADE_MS);
    this.drawn = { cells: `${cells}`, stage: this.stage.child() };
    if (cells.length < 2) return;
    const [trail, ripples] = [new Path2D(), new Path2D()];
    for (const [index, to] of cells.slice(1).entries()) this.trace(cells[index], to, pond, trail, ripples);
    const { cell, rect } = this.lattice;
    const stroke = (brush: Brush, path: Path2D, width: number, alpha: number): void => {
      brush.lineCap = brush.lineJoin = 'round';
      brush.strokeStyle = `rgb(234 252 255 / ${alpha})`;
      brush.lineWidth = cell * width;
      brush.stroke(path);
    };
    this.drawn.stage.painting(grown(rect, cell * BOW), 'board', (brush) => {
      stroke(brush, trail, WIDTH, 0.2);
      stroke(brush, trail, WIDTH / 2, 0.16);
      stroke(brush, ripples, 0.036, 0.9);
    });
  }

  private trace(a: Cell, b: Cell, pond: Pond, trail: Path2D, ripples: Path2D): void {
    const { cell } = this.lattice;
    const [from, to] = [a, b].map((end) => this.lattice.centreOf(end));
    const middle = middleOf(a, b, pond.size);
    const along = bowed(from, to, middle && isStanding(pond, middle) ? BOW * cell : 0);
    trail.moveTo(from.x, from.y);
    for (let step = 1; step <= STEPS; step++) trail.lineTo(along(step / STEPS).x, along(step / STEPS).y);
    for (const share of middle ? [0.36, 0.53, 0.7] : [0.54]) {
      const tip = along(share);
      const [left, right] = [-2.3, 2.3].map((turn) =>
        towards(tip, bearing(tip, along(share + 0.01)) + turn, cell * RIPPLE),
      );
      ripples.moveTo(left.x, left.y);
      ripples.lineTo(tip.x, tip.y);
      ripples.lineTo(right.x, right.y);
    }
  }
}
