import type { Cardinal, Cell } from '../../logic/grid.ts';
import { lineFrom } from '../../logic/pond/pencil/line.ts';
import {
  BLANK,
  canLink,
  inView,
  isStanding,
  linkedTo,
  partners,
  rubbed,
  type Sketch,
} from '../../logic/pond/pencil/sketch.ts';
import { withStroke } from '../../logic/pond/pencil/stroke.ts';
import type { Pond } from '../../logic/pond/pond.ts';
import { hopTo } from '../../logic/pond/rules.ts';
import { say } from '../../logic/say.ts';
import type { Pupil } from './pupil.ts';

/** One hop along a line. */
const FOLLOW_MS = 250;

/** The pads touched since the pencil was put down, and the marks from before that. */
interface Stroke {
  readonly before: Sketch;
  readonly touched: readonly Cell[];
}

/** While the pencil is held, drags, taps and arrows all carry one stroke on, and none of them hops. */
export class Pencil {
  private stroke: Stroke | null = null;
  /** How things stood when the drag that is under way began. */
  private beforeDrag: { readonly sketch: Sketch; readonly stroke: Stroke | null } | null = null;

  constructor(private readonly pupil: Pupil) {}

  get isHeld(): boolean {
    return Boolean(this.pupil.data.isPencilHeld);
  }

  /** The pad that it rests on. */
  get tip(): Cell | null {
    return this.stroke?.touched.at(-1) ?? null;
  }

  /** The marks on the pond in view. An ending has none, and nor has a past position. */
  get marks(): Sketch {
    return ['playing', 'waiting'].includes(this.pupil.phase) ? inView(this.sketch, this.pond) : BLANK;
  }

  get hasMarks(): boolean {
    return this.sketch.links.length > 0 || this.sketch.last !== undefined;
  }

  get canFollow(): boolean {
    return this.pupil.phase === 'playing' && lineFrom(this.pond, this.sketch).cells.length > 0;
  }

  private get sketch(): Sketch {
    return this.pupil.data.sketch ?? BLANK;
  }

  private get pond(): Pond {
    return this.pupil.state.pond;
  }

  lift(): void {
    this.stroke = this.beforeDrag = null;
  }

  /** Takes it up, or puts it away. At an ending or a past position, it brings the live pond back with it in hand. */
  toggle(): void {
    const { pupil } = this;
    const wasDrawing = pupil.isLive() && this.isHeld;
    if (pupil.phase !== 'playing') return;
    if (!pupil.commit({ isPencilHeld: !wasDrawing || undefined })) return;
    this.lift();
    pupil.show({ type: 'pencilled' }, pupil.commentary.opening());
  }

  /** A press on a cell: draws to it if it can, and otherwise rests there. A second press lifts the pencil. */
  touch(cell: Cell): void {
    const { tip, pond } = this;
    if (tip && canLink(pond, tip, cell)) this.drawTo(cell);
    else this.rest(cell !== tip && isStanding(pond, cell) ? cell : null);
  }

  /** Carries a drag on to a cell, or begins one there. One that begins where the pencil rests goes on with its line. */
  drag(cell: Cell, isStart: boolean): void {
    const { pond, sketch, stroke, tip } = this;
    if (isStart) this.beforeDrag = null;
    if (!this.isHeld || this.pupil.phase !== 'playing' || !isStanding(pond, cell)) return;
    if (!this.beforeDrag) {
      this.beforeDrag = { sketch, stroke };
      if (cell !== tip) this.rest(cell);
    } else if (tip && canLink(pond, tip, cell)) this.drawTo(cell);
  }

  /** A drag that was not meant leaves no mark. */
  endDrag(isMeant: boolean): void {
    const { beforeDrag } = this;
    this.beforeDrag = null;
    if (beforeDrag && !isMeant) this.keep(beforeDrag.sketch, beforeDrag.stroke, say('pond.pencil.cancelled'));
  }

  /** An arrow key, while the pencil rests on a pad. */
  draw(direction: Cardinal): void {
    const { tip } = this;
    if (!tip || !this.pupil.isLive()) return;
    const [to] = partners(this.pond, tip, direction);
    if (to) this.drawTo(to);
    else this.pupil.refuse(say('pond.no.pad', { way: direction }));
  }

  /** Clears the pad that the pencil rests on, and backs along a line's end. Anywhere else, it offers to clear all. */
  rubOut(): void {
    const { tip, marks, pupil } = this;
    if (!pupil.isLive() || !this.isHeld) return;
    const ends = tip ? [...new Set(linkedTo(marks.links, tip))] : [];
    if (tip && (ends.length > 0 || marks.last === tip)) {
      const before = rubbed(this.sketch, this.pond, tip);
      this.keep(
        before,
        { before, touched: ends.length === 1 ? ends : [tip] },
        say('pond.pencil.rubbed', { cell: tip }),
      );
    } else if (this.hasMarks) {
      const question = {
        title: say('pond.pencil.clearTitle'),
        text: say('pond.pencil.clearText'),
        no: say('pond.pencil.clearNo'),
        yes: say('pond.pencil.clearYes'),
        onYes: () => this.keep(BLANK, null, say('pond.pencil.allRubbed')),
      };
      pupil.show({ type: 'asked', question });
    } else pupil.refuse(say('pond.pencil.noMarks'));
  }

  /** Sends the frog along the line that leads from it, and says why it stops if the line goes on. */
  follow(): void {
    const { pupil } = this;
    // A second press must not stop what the first began.
    if (pupil.phase === 'waiting' || !pupil.isLive()) return;
    const { cells, beyond } = lineFrom(this.pond, this.sketch);
    pupil.travel(cells, FOLLOW_MS, () => {
      const hop = beyond.length === 1 && hopTo(this.pond, beyond[0]);
      if (beyond.length > 1) pupil.refuse(say('pond.pencil.forks'));
      else if (hop && !hop.ok) pupil.refuse(hop.reason);
      else if (cells.length === 0) pupil.refuse(say('pond.pencil.noLine'));
    });
  }

  private rest(cell: Cell | null): void {
    this.stroke = cell ? { before: this.sketch, touched: [cell] } : null;
    this.report(cell ? say('pond.pencil.down', { cell }) : say('pond.pencil.lifted'));
  }

  private drawTo(cell: Cell): void {
    if (!this.stroke) return;
    const stroke = { ...this.stroke, touched: [...this.stroke.touched, cell] };
    this.keep(
      withStroke(stroke.before, this.pond, stroke.touched),
      stroke,
      say('pond.pencil.drawn', { cell }),
    );
  }

  private keep(sketch: Sketch, stroke: Stroke | null, spoken: string): void {
    if (!this.pupil.commit({ sketch })) return;
    this.stroke = stroke;
    this.report(spoken);
  }

  private report(spoken: string): void {
    const text = say(this.tip ? 'pond.pencil.resting' : 'pond.pencil.prompt');
    this.pupil.show({ type: 'pencilled' }, { text, spoken });
  }
}
