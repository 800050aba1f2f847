import { isFirstGame, victorOf } from '../../logic/dandelion/match.ts';
import { aimIn } from '../../play/dandelion/match-display.ts';
import type { MatchSession } from '../../play/dandelion/match-session.ts';
import { GROUND_NAMES } from '../names.ts';
import { BoardGrid } from '../widgets/board-grid.ts';
import { h } from '../widgets/dom.ts';
import { emblem } from '../widgets/emblem.ts';
import { ResultsPage } from '../widgets/results-page.ts';
import { matchBar } from './bars.ts';
import { goalCaption } from './goal-picture.ts';

/** The HTML of a finished Dandelion game: its board, beside the verdict. */
export class MatchResultsPage {
  readonly results: ResultsPage;
  readonly board: BoardGrid;

  constructor(session: MatchSession) {
    const { meadow } = session;
    this.board = new BoardGrid(meadow.setup.size, 'Meadow');
    this.board.describe((_cell, index) => GROUND_NAMES[meadow.ground[index]]);
    const aim = aimIn(session.match, meadow);
    if (aim.goal) this.board.frame.append(h('p', { class: 'tense' }, goalCaption(aim)));
    this.results = new ResultsPage(
      session,
      matchBar(session),
      this.board.frame,
      emblem(
        isFirstGame(session.match) || victorOf(session.match) === 'wind' ? 'wind' : 'flower',
        'faceGlad',
      ),
    );
  }
}
