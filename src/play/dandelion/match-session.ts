import type { EarlyEnd } from '../../logic/dandelion/ideas/early-end.ts';
import { isComputersTurn, type Match, meadowOf, restarted, undone } from '../../logic/dandelion/match.ts';
import type { Meadow, Move } from '../../logic/dandelion/meadow.ts';
import { narrate } from '../../logic/dandelion/narration.ts';
import { after, type MeadowEvent, play } from '../../logic/dandelion/rules.ts';
import type { MatchData } from '../../logic/dandelion/saved.ts';
import { previewOfMatch } from '../../logic/dandelion/saved.ts';
import type { KeptGame } from '../../logic/progress/progress.ts';
import type { App, Place } from '../app.ts';
import { type Results, sentences } from '../message.ts';
import { PACE } from '../pace.ts';
import { Session } from '../session.ts';
import { beforeLastMove, isWorthOffering, isWrong, judgementOf, mayEndEarly, refutation } from './coach.ts';
import { Commentary } from './commentary.ts';
import { earnedBy } from './earnings.ts';
import { LookBack } from './look-back.ts';
import { matchDisplay } from './match-display.ts';
import { sureTool } from './sure.ts';
import type { Display, Table, TableEvent } from './table.ts';
import { LABELS } from './teaching-wording.ts';
import { Tutor } from './tutor.ts';
import { matchVerdict } from './verdict.ts';
import { notYourTurn, SAYS } from './wording.ts';

/** A game of Dandelion vs Wind: its moves, and the computer's replies. */
export class MatchSession extends Session<MatchData, TableEvent> implements Table {
  meadow: Meadow;
  /** Only while looking back. */
  lookBack: LookBack | null = null;
  /** Why the game is as good as over, while finishing it is on offer. */
  foregone: EarlyEnd | null = null;
  readonly tutor = new Tutor(this.app.environment, {
    say: (note, event) => this.say(note, event),
    move: (move) => this.move(move),
  });
  private readonly commentary: Commentary;
  /** The computer's move, held back until the last one has been seen. */
  private reply: Move | null = null;

  constructor(app: App, game: KeptGame<MatchData>) {
    super(app, game);
    this.meadow = meadowOf(game.data.match);
    this.commentary = new Commentary(this, () => this.say(this.commentary.after('')));
  }

  get match(): Match {
    return this.data.match;
  }

  get results(): Results {
    return matchVerdict(this);
  }

  override get home(): Place {
    const id = this.match.puzzle?.id;
    const isFromSchool = typeof id === 'number' || (id && this.app.lastPlace === 'school');
    return this.data.stop || isFromSchool ? 'school' : 'menu';
  }

  get canUndo(): boolean {
    return !this.meadow.winner && (this.data.beforeRestart ?? undone(this.match)) !== null;
  }

  get canRestart(): boolean {
    return !this.meadow.winner && undone(this.match) !== null;
  }

  /** The moves that a review found for this position. */
  get better(): readonly Move[] {
    const { fork } = this.data;
    return fork?.at === this.match.moves.length ? fork.better : [];
  }

  get display(): Display {
    const hint = this.tutor.hintTool(() => this.askForHint(), this.phase !== 'playing');
    return this.tutor.over(
      matchDisplay(this, [hint, sureTool(this.app, this.meadow, (note) => this.say(note))]),
    );
  }

  /** The last move, if a code brought it, so that it can be shown being made. */
  get arrival(): { readonly before: Meadow; readonly events: readonly MeadowEvent[] } | null {
    const { moves } = this.match;
    if (moves.length === 0 || this.data.arrivedAt !== moves.length || this.game.isSeen) return null;
    const before = beforeLastMove(this.match);
    const outcome = play(before, moves[moves.length - 1]);
    return outcome.ok ? { before, events: outcome.events } : null;
  }

  override begin(): void {
    if (this.arrival) this.resume();
    else super.begin();
  }

  move(move: Move): void {
    if (!this.tutor.takesPress() && this.mayMove()) this.apply(move, 'player');
  }

  undo(): void {
    const { beforeRestart } = this.data;
    if (beforeRestart) this.rewind(beforeRestart, SAYS.restartUndone);
    else this.rewind(undone(this.match)?.moves, SAYS.undone);
  }

  restart(): void {
    const { match } = this;
    this.rewind(this.canRestart ? restarted(match).moves : undefined, SAYS.restarted, match.moves);
  }

  askForHint(): void {
    if (this.tutor.isActing || !this.mayMove()) return;
    if (this.data.isAided || this.save({ ...this.data, isAided: true }, this.game.preview))
      this.tutor.hint(this.meadow);
  }

  override review(index?: number): void {
    if (!this.meadow.winner) return;
    this.showResults();
    this.stopWaiting();
    this.phase = 'looking-back';
    this.lookBack = new LookBack(this, () => this.showResults(), index);
    this.tell({ type: 'changed' });
  }

  override back(): void {
    if (this.lookBack) this.lookBack.back();
    else if (!this.tutor.close()) super.back();
  }

  protected override stopWaiting(): void {
    super.stopWaiting();
    this.tutor.forget();
    this.lookBack?.close();
    this.lookBack = this.foregone = this.reply = null;
  }

  protected load(): void {
    this.meadow = meadowOf(this.match);
    this.commentary.judgement = null;
  }

  protected resume(isFollowing = false): void {
    const events = this.arrival?.events ?? [];
    // The long pause leaves the computer's move to any other tab that is already waiting to play it.
    this.proceed(isFollowing ? 2 * PACE.gust : events.length > 0 ? PACE.gust : PACE.planting);
    this.note = this.commentary.opening(narrate(events, this.meadow));
  }

  /** An input out of turn cuts a pause short. It is not played, as it was aimed at the board before the reply. */
  private mayMove(): boolean {
    if (this.phase === 'ending') this.showResults();
    else if (this.phase !== 'waiting') return this.phase === 'playing';
    else if (this.reply) this.apply(this.reply, 'computer');
    else this.refuse(notYourTurn(this.meadow.turn));
    return false;
  }

  private refuse(reason: string, move?: Move): void {
    this.say(this.commentary.refusal(reason), { type: 'refused', move });
  }

  private apply(move: Move, by: 'player' | 'computer'): void {
    const outcome = play(this.meadow, move);
    if (!outcome.ok) {
      this.refuse(outcome.reason, move);
      return;
    }
    const { state, events } = outcome;
    if (!this.commit(state, by === 'computer' ? this.data.beforeRestart : undefined)) return;
    if (by === 'player') {
      this.commentary.tutorial?.advance();
      this.commentary.judgement = null;
    }
    this.proceed(events[0].type === 'blew' ? PACE.gust : PACE.planting);
    this.say(this.commentary.after(narrate(events, state)));
  }

  /** A finished game stands: it is never taken back. */
  private rewind(moves: readonly Move[] | undefined, said: string, beforeRestart?: readonly Move[]): void {
    if (this.meadow.winner) {
      this.mayMove();
      return;
    }
    if (!moves) {
      this.refuse(SAYS.nothingToUndo);
      return;
    }
    if (!this.commit(meadowOf({ ...this.match, moves }), beforeRestart)) return;
    this.commentary.judgement = null;
    this.proceed(PACE.planting);
    this.say(this.commentary.after(said), { type: 'jumped' });
  }

  private commit(meadow: Meadow, beforeRestart?: readonly Move[]): boolean {
    const match = { ...this.match, moves: meadow.moves };
    const { fork } = this.data;
    // Before the fork the game may go another way, where its marks would be wrong.
    const marked = fork && match.moves.length < fork.at ? { at: 0, better: [] } : fork;
    const data = { ...this.data, match, beforeRestart, fork: marked };
    if (!this.save(data, previewOfMatch(match, meadow), earnedBy(this.game, meadow))) return false;
    this.meadow = meadow;
    return true;
  }

  /** Enters the phase that the position calls for. `pause` lets the last move be seen first. */
  private proceed(pause: number): void {
    const { match, meadow } = this;
    this.stopWaiting();
    this.phase = meadow.winner ? 'ending' : isComputersTurn(match, meadow) ? 'waiting' : 'playing';
    if (this.phase === 'ending') this.wait(pause + PACE.lastLook, () => this.showResults());
    if (this.phase === 'playing' && mayEndEarly(match))
      this.ask('foregoneEnd', [meadow], (end) => this.offer(end));
    if (this.phase !== 'waiting') return;
    const due = this.app.environment.clock.now() + pause;
    if (match.puzzle) this.judge(due);
    else this.fetchReply(due);
  }

  /** Offers to play out a game that is plainly over. */
  private offer(end: EarlyEnd | null): void {
    if (!end || !isWorthOffering(end, this.match) || this.tutor.hasHinted) return;
    const { meadow, note } = this;
    const run = (): void => {
      if (meadow !== this.meadow || !this.commit(after(meadow, end.line))) return;
      this.proceed(PACE.gust);
      this.say({ text: end.text });
    };
    const spoken = sentences(note.spoken, end.text);
    this.foregone = end;
    this.say({ text: end.text, tone: 'hint', action: { label: LABELS.finish, run }, spoken });
  }

  private judge(due: number): void {
    const { match, commentary } = this;
    this.ask('explain', [beforeLastMove(match), match.moves[match.moves.length - 1]], (explanation) => {
      const goOn = (): void => {
        commentary.judgement = judgementOf(this, explanation);
        this.fetchReply(due);
        if (commentary.judgement) this.say(commentary.judgement);
      };
      if (isWrong(explanation)) this.tutor.actOut(refutation(this, explanation, goOn));
      else goOn();
    });
  }

  private fetchReply(due: number): void {
    const { meadow, match, commentary } = this;
    this.ask('chooseMove', [meadow, match.computer ?? 'easy', match.seed], (move) => {
      // A reply that ends the game would sweep the judgement away unread.
      const reading = commentary.judgement && after(meadow, [move]).winner ? PACE.reading : 0;
      this.reply = move;
      this.wait(due + reading - this.app.environment.clock.now(), () => this.apply(move, 'computer'));
    });
  }
}
