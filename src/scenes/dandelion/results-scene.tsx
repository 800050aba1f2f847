import { isFirstGame, victorOf } from '../../logic/dandelion/match.ts';
import { toRows } from '../../logic/dandelion/meadow.ts';
import { say } from '../../logic/say.ts';
import { castOf } from '../../play/dandelion/seats.ts';
import type { DandelionSession } from '../../play/dandelion/session.ts';
import { openDandelionHelp } from '../../ui/dandelion/help.tsx';
import { MEADOW_MINIATURE } from '../../ui/dandelion/miniature.ts';
import { GROUND_NAMES, Portrait } from '../../ui/dandelion/pictures.tsx';
import { Board, BoardGrid } from '../../ui/kit/board.tsx';
import { ResultsPage } from '../../ui/kit/results.tsx';
import { shareGame } from '../../ui/kit/sharing.tsx';
import { sharingsOf } from '../../ui/kit/top-bar.tsx';
import { PageScene } from '../page-scene.ts';
import { drawCountryside } from '../shared/countryside.ts';
import { Marks } from '../shared/marks.ts';
import { celebrate } from '../shared/petals.ts';
import type { Stage } from '../shared/stage.ts';
import { decidingMarks } from './board-marks.ts';
import { drawBed } from './meadow-view.ts';

/** The final board, beside its verdict. */
export class DandelionResultsScene extends PageScene<DandelionSession> {
  private readonly session = this.subject;
  private readonly grid = new BoardGrid();

  protected override mount(session: DandelionSession): void {
    this.listen(session, ({ type }) => type === 'send' && shareGame(sharingsOf(session)));
  }

  protected override html() {
    const { session } = this;
    const { match, meadow } = session;
    const side = isFirstGame(match) || victorOf(match) === 'wind' ? 'wind' : 'dandelion';
    const level = castOf(match)[side];
    const emblem = <Portrait side={side} level={level} face={level ? 'faceSmug' : 'faceGlad'} />;
    return (
      <ResultsPage session={session} emblem={emblem} onHelp={() => openDandelionHelp(match.setup.mode)}>
        <Board
          grid={this.grid}
          rows={toRows(meadow)}
          look={MEADOW_MINIATURE}
          name={say('meadow.name')}
          describe={(_, index) => ({ words: [say(GROUND_NAMES[meadow.ground[index]])] })}
        />
      </ResultsPage>
    );
  }

  protected draw(stage: Stage): void {
    const { meadow } = this.session;
    drawCountryside(stage);
    const { lattice } = drawBed(
      stage,
      { frame: this.rectOf('.board'), cells: this.rectOf('[role=grid]') },
      meadow,
    );
    new Marks(stage, lattice).show(decidingMarks(meadow));
  }

  protected override onStageReady(stage: Stage): void {
    celebrate(stage, this.session.results.isHappy);
  }
}
