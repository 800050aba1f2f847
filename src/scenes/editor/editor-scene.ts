import { plop, SOUNDS } from '../../assets/sounds.ts';
import type { Cell } from '../../logic/grid.ts';
import { piecesIn } from '../../logic/pond/drawing.ts';
import type { Command } from '../../platform/keys.ts';
import type { CommonEvent } from '../../play/activity.ts';
import type { EditorEvent, EditorSession } from '../../play/pond/editor/editor-session.ts';
import { TOOLS } from '../../play/pond/editor/stroke.ts';
import { PLAYERS_WATER } from '../../play/pond/ways.ts';
import { listenToEditorKeys } from '../../ui/pond/editor/editor-keys.ts';
import { EditorPage } from '../../ui/pond/editor/editor-page.ts';
import { PageScene } from '../page-scene.ts';
import { drawWaterside } from '../pond/waterside.ts';
import type { Stage } from '../shared/stage.ts';
import { DesignView } from './design-view.ts';
import { analysisMarks } from './editor-marks.ts';

/** The plops climb as the pond fills, and start again after this many. */
const NOTES = 10;

export class EditorScene extends PageScene<EditorSession> {
  private session!: EditorSession;
  private page!: EditorPage;
  private scenery!: Stage;
  private view!: DesignView;

  protected mount(session: EditorSession): HTMLElement {
    this.session = session;
    this.page = new EditorPage(session, (cell) => this.point(cell), this.signal);
    listenToEditorKeys(session, this.signal);
    this.listen(session, (event) => this.onEvent(event));
    this.page.show();
    return this.page.element;
  }

  protected draw(stage: Stage): void {
    const { rectOf } = stage.context;
    this.scenery = stage;
    drawWaterside(stage, rectOf(this.page.board.grid), rectOf(this.page.perch), PLAYERS_WATER);
    this.drawPond();
  }

  protected begin(): void {
    this.page.board.focus();
  }

  obey(command: Command): void {
    const { session, page } = this;
    if (command.type === 'arrow') page.moveCursor(command.direction, command.isShifted);
    else if (command.type === 'confirm') page.pressCursor();
    else if (command.type === 'rub') page.pressCursor('water');
    else if (command.type === 'undo') session.undo();
    else if (command.type === 'back') session.back();
  }

  private onEvent({ type }: EditorEvent | CommonEvent): void {
    const { session, services, view } = this;
    const { rows, analysis } = session;
    if (type === 'refused') services.sound.play(SOUNDS.refuse);
    if (type === 'judged' && session.results.isHappy) services.sound.play(SOUNDS.select);
    if (type === 'drawn') services.sound.play(plop(piecesIn(rows) % NOTES));
    this.page.show();
    if (rows.length === view.rows.length) {
      if (`${rows}` !== `${view.rows}`) view.show(rows);
      view.marks.show(analysis ? analysisMarks(analysis) : []);
    } else {
      view.leave();
      this.drawPond();
    }
  }

  private point(cell: Cell | null): void {
    this.view.point(cell, TOOLS[this.session.tool][0]);
  }

  private drawPond(): void {
    const { rows, analysis } = this.session;
    this.view = new DesignView(this.scenery, this.scenery.context.rectOf(this.page.board.grid), rows);
    if (analysis) this.view.marks.show(analysisMarks(analysis));
  }
}
