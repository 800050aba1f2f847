import type { Cell, Point } from '../../logic/grid.ts';
import { endsOf, isStanding, type Link, middleOf, type Sketch } from '../../logic/pond/pencil/sketch.ts';
import { PIECES } from '../../logic/pond/pieces.ts';
import type { Pond } from '../../logic/pond/pond.ts';
import { signAt } from '../../logic/pond/position.ts';
import { createRandom } from '../../logic/random.ts';
import { grown } from '../paint/brush.ts';
import { bearing, towards } from '../shared/curves.ts';
import type { Lattice } from '../shared/lattice.ts';
import type { Sprite, Stage } from '../shared/stage.ts';
import { bowed, type Curve, crayon } from './crayon.ts';

const FADE_MS = 140;
/** How far a link bows, in cells: round a pad that it jumps, or away from its twin. */
const BOWS = { overPad: 0.46, twin: 0.16, plain: 0.02 };
/** In cells. White pencil over a current's white arrow would hide which way it points. */
const CLEAR_OF_ARROW = 0.36;

/** The pencil and its marks. Each mark is a painting of its own, so that it can come and go alone. */
export class SketchView {
  private readonly drawn = new Map<string, Stage>();
  private readonly pencil: Sprite;

  constructor(
    private readonly stage: Stage,
    private readonly lattice: Lattice,
  ) {
    const length = Math.max(lattice.cell * 0.62, stage.context.unit * 2.2);
    this.pencil = stage.sprite('pencil', length, 'air').setOrigin(0.05, 0.95).setVisible(false);
  }

  show({ links, last }: Sketch, pond: Pond, tip: Cell | null): void {
    const wanted = new Map<string, (mark: Stage) => void>();
    for (const [index, link] of links.entries()) {
      const bow = bowOf(links, index, pond);
      wanted.set(`${link} ${bow}`, (mark) => this.drawLink(mark, link, bow, pond));
    }
    if (last) wanted.set(last, (mark) => this.drawLast(mark, last));
    for (const [id, mark] of this.drawn) {
      if (wanted.has(id)) continue;
      mark.dissolve(FADE_MS);
      this.drawn.delete(id);
    }
    for (const [id, draw] of wanted) {
      if (this.drawn.has(id)) continue;
      const mark = this.stage.child();
      this.drawn.set(id, mark);
      draw(mark);
    }
    this.restOn(tip);
  }

  private restOn(tip: Cell | null): void {
    const { pencil, stage } = this;
    const glides = pencil.visible && !stage.context.isMotionReduced;
    stage.tweens.finish([pencil]);
    pencil.setVisible(tip !== null);
    if (!tip) return;
    const { x, y } = this.lattice.centreOf(tip);
    if (glides) stage.tweens.add({ targets: pencil, x, y, duration: FADE_MS, ease: 'Sine.Out' });
    else pencil.setPosition(x, y);
  }

  /** It has a dot at each end, so that two short links never pass for one long one. */
  private drawLink(mark: Stage, link: Link, bow: number, pond: Pond): void {
    const { cell } = this.lattice;
    const ends = endsOf(link);
    const centres = ends.map((end) => this.lattice.centreOf(end));
    const [from, to] = centres.map((centre, index) => {
      const isCurrent = PIECES[signAt(pond, ends[index])].kind === 'current';
      return towards(centre, bearing(centre, centres[1 - index]), isCurrent ? cell * CLEAR_OF_ARROW : 0);
    });
    this.paint(mark, link, bowed(from, to, cell * bow), [from, to]);
  }

  /** A ring that overshoots its own start, and a flag like the one on the bank. */
  private drawLast(mark: Stage, last: Cell): void {
    const { cell } = this.lattice;
    const centre = this.lattice.centreOf(last);
    const ring: Curve = (share) => towards(centre, share * 7.1 - 0.9, cell * (0.41 + 0.08 * share));
    this.paint(mark, last, ring);
    mark.sprite('flag', cell * 0.8, 'marks', { x: centre.x - cell * 0.26, y: centre.y - cell * 0.3 });
  }

  private paint(mark: Stage, seed: string, curve: Curve, dots: readonly Point[] = []): void {
    const width = Math.max(this.lattice.cell * 0.055, this.stage.context.unit * 0.19);
    const points = Array.from({ length: 33 }, (_, step) => curve(step / 32));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const area = grown({ x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }, width * 2.5);
    const sprite = mark.painting(area, 'heads', (brush) =>
      crayon(brush, { curve, dots, width }, createRandom(seed)),
    );
    mark.tweens.add({ targets: sprite, alpha: { from: 0, to: 1 }, duration: FADE_MS });
  }
}

function bowOf(links: readonly Link[], index: number, pond: Pond): number {
  const link = links[index];
  const [a, b] = endsOf(link);
  const middle = middleOf(a, b, pond.size);
  const turn = links.slice(0, index).filter((other) => other === link).length;
  const side = [1, -1, 0][turn % 3];
  if (middle && isStanding(pond, middle)) return side * BOWS.overPad;
  return links.indexOf(link) === links.lastIndexOf(link) ? BOWS.plain : side * BOWS.twin;
}
