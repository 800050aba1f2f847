import { type Cardinal, type Cell, isCardinal } from '../../logic/grid.ts';
import { act, type OutingMove, type OutingState, stateOf } from '../../logic/pond/outing.ts';
import type { Pond } from '../../logic/pond/pond.ts';
import { retryCostsWin } from '../../logic/pond/results.ts';
import { hopTo } from '../../logic/pond/rules.ts';
import type { OutingData } from '../../logic/pond/saved.ts';
import { previewOfOuting } from '../../logic/pond/saved.ts';
import type { KeptGame } from '../../logic/progress/progress.ts';
import type { App, Place } from '../app.ts';
import type { Results } from '../message.ts';
import { PACE } from '../pace.ts';
import { Session } from '../session.ts';
import { earnedBy, featsOf, keptAfter, lossBefore } from './attempts.ts';
import { Commentary } from './commentary.ts';
import type { Controls, OutingSessionEvent } from './controls.ts';
import { Hints } from './hints.ts';
import { fetchLayoutsAhead } from './layouts.ts';
import { Follower } from './pencil/follower.ts';
import { Pencil } from './pencil/pencil.ts';
import { outingVerdict } from './verdict.ts';
import { endRunQuestion, GIVE_UP_WIN, SAYS } from './wording.ts';

/** Keys still on their way when the frog gets stuck must not hurry the pond away. A pause this long ends them. */
const OVERRUN_MS = 400;

/** A game of Lily Pond. Its state moves on at once, and an input acts only on the pond in view. */
export class OutingSession extends Session<OutingData, OutingSessionEvent> {
  state: OutingState;
  /** The attempt that got stuck, until the next hop. */
  loss: Pond | null;
  readonly commentary: Commentary;
  readonly hints: Hints;
  readonly pencil: Pencil;
  readonly follower: Follower;
  /** While ending: the attempt as it finished, and when the last key came. */
  private ending: { readonly pond: Pond; readonly at: number } | null = null;

  constructor(app: App, game: KeptGame<OutingData>) {
    super(app, game);
    const controls: Controls = {
      say: this.say.bind(this),
      refuse: this.refuse.bind(this),
      isLive: this.isLive.bind(this),
      move: this.move.bind(this),
      commit: this.commit.bind(this),
      wait: this.wait.bind(this),
      ask: this.ask.bind(this),
      stopWaiting: this.stopWaiting.bind(this),
    };
    this.state = stateOf(game.data.outing);
    this.loss = lossBefore(this.state);
    this.commentary = new Commentary(this, () => this.say(this.commentary.opening()));
    this.hints = new Hints(this, controls);
    this.pencil = new Pencil(this, controls);
    this.follower = new Follower(this, controls);
  }

  get results(): Results {
    return outingVerdict(this);
  }

  override get home(): Place | KeptGame {
    const design = this.app.game(this.data.designId ?? '');
    if (design) return design;
    const { kind } = this.data.outing;
    const isFromMap = kind !== 'run' && this.app.lastPlace === 'journey';
    return isFromMap || kind === 'journey' || kind === 'endless' ? 'journey' : 'menu';
  }

  get pondInView(): Pond {
    return this.hints.ghost.scene?.pond ?? this.ending?.pond ?? this.state.pond;
  }

  /** A cleared pond keeps its own count, though the next has already begun. */
  get retries(): number {
    return Math.max(this.state.pond.retries, this.pondInView.retries);
  }

  get canRestart(): boolean {
    return this.phase !== 'ending' && this.state.pond.trail.length > 1;
  }

  hop(direction: Cardinal): void {
    if (!this.pencil.isHeld && this.isLive()) this.move(direction);
  }

  press(cell: Cell, isNearMiss = false): void {
    if (!this.isLive()) return;
    const hop = hopTo(this.state.pond, cell);
    if (this.pencil.isHeld) this.pencil.touch(cell);
    else if (!hop.ok) this.refuse(hop.reason);
    else if (isNearMiss) this.refuse(SAYS.nearMiss);
    else this.move(hop.direction);
  }

  refuseUndo(): void {
    if (this.phase === 'looking-back') this.returnToPlay();
    if (this.phase === 'playing') this.refuse(SAYS.noUndo);
  }

  restart(): void {
    this.follower.stop();
    if (this.phase !== 'playing' && !this.canRestart) this.isLive();
    else if (!this.canRestart || !retryCostsWin(this.state)) this.move('R');
    else this.tell({ type: 'asked', question: { ...GIVE_UP_WIN, onYes: () => this.move('R') } });
  }

  endRun(): void {
    if (this.state.outing.kind !== 'run' || this.game.preview.isOver) return;
    this.follower.stop();
    this.tell({ type: 'asked', question: { ...endRunQuestion(this.state), onYes: () => this.move('X') } });
  }

  askForHint(): void {
    this.hints.ask();
  }

  override back(): void {
    if (this.phase === 'looking-back' || this.phase === 'waiting') this.isLive();
    else if (this.phase === 'playing' && this.pencil.isHeld) this.pencil.toggle();
    else super.back();
  }

  protected load(): void {
    this.state = stateOf(this.data.outing);
    this.loss = lossBefore(this.state);
    this.hints.startAfresh();
    this.pencil.tip = null;
  }

  protected resume(isSilent = false): void {
    this.phase = 'playing';
    this.ending = null;
    this.hints.putAway();
    this.note = this.commentary.opening(isSilent);
    fetchLayoutsAhead(this.app.environment.worker, this.state.outing);
  }

  /** An input aimed at an ending, a past position or a frog on its way only brings the live pond into view. */
  private isLive(): boolean {
    if (this.phase === 'playing' || this.phase === 'results') return this.phase === 'playing';
    const { ending } = this;
    const now = this.app.environment.clock.now();
    const isStuck = this.phase === 'ending' && this.loss !== null;
    if (this.phase === 'waiting') this.follower.stop();
    else if (isStuck && ending && now - ending.at < OVERRUN_MS) this.ending = { ...ending, at: now };
    else this.returnToPlay();
    return false;
  }

  private returnToPlay(): void {
    if (this.game.preview.isOver) {
      this.showResults();
      return;
    }
    this.stopWaiting();
    this.resume(this.phase === 'ending');
    this.tell({ type: 'jumped' });
  }

  private refuse(reason: string, direction?: Cardinal): void {
    this.say(this.commentary.withOffer({ text: reason, tone: 'warning' }), { type: 'refused', direction });
  }

  private move(move: OutingMove): void {
    const outcome = act(this.state, move);
    if (!outcome.ok) {
      this.refuse(outcome.reason, isCardinal(move) ? move : undefined);
      return;
    }
    const { state, events } = outcome;
    if (!this.commit(state, keptAfter(this.data, outcome))) return;
    const ending = events.find((event) => event.type === 'cleared' || event.type === 'lost');
    this.stopWaiting();
    this.hints.startAfresh();
    this.pencil.tip = null;
    this.loss = ending?.type === 'lost' ? ending.pond : null;
    this.ending = ending ? { pond: ending.pond, at: this.app.environment.clock.now() } : null;
    this.phase = ending || this.game.preview.isOver ? 'ending' : 'playing';
    if (move === 'X') {
      this.showResults();
      return;
    }
    if (isCardinal(move)) this.commentary.tutorial.advance();
    if (ending) this.wait(PACE.finale, () => this.returnToPlay());
    this.say(this.commentary.after(events), { type: 'moved', events });
  }

  private commit(state: OutingState, changes: Partial<OutingData>): boolean {
    const feats = featsOf(state, this.app.progress.records);
    const data = { ...this.data, ...feats, ...changes, outing: state.outing };
    if (!this.save(data, previewOfOuting(state), earnedBy(state, this.game.begunOn))) return false;
    this.state = state;
    return true;
  }
}
