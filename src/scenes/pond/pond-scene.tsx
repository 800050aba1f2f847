import { SOUNDS } from '../../assets/sounds.ts';
import { CARDINALS, type Cardinal, isCardinal } from '../../logic/grid.ts';
import type { BoardCommand } from '../../platform/commands.ts';
import { centreOf, type Rect } from '../../platform/screen.ts';
import { listenToSwipes } from '../../platform/swipes.ts';
import type { PondSessionEvent } from '../../play/pond/pupil.ts';
import type { PondSession } from '../../play/pond/session.ts';
import { ask } from '../../ui/kit/dialog.tsx';
import type { Shortcuts } from '../../ui/kit/router.ts';
import { PondPage } from '../../ui/pond/pond-page.tsx';
import type { Stage } from '../shared/stage.ts';
import type { PondView } from './pond-view.ts';
import { WatersideScene } from './waterside-scene.ts';

/** Sends the player's commands to the session, and the session's events to the view. */
export class PondScene<Game extends PondSession = PondSession> extends WatersideScene<Game, PondView> {
  protected readonly session = this.subject;

  protected override mount(session: Game): void {
    const onSwipe = (way: Cardinal): void => session.hop(way);
    listenToSwipes(this.services.root, { directions: CARDINALS, onSwipe }, this.signal);
    this.listen(session, (event: PondSessionEvent) => this.onEvent(event));
  }

  protected override html() {
    return <PondPage session={this.session} grid={this.grid} />;
  }

  protected water(): number | undefined {
    const { way, data } = this.session;
    return way.water?.(data.match);
  }

  protected makeView(stage: Stage, grid: Rect): PondView {
    const { PondView } = this.picture;
    const view = new PondView(stage, grid, centreOf(this.rectOf('.perch')), this.session.pondInView);
    this.haunt(view);
    this.mark(view);
    return view;
  }

  protected override onStageReady(): void {
    this.view?.enter((step) => this.beforeEvent(step));
  }

  protected override onCommand(command: BoardCommand): void {
    const { session, grid } = this;
    if (command.type === 'arrow' && command.isShifted) grid.moveCursor(command.direction);
    else if (command.type === 'arrow') this.steer(command.direction, command.isHeld);
    else if (command.type === 'numpad' && isCardinal(command.direction)) this.steer(command.direction, false);
    else if (command.type === 'confirm') session.press(grid.cursor);
  }

  protected override back(): void {
    this.session.back();
  }

  protected override shortcuts(): Shortcuts {
    const { session } = this;
    return { U: () => session.refuseUndo(), H: () => session.askForHint(), R: () => session.restart() };
  }

  protected onEvent(event: PondSessionEvent): void {
    const { sound } = this.services;
    switch (event.type) {
      case 'moved':
      case 'imagined':
        if (event.events[0].type === 'restarted') this.replacePond();
        this.view?.animate(event.events, this.session.pondInView, (step) => this.beforeEvent(step));
        break;
      case 'jumped':
        this.replacePond();
        return;
      case 'hinted':
        if (this.view) this.haunt(this.view);
        sound.play(SOUNDS.hint);
        break;
      case 'pencilled':
        sound.play(SOUNDS.pencil);
        break;
      case 'refused':
        sound.play(SOUNDS.refuse);
        if (event.direction) this.view?.refuse(event.direction);
        return;
      case 'asked':
        ask(event.question);
        return;
      case 'changed':
        // An ending has marks of its own.
        if (this.session.phase === 'ending') return;
    }
    if (this.view) this.mark(this.view);
  }

  /** An arrow hops or, with the pencil in hand, carries it about or draws with it. */
  private steer(direction: Cardinal, isRepeat: boolean): void {
    const { session, grid } = this;
    const { pencil } = session;
    if (pencil.isHeld && !pencil.tip && session.phase === 'playing') grid.moveCursor(direction);
    else if (isRepeat) return;
    else if (pencil.isHeld) pencil.draw(direction);
    else session.hop(direction);
    if (!pencil.isHeld) this.beforeInput(() => grid.focus(session.pondInView.frog));
  }

  protected replacePond(): void {
    this.services.sound.hush();
    this.replaceView();
    this.view?.enter();
  }

  protected mark(view: PondView): void {
    const { hints, pencil, pondInView: pond, wake } = this.session;
    view.mark(this.picture.marksOf(this.session));
    view.wake.show(wake, pond);
    view.sketch.show(pencil.marks, pond, hints.ghost.scene ? null : pencil.tip);
  }

  private haunt(view: PondView): void {
    const { scene } = this.session.hints.ghost;
    if (scene) view.haunt(scene.isOver ? scene.refutation.cells : []);
  }
}
