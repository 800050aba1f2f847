import type { Explanation } from '../../logic/dandelion/ideas/explain.ts';
import type { Move } from '../../logic/dandelion/meadow.ts';
import { whyItEnded } from '../../logic/dandelion/narration.ts';
import type { Review } from '../../logic/dandelion/review.ts';
import { isBlunder, openingOf } from '../../logic/dandelion/review-notes.ts';
import { play } from '../../logic/dandelion/rules.ts';
import { type Message, sentences } from '../message.ts';
import { aimIn } from './match-display.ts';
import type { MatchSession } from './match-session.ts';
import { playedOnFrom, type ReviewStep, stepAt } from './review.ts';
import { lessonOn } from './school/travel.ts';
import { SideTable } from './side-table.ts';
import type { Display, Marking, Strip, Tool } from './table.ts';
import { answerTo, findBetter, LABELS, moveTitle, TEACHES } from './teaching-wording.ts';

/** The review of a finished game. At a mistake, the player may look for a better move before being told. */
export class LookBack extends SideTable {
  /** Null until the worker has judged the game. */
  step: ReviewStep | null = null;
  /** The mistakes whose answer is out, with the better move to show. */
  private readonly answers = new Map<number, Move>();

  constructor(
    private readonly session: MatchSession,
    private readonly onLeave: () => void,
    index?: number,
  ) {
    super(session.app);
    this.note = { text: TEACHES.reviewing };
    this.app.bookmark.note('review-move', index ?? '');
    this.tutor.ask('reviewGame', [session.match], (review) => {
      const opening = openingOf(review);
      const at = index ?? opening.index;
      this.show(review, at, at === opening.index ? opening.preface : '');
    });
  }

  get display(): Display {
    const { step, answer } = this;
    const why: Tool = {
      label: LABELS.why,
      purpose: 'why',
      isSpent: !step?.played,
      run: () => step?.played && this.explain(step.played),
    };
    const better: Tool = answer
      ? { label: LABELS.whyBetter, purpose: 'hint', run: () => this.explain(answer) }
      : { label: LABELS.answer, purpose: 'hint', isSpent: !this.isRiddle, run: () => this.reveal() };
    return this.tutor.over({
      meadow: step?.meadow ?? this.session.meadow,
      tense: 'past',
      tag: TEACHES.lookingBack,
      awaits: this.isRiddle ? 'player' : 'nobody',
      isRiddle: true,
      heading: this.strip(),
      marking: this.marking(),
      tools: [
        { label: LABELS.results, purpose: 'close', run: this.onLeave },
        { label: LABELS.playOn, purpose: 'play', isSpent: !step, run: () => this.playOn() },
        why,
        better,
      ],
    });
  }

  /** A try at a better move. */
  move(move: Move): void {
    const { step } = this;
    if (!step || this.tutor.takesPress()) return;
    const outcome = play(step.meadow, move);
    if (step.better.length === 0) this.say({ text: TEACHES.onlyLooking });
    else if (!outcome.ok) this.refuse(outcome.reason, move);
    else if (!step.better.includes(move)) this.explain(move, TEACHES.notThat);
    else {
      this.answers.set(step.index, move);
      this.explain(move, TEACHES.found);
    }
  }

  stepBy(moves: number): void {
    if (this.step) this.show(this.step.review, this.step.index + moves);
  }

  playOn(): void {
    if (this.step) this.app.start(playedOnFrom(this.session.data, this.step));
  }

  override close(): void {
    super.close();
    this.app.bookmark.note('review-move', '');
  }

  protected leave(): void {
    this.onLeave();
  }

  private get answer(): Move | undefined {
    return this.step ? this.answers.get(this.step.index) : undefined;
  }

  private get isRiddle(): boolean {
    return Boolean(this.step?.better.length) && !this.answer;
  }

  private show(review: Review, index: number, preface = ''): void {
    this.tutor.forget();
    this.step = stepAt(this.session.match, review, index);
    this.app.bookmark.note('review-move', this.step.index);
    this.sayStep(this.step, preface);
  }

  private sayStep(step: ReviewStep, preface = ''): void {
    const note = this.noteOn(step);
    const title = `${moveTitle(step.number, step.count)}.`;
    this.say({
      ...note,
      text: sentences(preface, note.text),
      spoken: sentences(title, preface, note.spoken ?? note.text),
    });
  }

  private noteOn({ review, index, meadow, played, better, text }: ReviewStep): Message {
    const { answer } = this;
    if (!played || better.length === 0) return { text };
    if (answer) return { text: answerTo(played, firstOf(answer, better)), tone: 'hint', spoken: text };
    const { turningPoint, reasons } = review;
    const isDecisive = turningPoint.kind === 'found' && turningPoint.index === index;
    const riddle = findBetter(meadow.turn, isDecisive, reasons?.[index]);
    return { text: riddle, tone: 'warning', spoken: `${played}. ${riddle}` };
  }

  private reveal(): void {
    const { step } = this;
    if (!step || !this.isRiddle) return;
    this.answers.set(step.index, step.better[0]);
    this.sayStep(step);
  }

  private explain(move: Move, preface?: string): void {
    const { step, tutor } = this;
    if (!step) return;
    const isJudged = step.better.length > 0;
    tutor.ask('explain', [step.meadow, move], ({ steps, idea }: Explanation) => {
      const verdict = !isJudged ? 'played' : step.better.includes(move) ? 'better' : 'wrong';
      const exits = [
        tutor.closeTool(preface === undefined || !this.isRiddle ? LABELS.close : LABELS.tryAgain),
      ];
      const moral = isJudged && idea ? lessonOn(this.app, step.meadow, idea) : undefined;
      const onClose = (): void => this.sayStep(step);
      tutor.actOut({ from: step.meadow, steps, verdict, preface, moral, exits, onClose });
    });
  }

  private marking(): Marking {
    const { step, answer } = this;
    if (!step?.played) return { cells: whyItEnded(this.session.meadow).cells };
    if (step.better.length === 0) return { played: step.played };
    return { wrong: step.played, better: answer ? firstOf(answer, step.better) : [] };
  }

  private strip(): Strip {
    const { step } = this;
    const goal = aimIn(this.session.match, step?.meadow ?? this.session.meadow);
    if (!step) return { title: TEACHES.lookingBack, goal, moves: [], at: 0, goTo: () => undefined };
    const { review, index, number, count } = step;
    const moves = review.moves.map(({ move, side }, at) => ({
      move,
      side,
      isMistake: isBlunder(review, at),
    }));
    return {
      title: moveTitle(number, count),
      goal,
      moves: moves.slice(index - number),
      at: number,
      goTo: (at) => this.stepBy(at - number),
    };
  }
}

function firstOf(first: Move, moves: readonly Move[]): Move[] {
  return [...new Set([first, ...moves])];
}
