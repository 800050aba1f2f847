import type { Cell } from '../../logic/grid.ts';
import { isStanding, middleOf } from '../../logic/pond/pencil/sketch.ts';
import { hopAlong, type Pond } from '../../logic/pond/pond.ts';
import type { Brush } from '../paint/brush.ts';
import { arch, bearing, between, towards } from '../shared/curves.ts';
import type { Lattice } from '../shared/lattice.ts';
import type { Stage } from '../shared/stage.ts';

const FADE_MS = 260;
const FOAM = '#eafcff';
const SHADE = 'rgb(12 52 50 / 55%)';
/** In cells: between ripples, the bow of a jump round a pad, and a bead's radius. */
const [SPACING, BOW, BEAD] = [0.2, 0.5, 0.085];

/** The last try, as ripples that point the way it went, with a bead on each pad that the frog can be sent to. */
export class WakeView {
  private drawn: { readonly cells: string; readonly stage: Stage } | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly lattice: Lattice,
  ) {}

  show(cells: readonly Cell[], pond: Pond, hasBeads: boolean): void {
    if (`${cells}` === (this.drawn?.cells ?? '')) return;
    this.drawn?.stage.dissolve(FADE_MS);
    this.drawn = { cells: `${cells}`, stage: this.stage.child() };
    if (cells.length < 2) return;
    const isLost = hopAlong(pond, cells.slice(1)).status === 'lost';
    this.drawn.stage.painting(this.lattice.rect, 'leaves', (brush) => {
      brush.lineCap = brush.lineJoin = 'round';
      for (const [index, to] of cells.slice(1).entries()) this.paintRipples(brush, cells[index], to, pond);
      for (const cell of hasBeads ? cells.slice(1, isLost ? -1 : undefined) : []) this.paintBead(brush, cell);
    });
  }

  private paintRipples(brush: Brush, a: Cell, b: Cell, pond: Pond): void {
    const { cell } = this.lattice;
    const [from, to] = [a, b].map((end) => this.lattice.centreOf(end));
    const middle = middleOf(a, b, pond.size);
    const bow = middle && isStanding(pond, middle) ? BOW * cell : 0;
    const along = (share: number) =>
      towards(between(from, to, share), bearing(from, to) - Math.PI / 2, bow * arch(share));
    const steps = (middle ? 2 : 1) / SPACING;
    const ripples = new Path2D();
    for (let step = 1.5; step < steps - 1; step++) {
      const at = along(step / steps);
      const heading = bearing(at, along((step + 0.1) / steps));
      const [left, right] = [-2.35, 2.35].map((turn) => towards(at, heading + turn, cell * 0.085));
      ripples.moveTo(left.x, left.y);
      ripples.lineTo(at.x, at.y);
      ripples.lineTo(right.x, right.y);
    }
    this.inFoam(brush, ripples, 0.62);
  }

  private paintBead(brush: Brush, on: Cell): void {
    const { x, y } = this.lattice.centreOf(on);
    const bead = new Path2D();
    bead.arc(x, y, this.lattice.cell * BEAD, 0, 2 * Math.PI);
    this.inFoam(brush, bead, 0.9);
  }

  private inFoam(brush: Brush, shape: Path2D, alpha: number): void {
    const width = Math.max(this.lattice.cell * 0.028, this.stage.context.unit * 0.11);
    brush.globalAlpha = alpha;
    for (const [colour, weight] of [
      [SHADE, 1.9],
      [FOAM, 1],
    ] as const) {
      brush.strokeStyle = colour;
      brush.lineWidth = width * weight;
      brush.stroke(shape);
    }
  }
}
