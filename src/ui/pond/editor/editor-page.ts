import './editor.css';
import type { Cardinal, Cell } from '../../../logic/grid.ts';
import { isComposing } from '../../../platform/keys.ts';
import type { EditorSession } from '../../../play/pond/editor/editor-session.ts';
import type { Tool } from '../../../play/pond/editor/stroke.ts';
import { cellLabel, EDITOR_SAYS, sizeLine } from '../../../play/pond/editor/wording.ts';
import { BoardGrid } from '../../widgets/board-grid.ts';
import { button } from '../../widgets/button.ts';
import { h, setAvailable } from '../../widgets/dom.ts';
import { textBox } from '../../widgets/fields.ts';
import { icon } from '../../widgets/icons.ts';
import { topBar } from '../../widgets/top-bar.ts';
import { openEditorHelp } from './editor-help.ts';
import { listenToStrokes } from './painting.ts';
import { Palette } from './palette.ts';
import { openRows } from './rows-dialog.ts';
import { openShelf } from './shelf.ts';
import { VerdictNote } from './verdict-note.ts';

/** The HTML of the pond editor. */
export class EditorPage {
  readonly element: HTMLElement;
  /** Where the canvas draws the frog's landing stone, in a window with room for it. */
  readonly perch = h('div', { class: 'perch slot' });
  board: BoardGrid;
  private readonly palette: Palette;
  private readonly note = new VerdictNote();
  private readonly name = textBox(EDITOR_SAYS.namePrompt, () => this.board.focus());
  private readonly size = h('b');
  private readonly buttons: Record<'smaller' | 'larger' | 'undo' | 'redo' | 'play', HTMLElement>;

  constructor(
    private readonly session: EditorSession,
    private readonly onPoint: (cell: Cell | null) => void,
    signal: AbortSignal,
  ) {
    const [step] = session.results.steps;
    this.buttons = {
      smaller: button('Smaller', () => session.resize(-1), { icon: 'minus', look: 'round', key: '-' }),
      larger: button('Larger', () => session.resize(1), { icon: 'plus', look: 'round', key: '+' }),
      undo: button('Undo', () => session.undo(), { icon: 'undo', look: 'tile', key: 'U' }),
      redo: button('Redo', () => session.redo(), { icon: 'redo', look: 'tile', key: 'Y' }),
      play: button(step.label, step.run, { icon: 'play', look: 'tile', key: 'P' }),
    };
    const { smaller, larger, undo, redo, play } = this.buttons;
    play.classList.add('primary');
    this.palette = new Palette((tool) => session.pick(tool));
    this.board = this.newBoard();
    this.name.setAttribute('aria-label', 'Name');
    this.name.addEventListener('input', () => session.rename(this.name.value));
    this.name.addEventListener('keydown', (event) => {
      if (event.key === 'Escape' && !isComposing(event)) this.board.focus();
    });
    this.name.addEventListener('blur', () => {
      this.name.value = session.data.name;
    });
    const slot = h('div', { class: 'board-slot slot' }, this.board.frame);
    listenToStrokes(slot, session, signal);
    this.element = h(
      'div',
      { class: 'screen editor pond' },
      ...topBar(session, openEditorHelp, EDITOR_SAYS.title),
      h(
        'div',
        { class: 'info paper' },
        h('label', { class: 'pond-title' }, icon('pencil'), this.name),
        h('div', { class: 'stepper', role: 'group', 'aria-label': 'Size' }, smaller, this.size, larger),
      ),
      slot,
      this.note.element,
      this.palette.element,
      h(
        'div',
        { class: 'actions' },
        undo,
        redo,
        button('Rows', () => openRows(session), { icon: 'code', look: 'tile' }),
        button('Ponds', () => openShelf(session), { icon: 'leaf', look: 'tile' }),
        play,
      ),
      this.perch,
    );
  }

  show(): void {
    const { session, buttons } = this;
    const { rows, analysis } = session;
    if (rows.length !== this.board.size) {
      const { hasFocus, frame } = this.board;
      this.board = this.newBoard();
      frame.replaceWith(this.board.frame);
      if (hasFocus) this.board.focus();
    }
    this.board.describe((cell) => cellLabel(rows, analysis, cell));
    this.palette.show(session.tool);
    this.note.show(session);
    this.size.textContent = sizeLine(rows.length);
    if (document.activeElement !== this.name) this.name.value = session.data.name;
    setAvailable(buttons.smaller, session.canResize(-1));
    setAvailable(buttons.larger, session.canResize(1));
    setAvailable(buttons.undo, session.canUndo);
    setAvailable(buttons.redo, session.canRedo);
    setAvailable(buttons.play, session.canPlay);
  }

  pressCursor(tool?: Tool): void {
    this.board.focus();
    this.session.press(this.board.cursor, tool);
  }

  /** With Shift, the cursor draws as it goes. */
  moveCursor(direction: Cardinal, isDrawing: boolean): void {
    const { session, board } = this;
    if (!isDrawing) session.lift();
    else if (!session.isDrawing) this.pressCursor();
    board.moveCursor(direction);
    session.drag(board.cursor);
  }

  private newBoard(): BoardGrid {
    return new BoardGrid(this.session.rows.length, 'Pond', { onPoint: this.onPoint });
  }
}
