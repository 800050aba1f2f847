import type { DesignData } from '../../../logic/editor/saved.ts';
import { previewOfDesign } from '../../../logic/editor/saved.ts';
import { allCells, type Cell } from '../../../logic/grid.ts';
import { frogIn, grown, piecesIn, type Rows, shrunk } from '../../../logic/pond/drawing.ts';
import { hasPads, tidyName } from '../../../logic/pond/own.ts';
import { LARGEST_POND, SMALLEST_POND } from '../../../logic/pond/rows.ts';
import type { Analysis } from '../../../logic/pond/search/analysis.ts';
import type { Place } from '../../app.ts';
import type { Message, Results } from '../../message.ts';
import { Session } from '../../session.ts';
import { SEARCH_BUDGET } from '../prepare.ts';
import { withDrawing } from './history.ts';
import { tryDesign } from './launch.ts';
import { extended, stroked, type Tool } from './stroke.ts';
import { EDITOR_SAYS, leftOutside, paintedLine, sizeLine, TOOL_WORDS } from './wording.ts';

export type EditorEvent = { readonly type: 'drawn' | 'judged' | 'refused' };

/** A search that is cancelled costs its worker, so none starts until the hand has rested this long. */
const REST_MS = 120;

/** A press that is still held. `before` is the pond that it began on, so the whole of it is one step. */
interface Stroke {
  readonly before: DesignData;
  readonly rows: Rows;
  readonly tool: Tool;
  readonly path: readonly Cell[];
}

/** A pond being drawn. Every change is saved at once, and the worker judges what is on screen. */
export class EditorSession extends Session<DesignData, EditorEvent> {
  tool: Tool = 'pad';
  /** Null until the worker has answered for these very rows. */
  analysis: Analysis | null = null;
  private stroke: Stroke | null = null;

  get rows(): Rows {
    return this.game.preview.rows;
  }

  override get home(): Place {
    return 'journey';
  }

  get results(): Results {
    const { analysis, rows } = this;
    return {
      headline: analysis?.text ?? EDITOR_SAYS.looking,
      reason: analysis?.caption ?? '',
      aside: analysis?.piecesText,
      isHappy: analysis?.verdict === 'one',
      figures: [{ name: 'Pieces', value: piecesIn(rows) }],
      steps: [{ label: 'Play', purpose: 'onward', run: () => this.play() }],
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

  pick(tool: Tool): void {
    this.tool = tool;
    this.lift();
    this.say({ text: TOOL_WORDS[tool].use, tone: 'lesson' });
  }

  /** Begins a stroke. Whatever the tool, one that begins on the frog carries it. */
  press(cell: Cell, tool = this.tool): void {
    const { data, rows } = this;
    if (!allCells(rows.length).includes(cell)) return;
    const isOnFrog = cell === frogIn(rows);
    this.paint({ before: data, rows, tool: isOnFrog ? 'frog' : tool, path: [cell] });
    if (isOnFrog) this.say({ text: EDITOR_SAYS.onFrog, tone: 'lesson' });
  }

  drag(cell: Cell): void {
    const { stroke } = this;
    if (stroke && cell !== stroke.path.at(-1) && allCells(this.rows.length).includes(cell))
      this.paint({ ...stroke, path: extended(stroke.path, cell) });
  }

  lift(): void {
    this.stroke = null;
  }

  /** Takes back a stroke that turned out to be the start of something else, such as a pinch. */
  abandon(): void {
    if (this.stroke) this.change(this.stroke.before, { text: '', spoken: null });
  }

  resize(by: 1 | -1): void {
    if (!this.canResize(by)) {
      this.refuse(EDITOR_SAYS.sizes);
      return;
    }
    const rows = by > 0 ? grown(this.rows) : shrunk(this.rows);
    const lost = piecesIn(this.rows) - piecesIn(rows);
    const note: Message =
      lost > 0 ? { text: leftOutside(lost), tone: 'warning' } : { text: '', spoken: sizeLine(rows.length) };
    this.change(withDrawing(this.data, rows), note);
  }

  /** Puts other rows in this pond's place, as one step. */
  redraw(rows: Rows): void {
    this.change(withDrawing(this.data, rows), { text: '', spoken: EDITOR_SAYS.redrawn });
  }

  undo(): void {
    if (!this.canUndo) this.refuse(EDITOR_SAYS.noUndo);
    else this.change({ ...this.data, at: this.data.at - 1 }, { text: '', spoken: EDITOR_SAYS.undone });
  }

  redo(): void {
    if (!this.canRedo) this.refuse(EDITOR_SAYS.noRedo);
    else this.change({ ...this.data, at: this.data.at + 1 }, { text: '', spoken: EDITOR_SAYS.redone });
  }

  /** A name that cannot be had leaves the last one that could. */
  rename(name: string): void {
    try {
      this.change({ ...this.data, name: tidyName(name) }, { text: '', spoken: null });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.refuse(error.message);
    }
  }

  play(): void {
    const fault = tryDesign(this.app, this.game);
    if (fault) this.refuse(fault);
  }

  protected load(): void {
    this.lift();
  }

  protected resume(): void {
    this.note = { text: '' };
    this.judge(0);
  }

  private paint(stroke: Stroke): void {
    const rows = stroked(stroke.rows, stroke.tool, stroke.path);
    const spoken = paintedLine(rows, stroke.path[stroke.path.length - 1]);
    this.change(withDrawing(stroke.before, rows), { text: '', spoken }, stroke);
  }

  private change(data: DesignData, note: Message, stroke: Stroke | null = null): void {
    const isRedrawn = data.drawings[data.at] !== this.data.drawings[this.data.at];
    if (!this.save(data, previewOfDesign(data))) return;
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
