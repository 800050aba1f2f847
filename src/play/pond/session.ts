import { type Cardinal, type Cell, isCardinal } from '../../logic/grid.ts';
import { act, type MatchEvent, type MatchState, type Move, stateOf } from '../../logic/pond/match.ts';
import { hopAlong, type Pond } from '../../logic/pond/pond.ts';
import { hopTo } from '../../logic/pond/rules.ts';
import { isOnLastRetry, report } from '../../logic/pond/run.ts';
import { type PondData, previewOf } from '../../logic/pond/saved.ts';
import type { PondHint } from '../../logic/pond/search/hints.ts';
import type { KeptGame } from '../../logic/progress/progress.ts';
import { say, sentences } from '../../logic/say.ts';
import type { Place } from '../app.ts';
import type { Action, Question } from '../message.ts';
import { PACE } from '../pace.ts';
import { Session } from '../session.ts';
import { Commentary } from './commentary.ts';
import { Hints } from './hints.ts';
import { Pencil } from './pencil.ts';
import { prepareAhead } from './prepare.ts';
import type { PondSessionEvent, Pupil } from './pupil.ts';
import type { PondResults } from './results.ts';
import { type Heading, type Way, wayOf } from './ways.ts';

/** Keys still on their way when the frog gets stuck must not hurry the pond away. A pause this long ends them. */
const OVERRUN_MS = 400;
/** One hop along the wake. */
const WAKE_MS = 130;

/** A game of Lily Pond. Its state moves on at once, and an input acts only on the pond in view. */
export class PondSession extends Session<PondData, PondSessionEvent> implements Pupil {
  state = stateOf(this.data.match);
  /** The attempt that got stuck, until the next hop. */
  loss = lossBefore(this.state);
  readonly commentary: Commentary = new Commentary(this);
  readonly hints: Hints = new Hints(this);
  readonly pencil: Pencil = new Pencil(this);
  /** While ending: the attempt as it finished, and when the last key came. */
  private ending: { readonly pond: Pond; readonly at: number } | null = null;

  get way(): Way {
    return wayOf(this.data.match);
  }

  get heading(): Heading | undefined {
    return this.way.heading?.(this.data.match);
  }

  get results(): PondResults {
    return this.way.results(this, this.data.match);
  }

  override get home(): Place | KeptGame {
    const { app, data } = this;
    const parent = app.game(data.designId ?? data.rushId ?? '');
    return parent || (this.way.home ?? (app.lastPlace === 'journey' ? 'journey' : 'menu'));
  }

  get pondInView(): Pond {
    return this.hints.ghost.scene?.pond ?? this.ending?.pond ?? this.state.pond;
  }

  /** A cleared pond keeps its own count, though the next has already begun. */
  get retries(): number {
    return Math.max(this.state.pond.retries, this.pondInView.retries);
  }

  /** Whether any help now would cost a star. */
  get isStarAtStake(): boolean {
    const { match, hintsUsed } = this.state;
    return hintsUsed === 0 && Boolean(this.way.hasStarToWin?.(match, this.app.progress.records));
  }

  get canRestart(): boolean {
    return this.phase !== 'ending' && this.state.pond.trail.length > 1;
  }

  /** The last try from the frog onward. It is gone once the frog has left it, so it is never an undo. */
  get wake(): readonly Cell[] {
    const { pond, lastAttempt } = this.state;
    const isOnIt =
      ['playing', 'waiting'].includes(this.phase) &&
      pond.trail.every((cell, at) => cell === lastAttempt?.[at]);
    return (isOnIt && lastAttempt?.slice(pond.trail.length - 1)) || [];
  }

  /** The pads that the frog can be sent to, each with the hop that landed there. One in reach is only ever a hop. */
  get wakeStops(): ReadonlyMap<Cell, number> {
    const { wake } = this;
    const { pond } = this.state;
    if (!this.way.hasWake || this.pencil.isHeld || wake.length < 2) return new Map();
    const isLost = hopAlong(pond, wake.slice(1)).status === 'lost';
    const isStop = (cell: Cell, at: number): boolean =>
      at > 0 &&
      wake.indexOf(cell) === at &&
      (at === 1 || !hopTo(pond, cell).ok) &&
      (at < wake.length - 1 || !isLost);
    return new Map(
      wake.flatMap((cell, at) => (isStop(cell, at) ? [[cell, pond.trail.length - 1 + at]] : [])),
    );
  }

  hop(direction: Cardinal): void {
    if (!this.pencil.isHeld && !this.isOverrun() && this.isLive()) this.move(direction);
  }

  /** A pad in reach is a hop. One further along the wake sends the frog there. */
  press(cell: Cell, isNearMiss = false): void {
    if (this.isOverrun() || !this.isLive()) return;
    const { pond } = this.state;
    const hop = hopTo(pond, cell);
    const along = this.way.hasWake && cell !== pond.frog ? this.wake.indexOf(cell) : -1;
    if (this.pencil.isHeld) this.pencil.touch(cell);
    else if (!hop.ok && along < 0) this.refuse(hop.reason);
    else if (isNearMiss) this.refuse(say('pond.no.nearMiss'));
    else if (hop.ok) this.move(hop.direction);
    else this.travel(this.wake.slice(1, along + 1), WAKE_MS);
  }

  askForHint(): void {
    this.hints.ask();
  }

  refuseUndo(): void {
    if (this.phase === 'looking-back') this.returnToPlay();
    if (this.phase === 'playing') this.refuse(say('pond.no.undo'));
  }

  restart(): void {
    const { goal } = this.way;
    if (this.phase === 'waiting') this.halt();
    if (this.phase !== 'playing' && !this.canRestart) this.isLive();
    else if (!goal || !this.canRestart || !isOnLastRetry(this.state.pond)) this.move('R');
    else
      this.confirm('R', {
        title: say('pond.run.giveUpTitle'),
        text: say('pond.run.giveUp', goal),
        yes: say('pond.run.giveUpYes'),
      });
  }

  endRun(): void {
    const { goal } = this.way;
    if (!goal || this.game.preview.isOver) return;
    if (this.phase === 'waiting') this.halt();
    const { cleared, won } = report(this.state.pond);
    const text = sentences(
      say('pond.run.soFar', { cleared }),
      won ? say('pond.run.alreadyWon') : say('pond.run.terms', goal),
    );
    this.confirm('X', { title: say('pond.run.endTitle'), text, yes: say('pond.run.endYes') });
  }

  override back(): void {
    if (this.phase === 'looking-back' || this.phase === 'waiting') this.isLive();
    else if (this.phase === 'playing' && this.pencil.isHeld) this.pencil.toggle();
    else super.back();
  }

  show(event: PondSessionEvent, note = this.note): void {
    this.say(note, event);
  }

  override wait(delay: number, work: () => void): void {
    super.wait(delay, work);
  }

  /** Whatever was being waited for is dropped, so nothing can cancel this but the player. */
  findHint(pond: Pond, onFound: (hint: PondHint) => void): void {
    this.stopWaiting();
    this.say({ ...this.note, isBusy: true, spoken: null });
    this.ask('findHint', [pond], (found) => (found.ok ? onFound(found.hint) : this.refuse(found.reason)));
  }

  /** Leaves a cleared or lost pond in view for a while. */
  protected holdEnding(): void {
    this.wait(PACE.finale, () => this.returnToPlay());
  }

  protected load(): void {
    this.state = stateOf(this.data.match);
    this.loss = lossBefore(this.state);
    this.hints.startAfresh();
    this.pencil.lift();
  }

  protected resume(): void {
    const isAnnounced = this.phase === 'ending';
    this.phase = 'playing';
    this.ending = null;
    this.hints.putAway();
    this.note = this.commentary.opening(isAnnounced);
    prepareAhead(this.app.environment.worker, this.state);
  }

  /** An input aimed at an ending, a past position or a frog on its way only brings the live pond into view. */
  isLive(): boolean {
    if (this.phase === 'playing' || this.phase === 'results') return this.phase === 'playing';
    if (this.phase === 'waiting') this.halt();
    else this.returnToPlay();
    return false;
  }

  /** Whether this hop is one of those still on their way when the frog got stuck. */
  private isOverrun(): boolean {
    const { ending } = this;
    const now = this.app.environment.clock.now();
    if (this.phase !== 'ending' || !this.loss || !ending || now - ending.at >= OVERRUN_MS) return false;
    this.ending = { ...ending, at: now };
    return true;
  }

  protected move(move: Move): void {
    const outcome = act(this.state, move);
    if (!outcome.ok) {
      this.refuse(outcome.reason, isCardinal(move) ? move : undefined);
      return;
    }
    const { state, events } = outcome;
    if (!this.commit(this.keptAfter(state, events), state)) return;
    const ending = events.find((event) => event.type === 'cleared' || event.type === 'lost');
    this.stopWaiting();
    this.hints.startAfresh();
    this.pencil.lift();
    this.loss = ending?.type === 'lost' ? ending.pond : null;
    this.ending = ending ? { pond: ending.pond, at: this.app.environment.clock.now() } : null;
    this.phase = ending || this.game.preview.isOver ? 'ending' : 'playing';
    if (move === 'X') {
      this.showResults();
      return;
    }
    if (ending) this.holdEnding();
    this.say(this.commentary.after(events), { type: 'moved', events });
  }

  /** False once the session has closed. */
  commit(changes: Partial<PondData>, state = this.state): boolean {
    const hasMovedOn = state.history.length > this.state.history.length || state.pond.status === 'ended';
    const reward =
      hasMovedOn && state.history.length > 0 ? this.way.reward?.(state.match, state, this) : undefined;
    const data = { ...this.data, ...reward?.feats, ...changes, match: state.match };
    if (this.isClosed) return false;
    this.state = state;
    return this.save(data, previewOf(state), reward?.earned);
  }

  /** A warning lasts for its attempt and the loss that ends it, and mistakes and pencil marks for the pond. A hop puts the pencil away. */
  private keptAfter({ pond }: MatchState, events: readonly MatchEvent[]): Partial<PondData> {
    const { isDoomed, mistakes, sketch, isPencilHeld } = this.data;
    const has = (...types: MatchEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
    const isSameAttempt = this.state.pond.trail.length > 1 && (pond.trail.length > 1 || has('lost'));
    return {
      isDoomed: isSameAttempt ? isDoomed : undefined,
      mistakes: has('cleared', 'ended') ? undefined : mistakes,
      sketch: has('cleared', 'ended') ? undefined : sketch,
      isPencilHeld: has('restarted') ? isPencilHeld : undefined,
    };
  }

  protected returnToPlay(): void {
    if (this.game.preview.isOver) {
      this.showResults();
      return;
    }
    this.stopWaiting();
    this.resume();
    this.tell({ type: 'jumped' });
  }

  /** It first cuts any ending short, which would otherwise sweep the reason away. */
  refuse(reason: string, direction?: Cardinal): void {
    if (this.phase === 'ending') this.returnToPlay();
    this.say(this.commentary.withOffer({ text: reason, tone: 'warning' }), { type: 'refused', direction });
  }

  private confirm(move: Move, words: Pick<Question, 'title' | 'text' | 'yes'>): void {
    this.tell({
      type: 'asked',
      question: { ...words, no: say('pond.run.keepOn'), onYes: () => this.move(move) },
    });
  }

  /**
   * A real hop at a time, until any input stops it. The player has seen the last try get stuck, so refusing to repeat
   * it gives nothing away.
   */
  travel(cells: readonly Cell[], pace: number, onArrival?: () => void): void {
    const end = hopAlong(this.state.pond, cells);
    const goOn = ([cell, ...rest]: readonly Cell[]): void => {
      const hop = hopTo(this.state.pond, cell);
      if (hop.ok) this.move(hop.direction);
      if (this.phase !== 'playing') return;
      if (rest.length > 0) {
        this.phase = 'waiting';
        this.wait(pace, () => goOn(rest));
      } else onArrival?.();
    };
    if (end.status === 'lost' && `${end.trail}` === `${this.state.lastAttempt}`)
      this.refuse(say('pond.no.sameLoss'));
    else if (cells.length > 0) goOn(cells);
    else onArrival?.();
  }

  private halt(): void {
    this.stopWaiting();
    this.phase = 'playing';
    this.say(this.commentary.withOffer({ text: say('pond.stopped'), tone: 'warning' }));
  }

  /** Puts the live pond aside. The button leads back to it, or to a new try from just before a `mistake`. */
  lookBack(mistake?: Pond): Action {
    this.stopWaiting();
    this.phase = 'looking-back';
    if (!mistake) return { label: say('kit.back'), run: () => this.back() };
    const cells = this.way.hasWake ? mistake.trail.slice(1) : [];
    const run = (): void => {
      this.restart();
      if (cells.length > 0 && this.state.pond.trail.length === 1) this.travel(cells, WAKE_MS);
    };
    return { label: say(cells.length > 0 ? 'pond.why.tryHere' : 'common.tryAgain'), run };
  }
}

/** The attempt that got stuck, if the frog has not hopped since. */
function lossBefore({ pond, lastAttempt }: MatchState): Pond | null {
  const attempt = lastAttempt && pond.trail.length === 1 && hopAlong(pond, lastAttempt.slice(1));
  return attempt && attempt.status === 'lost' && lastAttempt.length > 1 ? attempt : null;
}
