import { type EditorData, previewOfDrawing, withDrawing } from '../../logic/editor/saved.ts';
import { allCells, type Cell } from '../../logic/grid.ts';
import { frogIn, grown, piecesIn, type Rows, shrunk, signIn } from '../../logic/pond/drawing.ts';
import { clippedName, hasPads } from '../../logic/pond/own.ts';
import { FROG, signName } from '../../logic/pond/pieces.ts';
import { LARGEST_POND, SMALLEST_POND } from '../../logic/pond/rows.ts';
import type { Analysis } from '../../logic/pond/search/analysis.ts';
import { say } from '../../logic/say.ts';
import type { Place } from '../app.ts';
import type { Message, Results } from '../message.ts';
import { SEARCH_BUDGET } from '../pond/prepare.ts';
import { Session } from '../session.ts';
import { matchOfDrawing, openTry } from './launch.ts';
import { extended, PAINTS, type Paint, stroked } from './stroke.ts';

export type EditorEvent = { readonly type: 'drawn' | 'judged' | 'refused' };

/** A search that is cancelled costs its worker, so none starts until the hand has rested this long. */
const REST_MS = 120;

/** A press that is still held. `before` is the pond that it began on, so the whole of it is one step. */
interface Stroke {
  readonly before: EditorData;
  readonly rows: Rows;
  readonly paint: Paint;
  readonly path: readonly Cell[];
}

export function contentOf(rows: Rows, cell: Cell): string {
  const sign = signIn(rows, cell);
  return sign === FROG ? say('pond.cell.frog', { kind: 'pad', way: '' }) : signName(sign);
}

/** A pond being drawn. Every change is saved at once, and the worker judges what is on screen. */
export class EditorSession extends Session<EditorData, EditorEvent> {
  paint: Paint = 'pad';
  /** Null until the worker has answered for these very rows. */
  analysis: Analysis | null = null;
  private stroke: Stroke | null = null;

  get rows(): Rows {
    return this.game.preview.rows;
  }

  override get home(): Place {
    return 'journey';
  }

  /** The verdict, which is always on show. */
  get results(): Results {
    const { analysis, app } = this;
    const advice = this.canPlay ? '' : say('editor.begin', { device: app.environment.device() });
    return {
      headline: analysis?.text ?? say('editor.looking'),
      reason: analysis?.caption ?? advice,
      aside: analysis?.piecesText,
      isHappy: analysis?.verdict === 'one',
      figures: [],
      steps: [],
    };
  }

  get isDrawing(): boolean {
    return this.stroke !== null;
  }

  get canUndo(): boolean {
    return this.data.at > 0;
  }

  get canRedo(): boolean {
    return this.data.at < this.data.drawings.length - 1;
  }

  get canPlay(): boolean {
    return hasPads(this.rows);
  }

  canResize(by: 1 | -1): boolean {
    return this.rows.length !== (by > 0 ? LARGEST_POND : SMALLEST_POND);
  }

  pick(paint: Paint): void {
    this.paint = paint;
    this.lift();
    this.say({ text: say(PAINTS[paint].use), tone: 'lesson' });
  }

  /** Begins a stroke. Whatever the paint, one that begins on the frog carries it. */
  press(cell: Cell, paint = this.paint): void {
    const { data, rows } = this;
    if (!allCells(rows.length).includes(cell)) return;
    const isOnFrog = cell === frogIn(rows);
    this.draw({ before: data, rows, paint: isOnFrog ? 'frog' : paint, path: [cell] });
    if (isOnFrog) this.say({ text: say('editor.onFrog'), tone: 'lesson' });
  }

  drag(cell: Cell): void {
    const { stroke } = this;
    if (stroke && cell !== stroke.path.at(-1) && allCells(this.rows.length).includes(cell))
      this.draw({ ...stroke, path: extended(stroke.path, cell) });
  }

  lift(): void {
    this.stroke = null;
  }

  /** Takes back a stroke that was cancelled, or became a pinch. */
  abandon(): void {
    if (this.stroke) this.change(this.stroke.before, { text: '' });
  }

  resize(by: 1 | -1): void {
    if (!this.canResize(by)) {
      this.refuse(say('editor.sizes', { least: SMALLEST_POND, most: LARGEST_POND }));
      return;
    }
    const rows = by > 0 ? grown(this.rows) : shrunk(this.rows);
    const [size, count] = [rows.length, piecesIn(this.rows) - piecesIn(rows)];
    const note: Message =
      count > 0
        ? { text: say('editor.leftOut', { count }), tone: 'warning' }
        : { text: '', spoken: `${size}×${size}` };
    this.change(withDrawing(this.data, rows), note);
  }

  /** Puts other rows in this pond's place, as one step. */
  redraw(rows: Rows): void {
    this.change(withDrawing(this.data, rows), { text: '', spoken: say('editor.redrawn') });
  }

  undo(): void {
    if (!this.canUndo) this.refuse(say('editor.noUndo'));
    else this.change({ ...this.data, at: this.data.at - 1 }, { text: '', spoken: say('editor.undone') });
  }

  redo(): void {
    if (!this.canRedo) this.refuse(say('editor.noRedo'));
    else this.change({ ...this.data, at: this.data.at + 1 }, { text: '', spoken: say('editor.redone') });
  }

  rename(name: string): void {
    this.change({ ...this.data, name: clippedName(name) }, { text: '' });
  }

  play(): void {
    const match = matchOfDrawing(this.game);
    if (match) openTry(this.app, this.game.id, match);
    else this.refuse(say('own.noPads'));
  }

  protected load(): void {
    this.lift();
  }

  protected resume(): void {
    this.note = { text: '' };
    this.judge(0);
  }

  private draw(stroke: Stroke): void {
    const rows = stroked(stroke.rows, stroke.paint, stroke.path);
    const cell = stroke.path[stroke.path.length - 1];
    const spoken = say('editor.painted', { cell, content: contentOf(rows, cell) });
    this.change(withDrawing(stroke.before, rows), { text: '', spoken }, stroke);
  }

  private change(data: EditorData, note: Message, stroke: Stroke | null = null): void {
    const isRedrawn = data.drawings[data.at] !== this.data.drawings[this.data.at];
    if (!this.save(data, previewOfDrawing(data))) return;
    this.stroke = stroke;
    if (isRedrawn) this.judge(REST_MS);
    this.say(note, { type: isRedrawn ? 'drawn' : 'changed' });
  }

  private judge(delay: number): void {
    this.stopWaiting();
    this.analysis = null;
    this.wait(delay, () =>
      this.ask('analyse', [this.rows, SEARCH_BUDGET], (analysis) => {
        this.analysis = analysis;
        this.tell({ type: 'judged' });
      }),
    );
  }

  private refuse(text: string): void {
    this.say({ text, tone: 'warning' }, { type: 'refused' });
  }
}
