import type { Command } from '../../platform/keys.ts';
import type { Session } from '../../play/session.ts';
import { moveFocus } from '../../ui/widgets/focus.ts';
import type { ResultsPage } from '../../ui/widgets/results-page.ts';
import { PageScene } from '../page-scene.ts';
import { celebrate } from '../shared/petals.ts';
import type { Stage } from '../shared/stage.ts';

/** What both games' results share: the celebration, and the keys. Each game draws its own picture. */
export abstract class ResultsScene<GameSession extends Session> extends PageScene<GameSession> {
  protected session!: GameSession;
  private results!: ResultsPage;

  protected abstract build(session: GameSession): ResultsPage;

  protected mount(session: GameSession): HTMLElement {
    this.session = session;
    this.results = this.build(session);
    this.listen(session, () => this.show());
    // The panel's height sets the board's, so it is filled before anything is drawn.
    this.show();
    return this.results.element;
  }

  protected show(): void {
    this.results.showVerdict();
  }

  protected begin(stage: Stage): void {
    this.results.focus();
    celebrate(stage, this.session.results.isHappy);
  }

  obey(command: Command): void {
    if (command.type === 'arrow') moveFocus(this.results.element, command.direction);
    if (command.type === 'confirm') this.results.focus();
    if (command.type === 'back') this.session.back();
  }
}
