import { SOUNDS } from '../../../assets/sounds.ts';
import { centreOf, type Rect } from '../../../platform/screen.ts';
import type { PondSessionEvent } from '../../../play/pond/pupil.ts';
import { LAST_SECONDS, type RushSession } from '../../../play/pond/rush/session.ts';
import { topDialog } from '../../../ui/kit/focus.ts';
import { RushPage } from '../../../ui/pond/rush/rush-page.tsx';
import type { Stage } from '../../shared/stage.ts';
import { PondScene } from '../pond-scene.tsx';
import { drawGlitter, heatOf } from './glitter.ts';
import { RushView } from './view.ts';

/** The pond's scene, with the clock and the streak to be seen and heard. */
export class RushScene extends PondScene<RushSession> {
  /** The second that was last sounded. */
  private sounded = this.session.secondsLeft;

  protected override mount(session: RushSession): void {
    super.mount(session);
    const { signal } = this;
    // A dialog takes the focus as it opens, and the pond is then out of sight.
    addEventListener('focusin', () => topDialog() && session.pause(), { signal });
    signal.addEventListener('abort', () => this.services.sound.setPulse(null));
  }

  protected override html() {
    return <RushPage session={this.session} grid={this.grid} />;
  }

  protected override draw(stage: Stage): void {
    super.draw(stage);
    drawGlitter(stage, this.rectOf('[role=grid]'), () => heatOf(this.session.tally.streak));
  }

  protected override makeView(stage: Stage, grid: Rect): RushView {
    const { pondInView, tally } = this.session;
    const view = new RushView(stage, grid, centreOf(this.rectOf('.perch')), pondInView, tally.streak);
    this.mark(view);
    return view;
  }

  protected override onEvent(event: PondSessionEvent): void {
    const { sound } = this.services;
    const { clock, secondsLeft, tally } = this.session;
    super.onEvent(event);
    sound.setPulse(clock === 'running' ? heatOf(tally.streak) : null);
    const isCleared = event.type === 'moved' && event.events.some(({ type }) => type === 'cleared');
    if (isCleared && tally.changeMs > 0) sound.play(SOUNDS.bonus, 200);
    if (secondsLeft === this.sounded) return;
    this.sounded = secondsLeft;
    if (secondsLeft <= LAST_SECONDS) sound.play(secondsLeft > 0 ? SOUNDS.tick : SOUNDS.timeUp);
  }

  /** The last pond's sounds ring on into the next. */
  protected override replacePond(): void {
    this.replaceView();
    this.view?.enter();
  }
}
