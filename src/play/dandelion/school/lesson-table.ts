import type { Explanation } from '../../../logic/dandelion/ideas/explain.ts';
import { meadowOf } from '../../../logic/dandelion/match.ts';
import type { Meadow, Move } from '../../../logic/dandelion/meadow.ts';
import { play } from '../../../logic/dandelion/rules.ts';
import {
  type Chapter,
  type Exercise,
  type Lesson,
  SCHOOL,
  type Slide,
} from '../../../logic/dandelion/school/index.ts';
import { capitalised } from '../../../logic/words.ts';
import type { App } from '../../app.ts';
import { type Message, sentences } from '../../message.ts';
import { aimFor } from '../aim.ts';
import { SideTable } from '../side-table.ts';
import { sureTool } from '../sure.ts';
import type { Display, Heading, Tool } from '../table.ts';
import { LABELS, TEACHES, withMarks } from '../teaching-wording.ts';
import { TURN_LABELS } from '../wording.ts';
import { stopCalled } from './course.ts';
import { learned, lessonOf, pageFigure, SCHOOL_SAYS } from './wording.ts';

/** The lesson that the settings have open: its slides, its exercises, and a last page that sums it up. */
export class LessonTable extends SideTable {
  readonly lesson: Lesson;
  readonly chapter: Chapter;
  private page = 0;
  private meadow!: Meadow;
  /** Why the move just made was right, once the worker has said. */
  private praise: Explanation | null = null;

  constructor(app: App) {
    super(app);
    const open = app.progress.settings.lesson;
    const stop = stopCalled(open?.id);
    this.chapter = stop?.kind === 'lesson' ? stop.chapter : SCHOOL[0];
    this.lesson = stop?.kind === 'lesson' ? stop.lesson : SCHOOL[0].lessons[0];
    this.load(open?.id === this.lesson.id ? Math.min(open.page, this.lastPage) : 0);
    this.note = this.prompt();
  }

  get display(): Display {
    const { meadow, isAsking } = this;
    const { cells, winds } = this.praise ?? (this.exercise ? { cells: [], winds: [] } : this.slide);
    const previous: Tool = {
      label: LABELS.previous,
      purpose: 'previous',
      isSpent: this.page === 0,
      run: () => this.turnTo(this.page - 1),
    };
    // The task is not to be swept away, so what the switch does is only spoken.
    const sure = sureTool(this.app, meadow, ({ text }) => this.say({ ...this.note, spoken: text }));
    return this.tutor.over({
      meadow,
      tense: 'live',
      awaits: isAsking ? 'player' : 'nobody',
      isRiddle: true,
      heading: this.heading(),
      marking: { cells, winds },
      tools: [this.aid(), sure, previous, this.onward()],
    });
  }

  move(move: Move): void {
    const { exercise, meadow: from } = this;
    if (this.tutor.takesPress()) return;
    if (!exercise) this.app.environment.notify(SCHOOL_SAYS.watchFirst);
    if (!exercise || !this.isAsking) return;
    const outcome = play(from, move);
    if (!outcome.ok) this.refuse(sentences(outcome.reason, exercise.task), move);
    else if (exercise.answers.includes(move)) this.accept(exercise, move, outcome.state);
    else this.refute(exercise, move);
  }

  protected leave(): void {
    this.app.goTo('school');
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
    this.tutor.forget();
    this.page = page;
    this.praise = null;
    this.meadow = meadowOf(this.exercise ?? this.slide);
  }

  private turnTo(page: number): void {
    if (page < 0) return;
    this.load(page);
    this.app.changeSettings({ lesson: { id: this.lesson.id, page } });
    this.say(this.prompt());
  }

  private prompt(): Message {
    const { exercise, slide } = this;
    if (exercise) return { text: exercise.task };
    if (this.page === this.lastPage) return { text: learned(this.lesson), tone: 'lesson' };
    return { text: slide.text, tone: 'lesson', spoken: withMarks(slide.text, slide) };
  }

  private accept({ id, idea }: Exercise, move: Move, next: Meadow): void {
    this.tutor.forget();
    this.tutor.ask('explain', [this.meadow, move, idea], (praise) => {
      const text = sentences(SCHOOL_SAYS.right, praise.text);
      this.praise = praise;
      this.say({ text, tone: 'hint', spoken: withMarks(text, praise) });
    });
    this.meadow = next;
    this.app.earn({ exercises: [id] });
    this.say({ text: SCHOOL_SAYS.right, tone: 'hint' }, { type: 'solved' });
  }

  private refute({ idea }: Exercise, move: Move): void {
    const { tutor, meadow: from } = this;
    const exits = [tutor.closeTool(LABELS.tryAgain, 'undo')];
    const onClose = (): void => this.say(this.prompt());
    tutor.ask('explain', [from, move, idea], ({ steps }) =>
      tutor.actOut({ from, steps, verdict: 'wrong', preface: TEACHES.notThat, exits, onClose }),
    );
    this.refuse(TEACHES.notThat, move);
  }

  private showWhy(): void {
    const { tutor, praise, exercise, note } = this;
    if (!praise || !exercise) return;
    const [from, exits] = [meadowOf(exercise), [tutor.closeTool()]];
    tutor.actOut({ from, steps: praise.steps, verdict: 'better', exits, onClose: () => this.say(note) });
  }

  private aid(): Tool {
    const { exercise, lesson, page, tutor } = this;
    if (exercise && this.isAsking) return tutor.hintTool(() => tutor.hint(this.meadow, exercise.idea));
    if (exercise)
      return { label: LABELS.why, purpose: 'why', isSpent: !this.praise, run: () => this.showWhy() };
    if (page === this.lastPage)
      return { label: SCHOOL_SAYS.again, purpose: 'restart', run: () => this.turnTo(0) };
    return { label: SCHOOL_SAYS.practise, purpose: 'play', run: () => this.turnTo(lesson.slides.length) };
  }

  /** An exercise must be solved to be passed, though once is enough. */
  private onward(): Tool {
    const { exercise, isAsking, app } = this;
    if (this.page === this.lastPage)
      return { label: LABELS.done, purpose: 'next', isFirst: true, run: () => this.leave() };
    const isSpent = exercise && !app.progress.records.exercises.includes(exercise.id);
    const run = (): void =>
      isSpent ? app.environment.notify(SCHOOL_SAYS.solveFirst) : this.turnTo(this.page + 1);
    return { label: LABELS.next, purpose: 'next', isSpent, isFirst: !isAsking, run };
  }

  private heading(): Heading {
    const { side } = this.lesson;
    return {
      side,
      turn: { name: this.isAsking ? TURN_LABELS.you : lessonOf(this.chapter), value: capitalised(side) },
      aside: pageFigure(this.lesson, this.page),
      goal: aimFor(this.meadow.setup, side),
    };
  }
}
