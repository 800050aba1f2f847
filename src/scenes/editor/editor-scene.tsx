import { plop, SOUNDS } from '../../assets/sounds.ts';
import type { Cardinal } from '../../logic/grid.ts';
import { piecesIn } from '../../logic/pond/drawing.ts';
import { type BoardCommand, lastDevice } from '../../platform/commands.ts';
import type { Rect } from '../../platform/screen.ts';
import type { CommonEvent } from '../../play/activity.ts';
import type { EditorEvent, EditorSession } from '../../play/editor/session.ts';
import { PAINT_NAMES, PAINTS, type Paint } from '../../play/editor/stroke.ts';
import { PLAYERS_WATER } from '../../play/pond/ways.ts';
import { EditorPage } from '../../ui/editor/editor-page.tsx';
import type { Shortcuts } from '../../ui/kit/router.ts';
import { WatersideScene } from '../pond/waterside-scene.ts';
import type { Stage } from '../shared/stage.ts';
import { DrawingView } from './drawing-view.ts';

/** The plops climb as the pond fills, and start again after this many. */
const NOTES = 10;

export class EditorScene extends WatersideScene<EditorSession, DrawingView> {
  private readonly session = this.subject;

  protected override mount(session: EditorSession): void {
    this.listen(session, (event: EditorEvent | CommonEvent) => this.onEvent(event));
  }

  protected override html() {
    const { session, grid } = this;
    return (
      <EditorPage
        session={session}
        grid={grid}
        onPoint={(cell) => this.view?.point(cell, PAINTS[session.paint].signs[0])}
      />
    );
  }

  protected water(): number {
    return PLAYERS_WATER;
  }

  protected makeView(stage: Stage, grid: Rect): DrawingView {
    const view = new DrawingView(stage, grid, this.session.rows);
    view.mark(this.session.analysis);
    return view;
  }

  protected override onPageReady(): void {
    this.grid.focus();
  }

  protected override onCommand(command: BoardCommand): void {
    if (command.type === 'arrow') this.moveCursor(command.direction, command.isShifted);
    else if (command.type === 'confirm') this.pressCursor();
  }

  protected override back(): void {
    const isNaming = lastDevice() === 'keys' && document.activeElement instanceof HTMLInputElement;
    if (isNaming) this.grid.focus();
    else this.session.back();
  }

  protected override shortcuts(): Shortcuts {
    const { session } = this;
    const clear = (): void => this.pressCursor('water');
    const next = PAINT_NAMES[(PAINT_NAMES.indexOf(session.paint) + 1) % PAINT_NAMES.length];
    return { Delete: clear, Backspace: clear, X: clear, PadX: () => session.pick(next) };
  }

  private pressCursor(paint?: Paint): void {
    this.grid.focus();
    this.session.press(this.grid.cursor, paint);
  }

  /** With Shift, the cursor draws as it goes. */
  private moveCursor(direction: Cardinal, isDrawing: boolean): void {
    const { session, grid } = this;
    if (!isDrawing) session.lift();
    else if (!session.isDrawing) this.pressCursor();
    grid.moveCursor(direction);
    session.drag(grid.cursor);
  }

  private onEvent({ type }: EditorEvent | CommonEvent): void {
    const { session, services, view } = this;
    const { rows, analysis } = session;
    if (type === 'refused') services.sound.play(SOUNDS.refuse);
    if (type === 'judged' && session.results.isHappy) services.sound.play(SOUNDS.select);
    if (type === 'drawn') services.sound.play(plop(piecesIn(rows) % NOTES));
    if (!view) return;
    if (rows.length !== view.rows.length) return void this.replaceView();
    if (`${rows}` !== `${view.rows}`) view.show(rows);
    view.mark(analysis);
  }
}
