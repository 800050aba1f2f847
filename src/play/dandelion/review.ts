import { windName } from '../../logic/dandelion/compass.ts';
import type { Explanation } from '../../logic/dandelion/ideas/explain.ts';
import { givenMoves, type Match, meadowOf, sideInHand } from '../../logic/dandelion/match.ts';
import type { Meadow, Move } from '../../logic/dandelion/meadow.ts';
import { lastCells, whyItEnded } from '../../logic/dandelion/narration.ts';
import type { Review } from '../../logic/dandelion/review.ts';
import { isBlunder, noteOn, openingOf } from '../../logic/dandelion/review-notes.ts';
import { play } from '../../logic/dandelion/rules.ts';
import type { MatchData } from '../../logic/dandelion/saved.ts';
import { isDirection } from '../../logic/grid.ts';
import type { KeptGame } from '../../logic/progress/progress.ts';
import { listOf, say, sentences } from '../../logic/say.ts';
import { Activity } from '../activity.ts';
import type { App } from '../app.ts';
import type { Message } from '../message.ts';
import { type BoardEvent, type Display, type Marking, type Strip, tool, winAndLose } from './display.ts';
import { Ghost } from './ghost.ts';
import { lessonOn } from './school.ts';
import { castOf, seriesOf } from './seats.ts';

/** The review of a finished game. At a mistake, the player may look for a better move before being told. */
export class LookBack extends Activity<BoardEvent> {
  /** The move on show, by its place in the match. One past the last is the final board. */
  index: number;
  /** The board before that move. */
  private meadow: Meadow;
  /** Null until the worker has judged the game. */
  private review: Review | null = null;
  /** The cells and winds that a mistake's reason speaks of. */
  private reason: Explanation | null = null;
  /** The mistakes whose answer is out, with the better move to show. */
  private readonly answers = new Map<number, Move>();
  private readonly ghost = new Ghost(this.app.environment.clock, this.say.bind(this));

  constructor(
    app: App,
    private readonly game: KeptGame<MatchData>,
    private readonly onLeave: () => void,
    index?: number,
  ) {
    super(app);
    this.index = this.match.moves.length;
    this.meadow = meadowOf(this.match);
    this.note = { text: say('review.working'), isBusy: true };
    app.bookmark.note('review-move', index ?? '');
    this.ask('reviewGame', [this.match], (review) => {
      const opening = openingOf(review);
      const at = index ?? opening.index;
      this.review = review;
      this.show(at, at === opening.index ? opening.preface : '');
    });
  }

  get display(): Display {
    const { match, meadow, played, answer, isRiddle } = this;
    return this.ghost.over({
      meadow,
      tense: 'past',
      tag: say('review.past'),
      awaits: isRiddle ? 'player' : 'nobody',
      isRiddle: true,
      cast: castOf(match),
      heading: this.strip(),
      aims: winAndLose(match.setup, sideInHand(match, meadow)).slice(0, 1),
      marking: this.marking(),
      tools: [
        tool('games.results', 'close', this.onLeave),
        tool('meadow.playOn', 'play', () => this.playOn(), { isSpent: !this.review }),
        tool('meadow.why', 'why', () => played && this.explain(played), { isSpent: !played }),
        answer
          ? tool('review.whyBetter', 'hint', () => this.explain(answer))
          : tool('review.answer', 'hint', () => this.reveal(), { isSpent: !isRiddle }),
      ],
    });
  }

  /** A try at a better move. */
  move(move: Move): void {
    if (!this.review || this.ghost.takesPress()) return;
    const [better, outcome] = [this.betterAt(this.index), play(this.meadow, move)];
    if (better.length === 0) this.say({ text: say('review.onlyLooking') });
    else if (!outcome.ok) this.say({ text: outcome.reason, tone: 'warning' }, { type: 'refused', move });
    else if (!better.includes(move)) this.explain(move, say('meadow.notThat'));
    else {
      this.answers.set(this.index, move);
      this.explain(move, say('review.found'));
    }
  }

  stepBy(moves: number): void {
    if (this.review) this.show(this.index + moves);
  }

  /** A new game from here, with the player to move. From the end, it goes back to the move that lost. */
  playOn(): void {
    const { match, index, review } = this;
    if (!review) return;
    const { data } = this.game;
    const own = [...match.moves.keys()].filter(
      (at) => at >= givenMoves(match) && (!match.computer || review.moves[at].side === match.side),
    );
    const mistake = this.played ? undefined : own.findLast((at) => isBlunder(review, at));
    const at = mistake ?? own.findLast((at) => at <= index) ?? own[0] ?? 0;
    this.app.start({
      kind: 'dandelion',
      match: { ...match, moves: match.moves.slice(0, at), tally: seriesOf(data) },
      fork: { at, better: this.betterAt(at) },
      isAided: true,
      stop: data.stop,
    });
  }

  back(): void {
    if (!this.ghost.close()) this.onLeave();
  }

  override close(): void {
    super.close();
    this.app.bookmark.note('review-move', '');
  }

  private get match(): Match {
    return this.game.data.match;
  }

  private get played(): Move | undefined {
    return this.match.moves[this.index];
  }

  private get answer(): Move | undefined {
    return this.answers.get(this.index);
  }

  private get isRiddle(): boolean {
    return this.betterAt(this.index).length > 0 && !this.answer;
  }

  /** What would have won, if the move played gave a win away. The one that the player found comes first. */
  private betterAt(index: number): readonly Move[] {
    const { review } = this;
    const better =
      (review?.moves[index] && isBlunder(review, index) && review.moves[index].winningMoves) || [];
    const answer = this.answers.get(index);
    return answer ? [...new Set([answer, ...better])] : better;
  }

  private show(wanted: number, preface = ''): void {
    const { match } = this;
    this.stopWaiting();
    this.ghost.forget();
    this.index = Math.min(Math.max(wanted, givenMoves(match)), match.moves.length);
    this.meadow = meadowOf(match, this.index);
    this.reason = null;
    this.app.bookmark.note('review-move', this.index);
    this.sayStep(preface);
    if (!this.review?.reasons?.[this.index]) return;
    this.ask('explain', [this.meadow, match.moves[this.index]], (reason) => {
      this.reason = reason;
      this.tell({ type: 'changed' });
    });
  }

  private sayStep(preface = ''): void {
    const note = this.noteOnStep();
    const spoken = sentences(`${this.strip().title}.`, preface, note.spoken ?? note.text);
    this.say({ ...note, text: sentences(preface, note.text), spoken });
  }

  private noteOnStep(): Message {
    const { review, index, meadow, played } = this;
    if (!review || !played) return { text: whyItEnded(meadow) };
    const [text, better] = [noteOn(review, index), this.betterAt(index)];
    if (better.length === 0) return { text };
    if (this.answer) {
      const winds = listOf(better.filter(isDirection).map(windName), 'or');
      const shown = winds
        ? say('review.betterWinds', { winds })
        : say('review.betterCells', { count: better.length });
      return { text: shown, tone: 'hint', spoken: text };
    }
    const { turningPoint, reasons } = review;
    const isDecisive = turningPoint.kind === 'found' && turningPoint.index === index;
    // It names the side, since the winner reviews the loser's mistakes too.
    const deed = say(isDecisive ? 'review.lostHere' : 'review.slippedHere', { side: meadow.turn });
    const riddle = sentences(deed, reasons?.[index], say('review.findBetter'));
    return { text: riddle, tone: 'warning', spoken: `${played}. ${riddle}` };
  }

  private reveal(): void {
    if (!this.isRiddle) return;
    this.stopWaiting();
    this.answers.set(this.index, this.betterAt(this.index)[0]);
    this.sayStep();
  }

  private explain(move: Move, preface?: string): void {
    const { app, ghost, index, meadow: from } = this;
    const better = this.betterAt(index);
    const verdict = better.length === 0 ? 'played' : better.includes(move) ? 'better' : 'wrong';
    this.stopWaiting();
    this.ask('explain', [from, move], ({ steps, idea }) => {
      const exits = [ghost.closeTool(preface && this.isRiddle ? 'meadow.tryAgain' : 'kit.close')];
      const here = { game: this.game.id, move: index };
      const moral = verdict !== 'played' && idea ? lessonOn(app, from, idea, here) : undefined;
      ghost.actOut({ from, steps, verdict, preface, moral, exits, onClose: () => this.sayStep() });
    });
    this.say({ text: say('review.explaining'), isBusy: true, spoken: null });
  }

  private marking(): Marking {
    const { played, reason } = this;
    if (!played) return { cells: lastCells(this.meadow) };
    if (this.isRiddle) return { wrong: played, cells: reason?.cells, winds: reason?.winds };
    return this.answer ? { wrong: played, better: this.betterAt(this.index) } : { played };
  }

  private strip(): Strip {
    const { review } = this;
    const first = givenMoves(this.match);
    const [at, count] = [this.index - first, this.match.moves.length - first];
    const moves = review?.moves.map(({ move, side }, index) => ({
      move,
      side,
      isMistake: isBlunder(review, index),
    }));
    return {
      title: at < count ? say('review.move', { number: at + 1, count }) : say('review.end'),
      moves: moves?.slice(first) ?? [],
      at: review ? at : 0,
      goTo: (to) => this.stepBy(to - at),
    };
  }
}
