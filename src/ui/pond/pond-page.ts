import './pond.css';
import { describeCell } from '../../logic/pond/narration.ts';
import type { Pond } from '../../logic/pond/pond.ts';
import { reachable } from '../../logic/pond/position.ts';
import { namesOf } from '../../play/pond/journey/wording.ts';
import type { OutingSession } from '../../play/pond/outing-session.ts';
import { describeMarks } from '../../play/pond/pencil/wording.ts';
import { openHowToPlay } from '../dandelion/how-to-play.ts';
import { BoardGrid } from '../widgets/board-grid.ts';
import { fill, h } from '../widgets/dom.ts';
import { Note } from '../widgets/note.ts';
import { topBar } from '../widgets/top-bar.ts';
import { borrowButton } from './editor/borrow-button.ts';
import { PondActions } from './pond-actions.ts';
import { pondInfo } from './pond-info.ts';
import { listenToStrokes } from './strokes.ts';

/** The HTML of a Lily Pond level. */
export class PondPage {
  readonly element: HTMLElement;
  readonly note = new Note(() => this.board.focus());
  /** Where the canvas draws the bank that the frog leaps to. */
  readonly perch = h('div', { class: 'perch slot' });
  board: BoardGrid;
  private readonly info = h('div', { class: 'info paper' });
  /** Names a position that is not the live one. */
  private readonly banner = h('p', { class: 'banner' });
  private readonly actions: PondActions;

  constructor(private readonly session: OutingSession) {
    this.board = this.gridFor(session.pondInView);
    this.actions = new PondActions(session, () => this.board.focus());
    this.element = h(
      'div',
      { class: 'screen play pond' },
      ...topBar(
        session,
        () => openHowToPlay(session.state.pond.pieces ? 'pieces' : 'pond'),
        namesOf(session.data.outing)?.kind,
        borrowButton(session),
      ),
      this.info,
      h('div', { class: 'board-slot slot' }, this.board.frame),
      this.note.element,
      this.actions.element,
      this.perch,
    );
  }

  show(): void {
    const { pondInView, hints, pencil } = this.session;
    const { scene } = hints.ghost;
    this.showBoard(pondInView);
    this.actions.show();
    fill(this.info, ...pondInfo(this.session));
    fill(this.banner, scene?.label);
    this.board.frame.classList.toggle('imagined', scene !== null);
    this.board.frame.classList.toggle('drawing', pencil.isHeld && !scene);
  }

  private gridFor({ size }: Pond): BoardGrid {
    const { session } = this;
    const board = new BoardGrid(size, 'Pond', {
      onPress: (cell, _, isNearMiss) => session.press(cell, isNearMiss),
    });
    listenToStrokes(board, (cell, isStart) => session.pencil.drag(cell, isStart));
    board.frame.append(this.banner);
    return board;
  }

  private showBoard(pond: Pond): void {
    const { hasFocus } = this.board;
    const { isHeld, tip, marks } = this.session.pencil;
    if (pond.size !== this.board.size) {
      const board = this.gridFor(pond);
      this.board.frame.replaceWith(board.frame);
      this.board = board;
    }
    const lit = reachable(pond).map(({ to }) => to);
    this.board.describe((cell) => {
      const content = describeCell(pond, cell) + (lit.includes(cell) ? ' in reach' : '');
      return [content, ...describeMarks(marks, cell)].join(', ');
    });
    // A pencil that is lifted stays where it was.
    this.board.cursor =
      tip ?? (isHeld && this.board.frame.matches('.drawing') ? this.board.cursor : pond.frog);
    if (hasFocus) this.board.focus();
  }
}
