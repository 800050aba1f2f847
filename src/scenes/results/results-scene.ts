import { within } from '../../assets/paint/brush.ts';
import { SOUNDS } from '../../assets/sounds.ts';
import { type Match, titleOf } from '../../logic/dandelion/index.ts';
import type { OutingState } from '../../logic/pond/index.ts';
import type { Command } from '../../platform/keys.ts';
import { moveFocus } from '../../ui/focus.ts';
import { OUTING_TITLES } from '../../ui/names.ts';
import { ArcadeScene } from '../arcade-scene.ts';
import { shareable } from '../launch.ts';
import { throwPetals } from '../shared/petals.ts';
import type { Stage } from '../shared/stage.ts';
import type { Ending } from './ending.ts';
import { MatchEnding } from './match-ending.ts';
import { OutingEnding } from './outing-ending.ts';

export class ResultsScene extends ArcadeScene<Match | OutingState> {
  private ending!: Ending;

  protected mount(game: Match | OutingState): HTMLElement {
    if ('outing' in game) {
      const bar = this.topBar(OUTING_TITLES[game.outing.kind], () => shareable(game.outing));
      this.ending = new OutingEnding(this.arcade, game, bar);
    } else {
      this.ending = new MatchEnding(
        this.arcade,
        game,
        this.topBar(titleOf(game), () => shareable(game)),
      );
    }
    // The panel's height sets the board's, so it is filled before anything is drawn.
    this.ending.showVerdict();
    return this.ending.page.element;
  }

  protected draw(stage: Stage): void {
    this.ending.draw(stage);
  }

  protected begin(stage: Stage): void {
    const { bounds, sound } = stage.setting;
    const { isHappy, page } = this.ending;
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
    if (this.ending.obey?.(command)) return;
    if (command.type === 'arrow') moveFocus(this.ending.page.element, command.direction);
    if (command.type === 'confirm') this.ending.page.focus();
    if (command.type === 'back') this.arcade.show(null);
  }
}
