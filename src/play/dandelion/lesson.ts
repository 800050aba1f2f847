import type { Explanation } from '../../logic/dandelion/ideas/explain.ts';
import { meadowOf } from '../../logic/dandelion/match.ts';
import type { Meadow, Move } from '../../logic/dandelion/meadow.ts';
import { play } from '../../logic/dandelion/rules.ts';
import { type Exercise, type Lesson, lessonCalled, type Slide } from '../../logic/dandelion/school/index.ts';
import { say, sentences } from '../../logic/say.ts';
import { Activity } from '../activity.ts';
import type { App } from '../app.ts';
import type { Figure, Message } from '../message.ts';
import {
  type BoardEvent,
  type Display,
  sureTool,
  type Tool,
  tool,
  winAndLose,
  withMarks,
} from './display.ts';
import { Ghost } from './ghost.ts';
import { Hints } from './hints.ts';
import { stepAfter } from './school.ts';

/** The lesson that the settings have open: its slides, its exercises, and a last page that sums it up. */
export class Classroom extends Activity<BoardEvent> {
  readonly lesson: Lesson;
  /** The move of a review that led here, and that leaving returns to. */
  readonly from = this.app.progress.settings.lesson?.from;
  private readonly ghost = new Ghost(this.app.environment.clock, this.say.bind(this));
  private readonly hints = new Hints(this.ghost, {
    ask: this.ask.bind(this),
    say: this.say.bind(this),
    move: this.move.bind(this),
  });
  private page = 0;
  private meadow!: Meadow;
  /** Why the move just made was right, once the worker has said. */
  private praise: Explanation | null = null;

  constructor(app: App) {
    super(app);
    const open = app.progress.settings.lesson;
    this.lesson = lessonCalled(open?.id);
    this.load(open?.id === this.lesson.id ? Math.min(open.page, this.lastPage) : 0);
    this.note = this.prompt();
  }

  get display(): Display {
    const { app, meadow, isAsking, page } = this;
    const { side } = this.lesson;
    const { cells, winds } = this.praise ?? (this.exercise ? { cells: [], winds: [] } : this.slide);
    return this.ghost.over({
      meadow,
      tense: 'live',
      awaits: isAsking ? 'player' : 'nobody',
      isRiddle: true,
      heading: { side, turn: say(isAsking ? 'meadow.yourTurn' : 'school.lesson'), page: this.pageFigure() },
      aims: winAndLose(meadow.setup, side),
      marking: this.hints.marking ?? { cells, winds },
      showsSure: app.progress.settings.sureCells,
      tools: [
        this.aid(),
        sureTool(app),
        tool('meadow.previous', 'previous', () => this.turnTo(page - 1), { isSpent: !page }),
        this.onward(),
      ],
    });
  }

  move(move: Move): void {
    const { exercise } = this;
    if (this.ghost.takesPress()) return;
    if (!exercise) this.app.environment.notify(say('school.watchFirst'));
    if (!exercise || !this.isAsking) return;
    const outcome = play(this.meadow, move);
    if (!outcome.ok)
      this.say(
        { text: sentences(outcome.reason, exercise.task), tone: 'warning' },
        { type: 'refused', move },
      );
    else if (exercise.answers.includes(move)) this.accept(exercise, move, outcome.state);
    else this.refute(exercise, move);
  }

  back(): void {
    if (this.ghost.close()) return;
    const { app, from } = this;
    const game = from && app.game(from.game);
    if (game) app.open(game, from.move);
    else app.goTo('school');
  }

  protected override stopWaiting(): void {
    super.stopWaiting();
    this.hints.forget();
  }

  private get lastPage(): number {
    return this.lesson.slides.length + this.lesson.exercises.length;
  }

  private get exercise(): Exercise | undefined {
    return this.lesson.exercises[this.page - this.lesson.slides.length];
  }

  /** The summing-up returns to the picture of the idea. */
  private get slide(): Slide {
    const { slides } = this.lesson;
    return slides[Math.min(this.page, slides.length - 1)];
  }

  private get isAsking(): boolean {
    return this.meadow.moves.length === this.exercise?.moves.length;
  }

  private load(page: number): void {
    this.stopWaiting();
    this.page = page;
    this.praise = null;
    this.meadow = meadowOf(this.exercise ?? this.slide);
  }

  private turnTo(page: number): void {
    if (page < 0) return;
    this.load(page);
    this.say(this.prompt());
    this.app.changeSettings({ lesson: { id: this.lesson.id, page, from: this.from } });
  }

  private prompt(): Message {
    const { exercise, slide, lesson } = this;
    if (exercise) return { text: exercise.task };
    if (this.page === this.lastPage)
      return { text: sentences(say('school.done'), lesson.rule), tone: 'lesson' };
    return { text: slide.text, tone: 'lesson', spoken: withMarks(slide.text, slide) };
  }

  private accept({ id, idea }: Exercise, move: Move, next: Meadow): void {
    this.stopWaiting();
    this.ask('explain', [this.meadow, move, idea], (praise) => {
      const text = sentences(say('school.right'), praise.text);
      this.praise = praise;
      this.say({ text, tone: 'hint', spoken: withMarks(text, praise) });
    });
    this.meadow = next;
    this.app.earn({ exercises: [id] });
    this.say({ text: say('school.right'), tone: 'hint', isBusy: true }, { type: 'solved' });
  }

  private refute({ idea }: Exercise, move: Move): void {
    const { ghost, meadow: from } = this;
    const [preface, exits] = [say('meadow.notThat'), [ghost.closeTool('meadow.tryAgain', 'undo')]];
    const onClose = (): void => this.say(this.prompt());
    this.stopWaiting();
    this.ask('explain', [from, move, idea], ({ steps }) =>
      ghost.actOut({ from, steps, verdict: 'wrong', preface, exits, onClose }),
    );
    this.say({ text: preface, tone: 'warning', isBusy: true }, { type: 'refused', move });
  }

  private showWhy(exercise: Exercise): void {
    const { ghost, praise, note } = this;
    if (!praise) return;
    const [from, exits] = [meadowOf(exercise), [ghost.closeTool()]];
    ghost.actOut({ from, steps: praise.steps, verdict: 'better', exits, onClose: () => this.say(note) });
  }

  private aid(): Tool {
    const { exercise, lesson, hints } = this;
    if (exercise && this.isAsking) return hints.tool(() => hints.lead(this.meadow, exercise.idea));
    if (exercise) return tool('meadow.why', 'why', () => this.showWhy(exercise), { isSpent: !this.praise });
    if (this.page === this.lastPage) return tool('school.again', 'restart', () => this.turnTo(0));
    return tool('school.practise', 'play', () => this.turnTo(lesson.slides.length));
  }

  /** An exercise must be solved to be passed, though once is enough. */
  private onward(): Tool {
    const { exercise, app } = this;
    if (this.page === this.lastPage) {
      const step = this.from
        ? { label: say('games.review'), run: () => this.back() }
        : stepAfter(app, this.lesson.id);
      return { ...step, purpose: 'next', isPrimary: true };
    }
    const isSpent = exercise && !app.progress.records.exercises.includes(exercise.id);
    const run = (): void =>
      isSpent ? app.environment.notify(say('school.solveFirst')) : this.turnTo(this.page + 1);
    return tool('meadow.next', 'next', run, { isSpent, isPrimary: !this.isAsking });
  }

  private pageFigure(): Figure {
    const { slides, exercises } = this.lesson;
    if (this.page < slides.length)
      return { name: say('school.watch'), value: this.page + 1, outOf: slides.length };
    const outOf = exercises.length;
    return { name: say('school.tryIt'), value: Math.min(this.page - slides.length + 1, outOf), outOf };
  }
}
