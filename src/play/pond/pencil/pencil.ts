import type { Cardinal, Cell } from '../../../logic/grid.ts';
import {
  BLANK,
  canLink,
  inView,
  isJump,
  isStanding,
  joined,
  linkedTo,
  linksAlong,
  nextAlong,
  rubbed,
  type Sketch,
  timesDrawn,
  toggled,
} from '../../../logic/pond/pencil/sketch.ts';
import type { Pond } from '../../../logic/pond/pond.ts';
import type { Controls } from '../controls.ts';
import type { OutingSession } from '../outing-session.ts';
import { PENCIL, RUB_ALL } from './wording.ts';

/** The pencil in a pond. While it is held, taps, swipes and arrows draw, and none of them hops. */
export class Pencil {
  /** The pad that it rests on, and that the next link starts from. */
  tip: Cell | null = null;
  /** A drag's last pad, and where its last link began, with the marks before that link. */
  private stroke: { readonly at: Cell; readonly last?: { from: Cell; sketch: Sketch } } | null = null;

  constructor(
    private readonly session: OutingSession,
    private readonly controls: Controls,
  ) {}

  get isHeld(): boolean {
    return Boolean(this.session.data.isPencilHeld);
  }

  /** The marks on the pond in view. An ending has none, and nor has a past position. */
  get marks(): Sketch {
    return ['playing', 'waiting'].includes(this.session.phase) ? inView(this.sketch, this.pond) : BLANK;
  }

  get hasMarks(): boolean {
    return this.sketch.links.length > 0 || this.sketch.last !== undefined;
  }

  private get sketch(): Sketch {
    return this.session.data.sketch ?? BLANK;
  }

  private get pond(): Pond {
    return this.session.state.pond;
  }

  /** Takes it up, or puts it away. */
  toggle(): void {
    const { session, controls } = this;
    // Pressed at an ending or a past position, it brings the live pond back with the pencil in hand.
    const wasDrawing = controls.isLive() && this.isHeld;
    if (session.phase !== 'playing') return;
    if (!controls.commit(session.state, { isPencilHeld: !wasDrawing || undefined })) return;
    this.tip = null;
    controls.say(session.commentary.opening(), { type: 'pencilled' });
  }

  /** A press on a cell: links it to the pad that the pencil rests on if it can, and rests there. */
  touch(cell: Cell): void {
    const { tip, pond } = this;
    if (tip && canLink(pond, tip, cell)) this.link(tip, cell);
    else if (cell === tip || !isStanding(pond, cell)) this.rest(null, PENCIL.lifted);
    else this.rest(cell, PENCIL.down(cell));
  }

  /** Carries a drag on to a cell, or begins one there. */
  drag(cell: Cell, isStart: boolean): void {
    if (isStart) this.stroke = null;
    const { pond, sketch, stroke } = this;
    if (!this.isHeld || this.session.phase !== 'playing') return;
    if (!isStanding(pond, cell) || cell === stroke?.at) return;
    if (!stroke) {
      this.stroke = { at: cell };
      this.rest(cell, PENCIL.down(cell));
    } else if (stroke.last && isJump(stroke.last.sketch, pond, [stroke.last.from, stroke.at, cell])) {
      this.stroke = { at: cell };
      this.link(stroke.last.from, cell, stroke.last.sketch);
    } else if (canLink(pond, stroke.at, cell)) {
      this.stroke = { at: cell, last: { from: stroke.at, sketch } };
      this.link(stroke.at, cell);
    }
  }

  /** An arrow key, while the pencil rests on a pad. */
  draw(direction: Cardinal): void {
    const { tip } = this;
    if (!tip || !this.controls.isLive()) return;
    const to = nextAlong(this.sketch, this.pond, tip, direction);
    if (to) this.link(tip, to);
    else this.controls.refuse(PENCIL.noPad);
  }

  markLast(): void {
    const { tip, sketch, pond, controls } = this;
    if (!controls.isLive() || !this.isHeld) return;
    if (!tip) controls.refuse(PENCIL.pickLast);
    else if (!pond.pads.includes(tip)) controls.refuse(PENCIL.frogIsNotLast);
    else if (sketch.last === tip) this.keep({ links: sketch.links }, tip, PENCIL.unmarkedLast(tip));
    else this.keep({ ...sketch, last: tip }, tip, PENCIL.markedLast(tip));
  }

  /** Clears the pad that the pencil rests on, and backs along a line's end. Lifted, it offers to clear all. */
  rubOut(): void {
    const { tip, marks, controls } = this;
    if (!controls.isLive() || !this.isHeld) return;
    if (!tip) {
      const onYes = (): void => this.keep(BLANK, null, PENCIL.allRubbed);
      if (this.hasMarks) controls.say(this.session.note, { type: 'asked', question: { ...RUB_ALL, onYes } });
      else controls.refuse(PENCIL.noMarks);
      return;
    }
    const ends = [...new Set(linkedTo(marks.links, tip))];
    if (ends.length === 0 && marks.last !== tip) controls.refuse(PENCIL.nothingHere);
    else
      this.keep(rubbed(this.sketch, this.pond, tip), ends.length === 1 ? ends[0] : tip, PENCIL.rubbed(tip));
  }

  /** Turns the last attempt into pencil, beside any marks that are there. */
  trace(): void {
    const { session, controls } = this;
    const { lastAttempt } = session.state;
    if (!controls.isLive()) return;
    if (!lastAttempt) {
      controls.refuse(PENCIL.noAttempt);
      return;
    }
    const end = lastAttempt[lastAttempt.length - 1];
    const sketch = joined(this.sketch, linksAlong(lastAttempt));
    this.keep(sketch, isStanding(this.pond, end) ? end : null, PENCIL.traced, PENCIL.traced);
  }

  private link(from: Cell, to: Cell, before = this.sketch): void {
    const sketch = toggled(before, this.pond, from, to);
    const times = timesDrawn(sketch, this.pond, from, to);
    this.keep(sketch, to, times > 0 ? PENCIL.linked(from, to, times) : PENCIL.unlinked(from, to));
  }

  private keep(sketch: Sketch, tip: Cell | null, spoken: string, text?: string): void {
    if (this.controls.commit(this.session.state, { sketch, isPencilHeld: true }))
      this.rest(tip, spoken, text);
  }

  private rest(tip: Cell | null, spoken: string, text: string = tip ? PENCIL.resting : PENCIL.prompt): void {
    this.tip = tip;
    this.controls.say(this.session.commentary.withOffer({ text, spoken }), { type: 'pencilled' });
  }
}
