import { WATERS } from '../../../assets/sceneries.ts';
import { missedPonds } from '../../../play/pond/rush/results.ts';
import type { RushSession } from '../../../play/pond/rush/session.ts';
import { PLAYERS_WATER } from '../../../play/pond/ways.ts';
import { RushResultsPage } from '../../../ui/pond/rush/results-page.tsx';
import { PageScene } from '../../page-scene.ts';
import { celebrate } from '../../shared/petals.ts';
import type { Stage } from '../../shared/stage.ts';
import { drawMiniatures } from '../miniature.ts';

/** The end of a Rush: its score, and the ponds to try again. */
export class RushResultsScene extends PageScene<RushSession> {
  private readonly session = this.subject;
  private readonly missed = missedPonds(this.session);

  protected override html() {
    return <RushResultsPage session={this.session} missed={this.missed} />;
  }

  protected draw(stage: Stage): void {
    drawMiniatures(stage, this.rectsOf('.ponds li'), WATERS[PLAYERS_WATER - 1], this.missed);
  }

  /** Only as the Rush ends, and not on each return from a missed pond. */
  protected override onStageReady(stage: Stage): void {
    if (this.session.isSettling) celebrate(stage, this.session.results.isHappy);
  }
}
