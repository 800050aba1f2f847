import { within } from '../../assets/paint/brush.ts';
import { SOUNDS } from '../../assets/sounds.ts';
import { stateOf } from '../../logic/pond/index.ts';
import { isOuting, type SavedGame } from '../../logic/progress/index.ts';
import type { Command } from '../../platform/keys.ts';
import { moveFocus } from '../../ui/focus.ts';
import { ArcadeScene } from '../arcade-scene.ts';
import { throwPetals } from '../shared/petals.ts';
import type { Stage } from '../shared/stage.ts';
import type { GameResults } from './game-results.ts';
import { MatchResults } from './match-results.ts';
import { OutingResults } from './outing-results.ts';

export class ResultsScene extends ArcadeScene<SavedGame> {
  private results!: GameResults;

  protected mount(game: SavedGame): HTMLElement {
    const bar = this.topBar(() => game);
    this.results = isOuting(game)
      ? new OutingResults(this.arcade, stateOf(game), bar)
      : new MatchResults(this.arcade, game, bar);
    // The panel's height sets the board's, so it is filled before anything is drawn.
    this.results.showSummary();
    return this.results.page.element;
  }

  protected draw(stage: Stage): void {
    this.results.draw(stage);
  }

  protected begin(stage: Stage): void {
    const { bounds, sound } = stage.setting;
    const { isHappy, page } = this.results;
    page.focus();
    sound(isHappy ? SOUNDS.won : SOUNDS.lost);
    for (const [index, across] of (isHappy ? [0.25, 0.6, 0.4] : []).entries()) {
      throwPetals(
        stage,
        within(bounds, across, 0.3),
        Math.min(bounds.width, bounds.height) * 0.5,
        280 * index,
      );
    }
  }

  obey(command: Command): void {
    if (this.results.obey?.(command)) return;
    if (command.type === 'arrow') moveFocus(this.results.page.element, command.direction);
    if (command.type === 'confirm') this.results.page.focus();
    if (command.type === 'back') this.arcade.show(null);
  }
}
