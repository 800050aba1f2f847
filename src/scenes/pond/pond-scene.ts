import { SOUNDS } from '../../assets/sounds.ts';
import { CARDINALS, type Cardinal, isCardinal } from '../../logic/grid.ts';
import type { Command } from '../../platform/keys.ts';
import { centreOf } from '../../platform/screen.ts';
import { listenToSwipes } from '../../platform/swipes.ts';
import type { CommonEvent } from '../../play/activity.ts';
import type { OutingSessionEvent } from '../../play/pond/controls.ts';
import type { OutingSession } from '../../play/pond/outing-session.ts';
import { PondPage } from '../../ui/pond/pond-page.ts';
import { ask } from '../../ui/widgets/dialog.ts';
import { PageScene } from '../page-scene.ts';
import type { Stage } from '../shared/stage.ts';
import { ghostMarks, hintMarks, trailMarks } from './pond-marks.ts';
import { PondView } from './pond-view.ts';
import { sceneryOf } from './scenery.ts';
import { drawWaterside } from './waterside.ts';

export class PondScene extends PageScene<OutingSession> {
  private session!: OutingSession;
  private page!: PondPage;
  private scenery!: Stage;
  private view!: PondView;

  protected mount(session: OutingSession): HTMLElement {
    this.session = session;
    this.page = new PondPage(session);
    listenToSwipes(
      this.page.element,
      { directions: CARDINALS, onSwipe: (way) => session.hop(way) },
      this.signal,
    );
    this.listen(session, (event) => this.onEvent(event));
    this.page.show();
    return this.page.element;
  }

  protected draw(stage: Stage): void {
    const { rectOf } = stage.context;
    this.scenery = stage;
    drawWaterside(
      stage,
      rectOf(this.page.board.grid),
      rectOf(this.page.perch),
      sceneryOf(this.session.data.outing),
    );
    this.drawPond();
  }

  protected begin(): void {
    this.view.enter();
    this.page.board.focus();
    this.page.note.show(this.session.note);
  }

  obey(command: Command): void {
    const { session, page } = this;
    const { pencil } = session;
    if (command.type === 'arrow' && command.isShifted) page.board.moveCursor(command.direction);
    else if (command.type === 'arrow') this.steer(command.direction, command.isHeld);
    else if (command.type === 'numpad' && isCardinal(command.direction)) this.steer(command.direction, false);
    else if (command.type === 'confirm') session.press(page.board.cursor);
    else if (command.type === 'hint') session.askForHint();
    else if (command.type === 'restart') session.restart();
    else if (command.type === 'undo') session.refuseUndo();
    else if (command.type === 'back') session.back();
    else if (command.type === 'pencil') pencil.toggle();
    else if (command.type === 'last') pencil.markLast();
    else if (command.type === 'rub') pencil.rubOut();
    else if (command.type === 'trace') pencil.trace();
    else if (command.type === 'follow') session.follower.start();
  }

  /** An arrow hops or, with the pencil in hand, carries it about or draws with it. */
  private steer(direction: Cardinal, isRepeat: boolean): void {
    const { session, page } = this;
    const { pencil } = session;
    if (pencil.isHeld && !pencil.tip && session.phase === 'playing') page.board.moveCursor(direction);
    else if (isRepeat) return;
    else if (pencil.isHeld) pencil.draw(direction);
    else session.hop(direction);
  }

  private onEvent(event: OutingSessionEvent | CommonEvent): void {
    const { session, services } = this;
    switch (event.type) {
      case 'moved':
      case 'imagined':
        if (event.events[0].type === 'restarted') this.replacePond();
        this.view.animate(event.events, session.pondInView);
        this.showPosition();
        break;
      case 'jumped':
        this.replacePond();
        break;
      case 'hinted':
        this.haunt();
        this.showPosition();
        services.sound.play(SOUNDS.hint);
        break;
      case 'pencilled':
        this.showPosition();
        services.sound.play(SOUNDS.pencil);
        break;
      case 'refused':
        services.sound.play(SOUNDS.refuse);
        if (event.direction) this.view.refuse(event.direction);
        break;
      case 'asked':
        ask(event.question);
    }
    this.page.note.show(session.note);
  }

  private showPosition(): void {
    this.page.show();
    this.mark();
  }

  private mark(): void {
    const { hints, pencil, pondInView, state } = this.session;
    const { scene } = hints.ghost;
    const marks = hints.shown ? hintMarks(hints.shown, pondInView.frog) : [];
    // The dots of the last try would tangle with pencil, and belong to no other position.
    const hasTrail = !scene && !pencil.hasMarks && this.session.phase !== 'ending';
    this.view.mark(scene ? ghostMarks(scene) : marks);
    this.view.trail.show(trailMarks(hasTrail ? state.lastAttempt : null));
    this.view.sketch.show(pencil.marks, pondInView, scene ? null : pencil.tip);
  }

  private haunt(): void {
    const { scene } = this.session.hints.ghost;
    if (scene) this.view.haunt(scene.isOver ? scene.refutation.cells : []);
  }

  private replacePond(): void {
    this.services.sound.hush();
    this.view.leave();
    this.page.show();
    this.drawPond();
    this.view.enter();
  }

  private drawPond(): void {
    const { rectOf } = this.scenery.context;
    const { board, perch } = this.page;
    const { pondInView } = this.session;
    this.view = new PondView(this.scenery, rectOf(board.grid), centreOf(rectOf(perch)), pondInView);
    this.haunt();
    this.mark();
  }
}
