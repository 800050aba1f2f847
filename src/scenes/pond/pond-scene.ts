import { SOUNDS } from '../../assets/sounds.ts';
import { CARDINALS, type Cell, isCardinal } from '../../logic/grid.ts';
import {
  act,
  hopTo,
  mistakeOf,
  type OutingEvent,
  type OutingMove,
  type OutingState,
  type Pond,
} from '../../logic/pond/index.ts';
import { withOuting } from '../../logic/progress/index.ts';
import type { Command } from '../../platform/keys.ts';
import { centreOf } from '../../platform/screen.ts';
import { listenToSwipes } from '../../platform/swipes.ts';
import { confirmEnd, confirmRestart } from '../../ui/dialogs/pond-questions.ts';
import { OUTING_TITLES } from '../../ui/names.ts';
import { PondCommentary } from '../../ui/pond-commentary.ts';
import { PondPage } from '../../ui/pond-page.ts';
import { ArcadeScene } from '../arcade-scene.ts';
import { saveMove, shareable } from '../launch.ts';
import type { Mark } from '../shared/marks.ts';
import type { Stage } from '../shared/stage.ts';
import { hintMarks, mistakeMarks, trailMarks } from './pond-marks.ts';
import { FINALE_MS, PondView } from './pond-view.ts';
import { drawWaterside } from './waterside.ts';

/** An attempt that is over but still in view, while its ending plays or its mistake is shown. */
interface Interlude {
  readonly pond: Pond;
  /** Missing if it stays until the player leaves it. */
  readonly cancel?: () => void;
}

export class PondScene extends ArcadeScene<OutingState> {
  private state!: OutingState;
  private page!: PondPage;
  private commentary!: PondCommentary;
  private scenery!: Stage;
  private view!: PondView;
  private interlude: Interlude | null = null;
  private notes: Mark[] = [];

  protected mount(state: OutingState): HTMLElement {
    const bar = this.topBar(OUTING_TITLES[state.outing.kind], () =>
      shareable({ ...this.state.outing, level: this.state.pond.level }),
    );
    this.state = state;
    this.interlude = null;
    this.notes = [];
    this.page = new PondPage(state, bar, {
      board: { onPress: (cell) => this.press(cell) },
      onHint: () => this.move('H'),
      onRestart: () => this.restart(),
      onEnd: () => confirmEnd(this.state, () => this.move('X')),
    });
    this.commentary = new PondCommentary(this.page.note, this.arcade.store);
    listenToSwipes(
      this.page.element,
      { directions: CARDINALS, onSwipe: (way) => this.move(way) },
      this.signal,
    );
    this.follow(() => this.state.outing);
    this.page.show(state, state.pond);
    return this.page.element;
  }

  protected draw(stage: Stage): void {
    const { rectOf } = stage.setting;
    this.scenery = stage;
    drawWaterside(stage, rectOf(this.page.board.grid), rectOf(this.page.perch));
    this.drawPond();
  }

  protected begin(): void {
    this.view.enter();
    this.page.board.focus();
    this.commentary.open(this.state);
  }

  obey(command: Command): void {
    if (command.type === 'arrow' && command.isShifted) this.page.board.moveCursor(command.direction);
    else if (command.type === 'arrow' && !command.isHeld) this.move(command.direction);
    else if (command.type === 'numpad' && isCardinal(command.direction)) this.move(command.direction);
    else if (command.type === 'confirm') this.press(this.page.board.cursor);
    else if (command.type === 'hint') this.move('H');
    else if (command.type === 'restart') this.restart();
    else if (command.type === 'undo') this.refuse('There is no undo in Lily Pond.');
    else if (command.type === 'back' && this.interlude && !this.interlude.cancel) this.resume();
    else if (command.type === 'back') this.arcade.show(null);
  }

  private press(cell: Cell): void {
    const hop = hopTo(this.state.pond, cell);
    // During an interlude the cell belongs to another picture, so a press only moves things on.
    if (this.interlude) this.resume();
    else if (hop.ok) this.move(hop.direction);
    else this.refuse(hop.reason);
  }

  private restart(): void {
    confirmRestart(this.state, () => this.move('R'));
  }

  private move(move: OutingMove): void {
    const isLookingBack = this.interlude && !this.interlude.cancel;
    if (this.interlude) this.resume();
    if (this.signal.aborted || (isLookingBack && isCardinal(move))) return;
    const outcome = act(this.state, move);
    if (!outcome.ok) {
      this.refuse(outcome.reason);
      if (isCardinal(move)) this.view.refuse(move);
    } else if (saveMove(this.arcade, this.state.outing, (progress) => withOuting(progress, outcome.state))) {
      this.state = outcome.state;
      this.animate(outcome.events);
    }
  }

  private animate(events: readonly OutingEvent[]): void {
    const { state } = this;
    const [first] = events;
    const finished = events.find((event) => event.type === 'cleared' || event.type === 'lost')?.pond;
    if (first.type === 'ended') {
      this.arcade.show(state.outing);
      return;
    }
    this.notes = first.type === 'hinted' ? hintMarks(first.hint, state.pond.frog) : [];
    if (finished) this.interlude = { pond: finished, cancel: this.after(FINALE_MS, () => this.resume()) };
    if (first.type === 'restarted') this.replacePond();
    this.page.show(state, finished ?? state.pond);
    this.view.notes.show(this.notes);
    this.view.animate(events, finished ?? state.pond);
    this.commentary.tellMove(state, events, () => finished && this.showMistake(finished));
  }

  private showMistake(attempt: Pond): void {
    const mistake = mistakeOf(attempt);
    if (!mistake) return;
    this.interlude?.cancel?.();
    this.interlude = { pond: mistake.before };
    this.notes = mistakeMarks(mistake);
    this.replacePond();
    this.page.note.say({
      text: mistake.text,
      tone: 'hint',
      action: { label: 'Try again', onPress: () => this.resume() },
    });
    this.page.board.focus();
  }

  /** Leaves an interlude for the pond being played, or for the results. */
  private resume(): void {
    const { state, interlude } = this;
    interlude?.cancel?.();
    this.interlude = null;
    this.notes = [];
    if (state.pond.status === 'ended') {
      this.arcade.show(state.outing);
      return;
    }
    this.replacePond();
    // After a loss the note goes on offering to show why.
    if (interlude?.pond.status !== 'lost') this.commentary.open(state, interlude?.pond.status === 'cleared');
  }

  private refuse(reason: string): void {
    this.arcade.sound.play(SOUNDS.refuse);
    this.page.note.say({ text: reason, tone: 'warning' });
  }

  private replacePond(): void {
    this.view.leave();
    this.page.show(this.state, this.interlude?.pond ?? this.state.pond);
    this.drawPond();
    this.view.enter();
  }

  private drawPond(): void {
    const { rectOf } = this.scenery.setting;
    const { board, perch } = this.page;
    const pond = this.interlude?.pond ?? this.state.pond;
    this.view = new PondView(this.scenery, rectOf(board.grid), centreOf(rectOf(perch)), pond);
    this.view.trail.show(trailMarks(this.interlude ? pond.trail : this.state.lastAttempt));
    this.view.notes.show(this.notes);
  }
}
