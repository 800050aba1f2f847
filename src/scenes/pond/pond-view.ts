import { plop, SOUNDS } from '../../assets/sounds.ts';
import type { Cardinal, Cell, Point } from '../../logic/grid.ts';
import type { MatchEvent } from '../../logic/pond/match.ts';
import type { Pond } from '../../logic/pond/pond.ts';
import { reachable } from '../../logic/pond/position.ts';
import type { Rect } from '../../platform/screen.ts';
import { paintLanes } from '../paint/water.ts';
import { bearingOf } from '../shared/curves.ts';
import { Lattice } from '../shared/lattice.ts';
import { type Mark, Marks } from '../shared/marks.ts';
import { throwPetals } from '../shared/petals.ts';
import type { Stage } from '../shared/stage.ts';
import { Frog, GREAT_LEAP, HOP } from './frog.ts';
import type { Pad } from './pad.ts';
import { strandedMarks } from './pond-marks.ts';
import { PondPieces } from './pond-pieces.ts';
import { SketchView } from './sketch-view.ts';
import { splash } from './splashes.ts';
import { drawVeil } from './veil.ts';
import { WakeView } from './wake-view.ts';

const LEAVING_MS = 220;

/** Does a step of the picture now or soon, but before the next event. */
type Take = (step: () => void) => void;

/** One attempt at one pond: its pieces and its frog. */
export class PondView {
  readonly wake: WakeView;
  readonly sketch: SketchView;
  /** How many notes higher its plops begin. */
  protected pitch = 0;
  protected readonly marks: Marks;
  protected readonly stage: Stage;
  protected readonly lattice: Lattice;
  private readonly pieces: PondPieces;
  protected readonly pads: ReadonlyMap<Cell, Pad>;
  protected readonly frog: Frog;
  /** Over a past or imagined position. */
  private veil: Stage | null = null;

  constructor(
    parent: Stage,
    grid: Rect,
    protected readonly bank: Point,
    protected present: Pond,
  ) {
    const stage = parent.part();
    const lattice = new Lattice(grid, present.size);
    stage.painting(grid, 'scenery', (brush) => paintLanes(brush, grid, present.size));
    this.pieces = new PondPieces(stage, lattice, present);
    this.pads = this.pieces.pads;
    this.stage = stage;
    this.lattice = lattice;
    this.frog = new Frog(stage, lattice.centreOf(present.frog), lattice.cell * 0.95);
    this.wake = new WakeView(stage, lattice);
    this.marks = new Marks(stage, lattice);
    this.sketch = new SketchView(stage, lattice);
    this.light(present);
  }

  /** Makes this a pond that is not the live one, with a ghost for its frog, and only the `lit` cells in colour. */
  haunt(lit: readonly Cell[]): void {
    this.frog.haunt();
    this.veil?.destroy();
    this.veil = drawVeil(this.stage, this.lattice, lit);
    this.light(this.present);
  }

  /** The pads come up. Each is a step, which `take` may put off. */
  enter(take: Take = (step) => step()): void {
    for (const pad of this.pads.values()) take(() => pad.rise(this.delayOf(pad)));
    take(() => this.frog.surface());
  }

  /** `pond` is the attempt as the events left it. Only the frog need move in the very next frame. */
  animate(events: readonly MatchEvent[], pond: Pond, take: Take): void {
    const hop = events.find((event) => event.type === 'hopped');
    const landing = hop ? this.frog.jump(this.lattice.centreOf(hop.to), HOP, bearingOf(hop.direction)) : 0;
    this.present = pond;
    take(() => {
      for (const event of events) this.answer(event, pond, landing);
    });
  }

  protected answer(event: MatchEvent, pond: Pond, landing: number): void {
    if (event.type === 'hopped') {
      this.pieces.answer(event, Math.min(landing, HOP.crouchMs), landing);
      this.stage.context.sound(plop(this.pitch + pond.trail.length - 2), landing * 0.7);
    }
    if (event.type === 'restarted') this.stage.context.sound(SOUNDS.undo);
    if (event.type === 'lost') this.strand(pond, landing + 140);
    if (event.type === 'cleared') this.celebrate(pond, landing + 140);
  }

  /** A pad that is crossed out stops glowing. */
  mark(marks: readonly Mark[]): void {
    this.marks.show(marks);
    this.light(this.present);
    for (const [cell, pad] of this.pads)
      pad.isLit &&= !marks.some((mark) => mark.cell === cell && mark.art === 'markWrong');
  }

  refuse(direction: Cardinal): void {
    this.frog.refuse(bearingOf(direction));
    this.pieces.object(this.present, direction);
  }

  leave(): void {
    this.stage.dissolve(LEAVING_MS);
  }

  /** The nearest to the frog come first. */
  protected delayOf({ centre }: Pad): number {
    const start = this.lattice.centreOf(this.present.frog);
    return (260 * Math.hypot(centre.x - start.x, centre.y - start.y)) / this.lattice.rect.width;
  }

  private light(pond: Pond): void {
    const cells = reachable(pond).map(({ to }) => to);
    for (const [cell, pad] of this.pads) pad.isLit = !this.veil && cells.includes(cell);
    this.frog.interests = cells.map((cell) => this.lattice.centreOf(cell));
  }

  protected strand({ frog, pads }: Pond, delay: number): void {
    const { stage, lattice } = this;
    stage.after(delay, () => this.marks.show(strandedMarks(pads)));
    for (const cell of pads) this.pads.get(cell)?.pulse(delay);
    const splashAt = this.frog.slip(delay);
    stage.after(splashAt - 200, () => this.pads.get(frog)?.sink(0, 0));
    splash(stage, lattice.centreOf(frog), lattice.cell, splashAt);
    stage.context.sound(SOUNDS.stuck, delay);
    stage.context.sound(SOUNDS.splash, splashAt);
  }

  protected celebrate({ frog }: Pond, delay: number): void {
    // Starting the leap is slow, so it is kept out of the frame that times it.
    this.stage.after(delay, () => this.stage.soon(() => this.leapToBank(frog)));
  }

  private leapToBank(from: Cell): void {
    const { stage, lattice } = this;
    const landing = this.frog.jump(this.bank, GREAT_LEAP);
    this.pads.get(from)?.sink(0, GREAT_LEAP.crouchMs);
    throwPetals(stage, lattice.centreOf(from), lattice.rect.width * 0.45, GREAT_LEAP.crouchMs);
    throwPetals(stage, this.bank, stage.context.unit * 6, landing, 14);
    stage.after(landing + 220, () => this.frog.jump(this.bank, HOP, 0));
    stage.context.sound(SOUNDS.cleared);
  }
}
