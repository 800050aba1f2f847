import type { EarlyEnd } from '../../logic/dandelion/ideas/early-end.ts';
import { isComputersTurn, type Match, meadowOf, restarted, undone } from '../../logic/dandelion/match.ts';
import type { Meadow, Move } from '../../logic/dandelion/meadow.ts';
import { lastCells, narrate } from '../../logic/dandelion/narration.ts';
import { after, type MeadowEvent, play } from '../../logic/dandelion/rules.ts';
import { type MatchData, previewOfMatch } from '../../logic/dandelion/saved.ts';
import type { Records } from '../../logic/progress/progress.ts';
import { type PlainKey, say, sentences } from '../../logic/say.ts';
import type { Place } from '../app.ts';
import type { NextStep, Results } from '../message.ts';
import { PACE } from '../pace.ts';
import { Session } from '../session.ts';
import { Commentary } from './commentary.ts';
import { type BoardEvent, type Display, type Heading, sureTool, tool } from './display.ts';
import { Ghost } from './ghost.ts';
import { Hints } from './hints.ts';
import { LookBack } from './review.ts';
import { awaitsSending, castOf } from './seats.ts';
import { effortCost, hasHadHelp, wayOf } from './ways.ts';

/** A game of Dandelion vs Wind: its moves, and the computer's replies. */
export class DandelionSession extends Session<MatchData, BoardEvent> {
  readonly way = wayOf(this.data);
  meadow = meadowOf(this.match);
  /** Only while looking back. */
  lookBack: LookBack | null = null;
  readonly ghost = new Ghost(this.app.environment.clock, this.say.bind(this));
  private readonly hints = new Hints(this.ghost, {
    ask: this.ask.bind(this),
    say: this.say.bind(this),
    move: this.move.bind(this),
  });
  private readonly commentary: Commentary = new Commentary(this, () => this.say(this.commentary.after('')));
  /** Why the game is as good as over, while finishing it is on offer. */
  private earlyEnd: EarlyEnd | null = null;
  /** The computer's move, held back until the last one has been seen. */
  private reply: Move | null = null;

  get match(): Match {
    return this.data.match;
  }

  get results(): Results {
    const results = this.way.results(this);
    const send: NextStep = { label: say('versus.send'), purpose: 'onward', run: () => this.send() };
    return this.isToSend ? { ...results, steps: [send, ...results.steps.slice(0, 2)] } : results;
  }

  override get home(): Place {
    return this.way.home;
  }

  get canUndo(): boolean {
    return !this.meadow.winner && (this.data.beforeRestart ?? undone(this.match)) !== null;
  }

  get canRestart(): boolean {
    return !this.meadow.winner && undone(this.match) !== null;
  }

  get isToSend(): boolean {
    return this.way.isPostal && awaitsSending(this.data);
  }

  /** The moves that a review found for this position. */
  get better(): readonly Move[] {
    const { fork } = this.data;
    return fork?.at === this.match.moves.length ? fork.better : [];
  }

  /** The last move, if a code brought it, so that it can be shown being made. */
  get arrival(): { readonly before: Meadow; readonly events: readonly MeadowEvent[] } | null {
    const { moves } = this.match;
    if (moves.length === 0 || this.data.arrivedAt !== moves.length || this.game.isSeen) return null;
    const before = meadowOf(this.match, moves.length - 1);
    const outcome = play(before, moves[moves.length - 1]);
    return outcome.ok ? { before, events: outcome.events } : null;
  }

  get display(): Display {
    const { app, way, meadow, phase, hints, earlyEnd, better } = this;
    const marking = meadow.winner ? { cells: lastCells(meadow) } : { ...earlyEnd, better };
    return this.ghost.over({
      meadow,
      tense: 'live',
      awaits: phase === 'playing' ? 'player' : phase === 'waiting' ? 'computer' : 'nobody',
      isRiddle: way.puzzle !== undefined,
      cast: castOf(this.match),
      heading: this.heading(),
      aims: way.aims(this),
      marking: hints.marking ?? marking,
      showsSure: app.progress.settings.sureCells,
      tools: [
        tool('meadow.undo', 'undo', () => this.undo(), { isSpent: !this.canUndo }),
        this.isToSend
          ? tool('versus.send', 'send', () => this.send(), { isPrimary: true })
          : tool('meadow.restart', 'restart', () => this.restart(), { isSpent: !this.canRestart }),
        hints.tool(() => this.askForHint(), phase !== 'playing'),
        sureTool(app),
      ],
    });
  }

  override begin(): void {
    if (this.arrival) this.resume();
    else super.begin();
  }

  move(move: Move): void {
    if (!this.ghost.takesPress() && this.mayMove()) this.apply(move, 'player');
  }

  undo(): void {
    const { beforeRestart } = this.data;
    this.rewind(
      beforeRestart ?? undone(this.match)?.moves,
      beforeRestart ? 'meadow.restartUndone' : 'meadow.undone',
    );
  }

  restart(): void {
    const { match } = this;
    this.rewind(this.canRestart ? restarted(match).moves : undefined, 'meadow.restarted', match.moves);
  }

  askForHint(): void {
    const { hints, way } = this;
    if (this.ghost.isActing || !this.mayMove()) return;
    const cost = hints.isAsked ? {} : effortCost(this.app, way.puzzle, 'hints');
    if (this.save({ ...this.data, isAided: true }, this.game.preview, cost)) hints[way.hints](this.meadow);
  }

  override review(index?: number): void {
    const { app, way, match, meadow } = this;
    if (!meadow.winner || !way.hasReview) return;
    this.showResults();
    this.stopWaiting();
    // The review of a lost puzzle holds its answer.
    if (way.puzzle && meadow.winner !== match.side && !hasHadHelp(app, way.puzzle))
      app.earn(effortCost(app, way.puzzle, 'hints'));
    this.phase = 'looking-back';
    this.lookBack = new LookBack(app, this.game, () => this.showResults(), index);
    this.tell({ type: 'changed' });
  }

  override back(): void {
    if (this.lookBack) this.lookBack.back();
    else if (!this.ghost.close()) super.back();
  }

  protected override stopWaiting(): void {
    super.stopWaiting();
    this.hints.forget();
    this.lookBack?.close();
    this.lookBack = this.earlyEnd = this.reply = null;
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

  private heading(): Heading {
    const { app, way, meadow } = this;
    const side = meadow.winner ?? meadow.turn;
    return {
      side,
      turn: meadow.winner ? say('meadow.over') : say('meadow.turn', way.seat(this.data, side)),
      score: way.score?.(this),
      newGame:
        way.home === 'menu' ? { label: say('versus.newGame'), run: () => app.goTo('versus') } : undefined,
    };
  }

  private send(): void {
    this.app.noteShared(this.game);
    this.tell({ type: 'send' });
  }

  /** An input out of turn cuts a pause short. It is not played, as it was aimed at the board before the reply. */
  private mayMove(): boolean {
    if (this.phase === 'ending') this.showResults();
    else if (this.phase !== 'waiting') return this.phase === 'playing';
    else if (this.reply) this.apply(this.reply, 'computer');
    else this.refuse(say('meadow.wait', { name: this.way.seat(this.data, this.meadow.turn).name }));
    return false;
  }

  private refuse(text: string, move?: Move): void {
    this.say(this.commentary.taught({ text, tone: 'warning' }), { type: 'refused', move });
  }

  private apply(move: Move, by: 'player' | 'computer'): void {
    const outcome = play(this.meadow, move);
    if (!outcome.ok) return void this.refuse(outcome.reason, move);
    const { state, events } = outcome;
    if (!this.commit(state, by === 'player' ? { beforeRestart: undefined } : {})) return;
    if (by === 'player') {
      this.commentary.tutorial.advance();
      this.commentary.judgement = null;
    }
    this.proceed(events[0].type === 'blew' ? PACE.gust : PACE.planting);
    this.say(this.commentary.after(narrate(events, state)));
  }

  /** A finished game stands: it is never taken back. */
  private rewind(moves: readonly Move[] | undefined, said: PlainKey, beforeRestart?: readonly Move[]): void {
    const { app, match } = this;
    if (this.meadow.winner) return void this.mayMove();
    if (!moves) return void this.refuse(say('meadow.nothingToUndo'));
    const cost = moves.length < match.moves.length ? effortCost(app, this.way.puzzle, 'retries') : {};
    if (!this.commit(meadowOf({ ...match, moves }), { beforeRestart }, cost)) return;
    this.commentary.judgement = null;
    this.proceed(PACE.planting);
    this.say(this.commentary.after(say(said)), { type: 'jumped' });
  }

  private commit(meadow: Meadow, changes: Partial<MatchData>, cost?: Partial<Records>): boolean {
    const { app, way } = this;
    const match = { ...this.match, moves: meadow.moves };
    const { fork, isAided } = this.data;
    const data = {
      ...this.data,
      ...changes,
      match,
      isAided: isAided || hasHadHelp(app, way.puzzle) || undefined,
      // Before the fork the game may go another way, where its marks would be wrong.
      fork: fork && match.moves.length < fork.at ? { at: 0, better: [] } : fork,
    };
    const earned = meadow.winner
      ? way.earns({ app, data, match, meadow, countsFor: (day) => this.countsFor(day) })
      : cost;
    if (!this.save(data, previewOfMatch(match, meadow), earned)) return false;
    this.meadow = meadow;
    return true;
  }

  /** Enters the phase that the position calls for. `pause` lets the last move be seen first. */
  private proceed(pause: number): void {
    const { way, match, meadow } = this;
    this.stopWaiting();
    this.phase = meadow.winner ? 'ending' : isComputersTurn(match, meadow) ? 'waiting' : 'playing';
    if (this.phase === 'ending') this.wait(pause + PACE.lastLook, () => this.showResults());
    if (this.phase === 'playing' && way.endsEarly)
      this.ask('earlyEnd', [meadow], (end) => end && this.offer(end));
    if (this.phase !== 'waiting') return;
    const due = this.app.environment.clock.now() + pause;
    if (way.puzzle) this.judge(due);
    else this.fetchReply(due);
  }

  /** Offers to play out a game that is plainly over. Easy may well not follow a plan, so it is held to none. */
  private offer(end: EarlyEnd): void {
    const { match, meadow, note } = this;
    if (this.hints.isAsked || (!end.certain && end.winner !== match.side && match.computer === 'easy'))
      return;
    const run = (): void => {
      const changes = { beforeRestart: undefined, finishedAt: meadow.moves.length };
      if (meadow !== this.meadow || !this.commit(after(meadow, end.line), changes)) return;
      this.proceed(PACE.gust);
      this.say({ text: end.text });
    };
    const spoken = sentences(note.spoken, end.text);
    this.earlyEnd = end;
    this.say({ text: end.text, tone: 'hint', action: { label: say('meadow.finish'), run }, spoken });
  }

  /** A puzzle's wrong move is acted out while Master's reply waits. */
  private judge(due: number): void {
    const { match, commentary, ghost } = this;
    const from = meadowOf(match, match.moves.length - 1);
    this.ask('explain', [from, match.moves[from.moves.length]], ({ wins, foil, text, steps }) => {
      const tryAgain = tool('meadow.tryAgain', 'undo', () => this.undo());
      const isWrong = !wins && foil !== null;
      const onClose = (): void => {
        if (isWrong)
          commentary.judgement = { text: say('school.wrongMove'), tone: 'warning', action: tryAgain };
        else if (from.moves.length === match.puzzle?.opening)
          commentary.judgement = { text: sentences(say('school.rightMove'), text), tone: 'hint' };
        this.fetchReply(due);
        if (commentary.judgement) this.say(commentary.judgement);
      };
      const exits = [ghost.closeTool('meadow.playOn', 'play'), tryAgain];
      if (isWrong)
        ghost.actOut({ from, steps, verdict: 'wrong', preface: say('meadow.notThat'), exits, onClose });
      else onClose();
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
