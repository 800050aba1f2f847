import { GARDENS } from '../../assets/sceneries.ts';
import { SOUNDS } from '../../assets/sounds.ts';
import type { Meadow } from '../../logic/dandelion/meadow.ts';
import { school } from '../../logic/dandelion/school/index.ts';
import { isCell } from '../../logic/grid.ts';
import type { BoardCommand } from '../../platform/commands.ts';
import type { AtBoard, BoardEvent, Display } from '../../play/dandelion/display.ts';
import { Classroom } from '../../play/dandelion/lesson.ts';
import { reachIn } from '../../play/dandelion/reach.ts';
import { DandelionSession } from '../../play/dandelion/session.ts';
import { PACE } from '../../play/pace.ts';
import { BoardPage } from '../../ui/dandelion/board-page.tsx';
import { openDandelionHelp } from '../../ui/dandelion/help.tsx';
import { shareGame } from '../../ui/kit/sharing.tsx';
import { GameBar, sharingsOf, TopBar } from '../../ui/kit/top-bar.tsx';
import { PageScene } from '../page-scene.ts';
import type { Stage } from '../shared/stage.ts';
import { Controls } from './controls.ts';
import { MeadowView } from './meadow-view.ts';

const SOUND_NAMES = { jumped: 'undo', refused: 'refuse', hinted: 'hint', solved: 'won' } as const;

const momentOf = ({ meadow, tense, awaits }: Display): string => [tense, awaits, ...meadow.moves].join();

/** The board of a match or its review or, given no session, of the open lesson. */
export class BoardScene extends PageScene<DandelionSession | string> {
  private activity!: AtBoard;
  private title = '';
  /** What is on screen, which is all that an input may act on. */
  private display!: Display;
  private moment = '';
  private controls!: Controls;
  private view: MeadowView | null = null;
  /** The position before a move that is to be seen arriving. */
  private before: Meadow | undefined;

  protected override mount(screen: DandelionSession | string): void {
    const { app, root, sound } = this.services;
    if (typeof screen === 'string') {
      const classroom = new Classroom(app);
      const chapter = school().findIndex(({ lessons }) => lessons.includes(classroom.lesson));
      sound.visit(GARDENS[chapter].soundscape);
      const { signal } = this;
      signal.addEventListener('abort', () => classroom.close());
      import('../../ui/dandelion/paper.tsx')
        .then(({ offerLesson }) => offerLesson(classroom, signal))
        .catch(console.warn);
      [this.activity, this.title] = [classroom, classroom.lesson.title];
    } else {
      sound.visit('meadow');
      [this.activity, this.title, this.before] = [
        screen.lookBack ?? screen,
        screen.summary.title,
        screen.arrival?.before,
      ];
    }
    this.display = this.activity.display;
    this.controls = new Controls(root, this.signal, {
      display: () => this.display,
      move: (move) => this.activity.move(move),
      onChange: () => {
        this.render();
        this.decorate();
      },
      onSelect: () => sound.play(SOUNDS.select),
    });
    this.listen(this.activity, (event) => this.onEvent(event));
  }

  protected override html() {
    const { activity, display, controls } = this;
    const note = controls.note ?? activity.note;
    return (
      <BoardPage
        bar={this.bar()}
        display={display}
        note={note}
        reach={reachIn(display, controls.aim)}
        hands={controls}
      />
    );
  }

  protected draw(stage: Stage): void {
    const { display, controls } = this;
    const [frame, cells, perch] = ['.board', '[role=grid]', '.perch'].map((part) => this.rectOf(part));
    const shown = { ...display, meadow: this.before ?? display.meadow };
    this.view = new MeadowView(stage, { frame, cells, perch }, shown, () =>
      controls.grid.dimRulers(PACE.gust),
    );
    this.decorate();
  }

  protected override onPageReady(): void {
    this.moment = momentOf(this.display);
    this.controls.goHome();
  }

  protected override onStageReady(): void {
    this.before = undefined;
    this.view?.show(this.display);
  }

  override refresh(): void {
    const { showsSure } = this.display;
    this.display = this.activity.display;
    if (this.moment !== momentOf(this.display)) this.controls.forget();
    super.refresh();
    if (showsSure !== this.display.showsSure) this.decorate();
  }

  protected override onCommand(command: BoardCommand): void {
    this.controls.obey(command);
  }

  protected override back(): void {
    this.activity.back();
  }

  /** Its way out goes one step, as Escape does. */
  private bar() {
    const { activity, display } = this;
    const onHelp = (): void => openDandelionHelp(display.meadow.setup.mode);
    if (activity instanceof DandelionSession && display.tense === 'live')
      return <GameBar session={activity} onHelp={onHelp} />;
    const isToMap = activity instanceof Classroom && !activity.from && display.tense === 'live';
    return (
      <TopBar
        app={activity.app}
        title={this.title}
        backTo={isToMap ? 'map' : 'back'}
        onBack={() => activity.back()}
        onHelp={onHelp}
      />
    );
  }

  private onEvent(event: BoardEvent): void {
    const { activity, display, view, controls } = this;
    const { sound } = this.services;
    if (event.type === 'send') {
      if (activity instanceof DandelionSession) shareGame(sharingsOf(activity));
      return;
    }
    const was = this.moment;
    this.moment = momentOf(display);
    if (event.type === 'jumped') sound.hush();
    view?.show(display, event.type === 'jumped');
    // Moving the focus lays the page out, so the move is seen to first.
    if (was === this.moment) controls.release();
    else this.beforeInput(() => controls.goHome());
    const [better] = display.marking.better ?? [];
    if (event.type === 'hinted' && better && display.awaits === 'player')
      this.beforeInput(() => controls.offer(better));
    if (event.type === 'refused' && isCell(event.move)) view?.plants.refuse(event.move);
    if (event.type !== 'changed') sound.play(SOUNDS[SOUND_NAMES[event.type]]);
    this.decorate();
  }

  private decorate(): void {
    if (this.signal.aborted) return;
    this.services.idle.stir();
    this.view?.decorate(this.display, reachIn(this.display, this.controls.aim));
  }
}
