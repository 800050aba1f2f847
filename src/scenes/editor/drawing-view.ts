import { artOf } from '../../assets/pieces.ts';
import { allCells, CARDINALS, type Cell } from '../../logic/grid.ts';
import { frogIn, type Rows, signIn } from '../../logic/pond/drawing.ts';
import { FROG, type Sign } from '../../logic/pond/pieces.ts';
import type { Analysis } from '../../logic/pond/search/analysis.ts';
import { createRandom } from '../../logic/random.ts';
import type { Rect } from '../../platform/screen.ts';
import { paintLanes } from '../paint/water.ts';
import { Frog, HOP } from '../pond/frog.ts';
import type { Pad } from '../pond/pad.ts';
import { padFor, Reeds } from '../pond/piece-views.ts';
import { pathMarks, strandedMarks } from '../pond/pond-marks.ts';
import { raiseBubbles, spreadRings } from '../pond/splashes.ts';
import { Lattice } from '../shared/lattice.ts';
import { type Mark, Marks, marksOn } from '../shared/marks.ts';
import type { Stage } from '../shared/stage.ts';

const LEAVING_MS = 160;
const IDLE = {
  art: 'markIdle',
  size: 0.3,
  atLeast: 1,
  isUpright: true,
  toward: { direction: 'NE', distance: 0.42 },
} as const;
const DOT = { art: 'dot', size: 0.08, atLeast: 0.26 } as const;
const ARROW = { art: 'arrow', size: 0.23, atLeast: 0.7 } as const;

/** A pond in the making. Each piece has a part of the stage to itself, and comes and goes alone. */
export class DrawingView {
  private readonly marks: Marks;
  private readonly ghost: Marks;
  private readonly stage: Stage;
  private readonly lattice: Lattice;
  private readonly frog: Frog;
  private readonly parts = new Map<Cell, Stage>();

  constructor(
    parent: Stage,
    grid: Rect,
    public rows: Rows,
  ) {
    const size = rows.length;
    this.stage = parent.child();
    this.lattice = new Lattice(grid, size);
    // Twice, since here the empty cells are what is pressed.
    this.stage.painting(grid, 'scenery', (brush) => [0, 1].map(() => paintLanes(brush, grid, size)));
    for (const cell of allCells(size)) this.place(cell);
    this.frog = new Frog(this.stage, this.lattice.centreOf(frogIn(rows)), this.lattice.cell * 0.95);
    this.marks = new Marks(this.stage, this.lattice);
    this.ghost = new Marks(this.stage, this.lattice);
  }

  /** Acts out the difference from the rows in view, which are of the same size. */
  show(rows: Rows): void {
    const { stage, lattice, rows: before } = this;
    this.rows = rows;
    this.point(null);
    for (const cell of allCells(rows.length)) {
      const sign = groundOf(rows, cell);
      if (sign === groundOf(before, cell)) continue;
      this.parts.get(cell)?.dissolve(LEAVING_MS);
      this.parts.delete(cell);
      this.place(cell)?.rise(0);
      if (sign === '.') raiseBubbles(stage, lattice.centreOf(cell), lattice.cell, 0);
      else spreadRings(stage, lattice.centreOf(cell), lattice.cell * 1.6, 0, 1);
    }
    if (frogIn(rows) !== frogIn(before)) this.frog.jump(lattice.centreOf(frogIn(rows)), HOP, 0);
  }

  mark(analysis: Analysis | null): void {
    this.marks.show(analysis ? marksOf(analysis) : []);
  }

  /** The frog watches the pointer, and open water under it shows what a press would put there. */
  point(cell: Cell | null, sign: Sign | typeof FROG = '.'): void {
    if (!cell) return void this.ghost.show([]);
    const { layers, turns = 0 } = artOf(signIn(this.rows, cell) === '.' ? sign : '.');
    const toward = { direction: CARDINALS[turns], distance: 0 };
    this.frog.interests = [this.lattice.centreOf(cell)];
    this.ghost.show(layers.map((art) => ({ art, cell, size: 0.8, alpha: 0.45, toward })));
  }

  leave(): void {
    this.stage.dissolve(LEAVING_MS);
  }

  private place(cell: Cell): Pad | undefined {
    const { rows, lattice } = this;
    const sign = groundOf(rows, cell);
    if (sign === '.') return undefined;
    const stage = this.stage.part();
    const quirk = createRandom('pad', cell).fraction();
    const site = {
      stage,
      centre: lattice.centreOf(cell),
      cell: lattice.cell,
      quirk,
      hasFrog: cell === frogIn(rows),
    };
    this.parts.set(cell, stage);
    return sign === '#' ? void new Reeds(site) : padFor(site, sign);
  }
}

function groundOf(rows: Rows, cell: Cell): Sign {
  const sign = signIn(rows, cell);
  return sign === FROG ? 'o' : sign;
}

/** The one route, or the way to where two part, or the trouble; and a sleepy Z on each idle piece. */
function marksOf({ routes, fork, trouble = [], pieces }: Analysis): Mark[] {
  const idle = pieces.filter(({ matters }) => matters === false).map(({ cell }) => cell);
  return [
    ...pathMarks(routes[0]?.slice(0, fork?.hop) ?? [], DOT, ARROW),
    ...(fork ? forkMarks(fork) : []),
    ...strandedMarks(trouble),
    ...marksOn(idle, IDLE),
  ];
}

function forkMarks({ cell, ways }: NonNullable<Analysis['fork']>): Mark[] {
  return ways.map(({ direction }) => ({
    art: 'arrowGold',
    cell,
    size: 0.42,
    atLeast: 1.3,
    pulses: true,
    toward: { direction, distance: 0.58 },
  }));
}
