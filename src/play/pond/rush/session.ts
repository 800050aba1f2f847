import type { MatchState, Move } from '../../../logic/pond/match.ts';
import { type Pond, pondFrom } from '../../../logic/pond/pond.ts';
import { layoutFromRows } from '../../../logic/pond/rows.ts';
import { BETWEEN_MS, rushTally, type Tally } from '../../../logic/pond/rush/rules.ts';
import type { PondData } from '../../../logic/pond/saved.ts';
import { say } from '../../../logic/say.ts';
import { PondSession } from '../session.ts';
import { RushCommentary } from './commentary.ts';
import { bestRush } from './results.ts';
import { Stopwatch } from './stopwatch.ts';

export const LAST_SECONDS = 10;
/** The next pond waits until keys meant for the old one have stopped for this long. */
const QUIET_MS = { cleared: 200, missed: 400 };
/** A second Skip sooner than this is taken for a double tap. */
const SKIP_AGAIN_MS = 1000;
/** How long "Time's up!" stands over the pond. */
const TIME_UP_MS = 1100;
/** While paused, the frog waits on a pad of its own. */
const WAITING = ['.....', '..@..', '.....', '.....', '.....'];

/** A pond's session against the clock. */
export class RushSession extends PondSession {
  override readonly commentary: RushCommentary = new RushCommentary(this);
  /** Before the first hop, the pond is in view and the clock is still. */
  clock: 'ready' | 'running' | 'paused' | 'out' = 'ready';
  /** The best score of any other Rush, or 0 if this one had passed it when it was opened. */
  readonly bestBefore = this.data.wasBest ? 0 : bestRush(this.app.progress.records);
  private readonly watch = new Stopwatch(this.app.environment.clock);
  private readonly stopHearing = this.app.environment.onHidden(() => this.pause());
  /** No input reaches a pond before this moment. */
  private opensAt = 0;
  private skipsAt = 0;
  /** How many ponds were behind it when it was opened. */
  private pondsBefore = 0;

  get tally(): Tally {
    return rushTally(this.state.history);
  }

  /** The time that the latest pond won or cost, unless that is old news from before a reload. */
  get changeMs(): number {
    return this.state.history.length > this.pondsBefore ? this.tally.changeMs : 0;
  }

  get msLeft(): number {
    return Math.max(0, this.tally.allowedMs - this.watch.spent);
  }

  get secondsLeft(): number {
    return Math.ceil(this.msLeft / 1000);
  }

  override get pondInView(): Pond {
    return this.clock === 'paused' ? pondFrom(layoutFromRows(WAITING)) : super.pondInView;
  }

  override begin(): void {
    this.readClock();
    super.begin();
  }

  /** Skips the pond. */
  override restart(): void {
    if (!this.isLive() || this.now < this.skipsAt) return;
    this.skipsAt = this.now + SKIP_AGAIN_MS;
    this.opensAt = this.now + QUIET_MS.missed;
    this.move('R');
  }

  override askForHint(): void {
    if (this.clock !== 'paused') this.say({ text: say('rush.noHelp'), tone: 'warning' });
  }

  pause(): void {
    this.checkTime();
    if (this.clock !== 'running') return;
    this.clock = 'paused';
    this.stopClock();
    this.returnToPlay();
  }

  goOn(): void {
    if (this.clock !== 'paused') return;
    this.clock = 'running';
    this.watch.start();
    this.returnToPlay();
    this.awaitSecond();
  }

  override back(): void {
    if (this.clock === 'running') this.pause();
    else if (this.clock === 'out' && !this.game.preview.isOver) super.move('X');
    else super.back();
  }

  override close(): void {
    if (this.clock === 'running') {
      this.clock = 'paused';
      this.stopClock();
    }
    this.stopHearing();
    super.close();
  }

  protected override load(): void {
    super.load();
    this.readClock();
  }

  protected override resume(): void {
    super.resume();
    if (this.clock === 'paused') this.note = { text: say('rush.pausedText') };
    if (this.msLeft === 0) this.awaitResults();
  }

  /** An input on a paused Rush only shows the pond again. */
  override isLive(): boolean {
    if (this.clock === 'paused') {
      this.goOn();
      return false;
    }
    this.checkTime();
    if (this.clock === 'out') return false;
    if (this.phase !== 'ending') return this.phase === 'playing' && this.now >= this.opensAt;
    this.holdUntil(Math.max(this.opensAt, this.now + QUIET_MS[this.loss ? 'missed' : 'cleared']));
    return false;
  }

  protected override holdEnding(): void {
    this.holdUntil(this.now + BETWEEN_MS[this.loss ? 'missed' : 'cleared']);
  }

  protected override move(move: Move): void {
    super.move(move);
    this.checkTime();
    if (this.clock === 'running') this.awaitSecond();
  }

  override commit(changes: Partial<PondData>, state?: MatchState): boolean {
    if (this.clock === 'ready') {
      this.clock = 'running';
      this.watch.start();
    }
    return super.commit({ ...changes, spent: this.watch.spent }, state);
  }

  private get now(): number {
    return this.app.environment.clock.now();
  }

  /** A page that closes may not finish its save, so the tab keeps a note of the time too. */
  private readClock(): void {
    const { match, spent = 0 } = this.data;
    const [id, noted] = this.app.bookmark.read('clock').split(' ');
    this.watch.reset(Math.max(spent, (id === this.game.id && Number(noted)) || 0));
    this.pondsBefore = this.state.history.length;
    this.clock = match.moves === '' ? 'ready' : 'paused';
    if (this.game.preview.isOver || this.msLeft === 0) this.clock = 'out';
  }

  private stopClock(): void {
    this.watch.stop();
    this.app.bookmark.note('clock', `${this.game.id} ${this.watch.spent}`);
    this.commit({});
  }

  private holdUntil(moment: number): void {
    this.stopWaiting();
    this.opensAt = moment;
    this.wait(moment - this.now, () => this.returnToPlay());
  }

  private awaitSecond(): void {
    this.watch.alarm(this.msLeft % 1000 || 1000, () => {
      this.checkTime();
      if (this.clock === 'out') return;
      this.awaitSecond();
      // So a browser that crashes gives back under a second.
      this.commit({});
      const seconds = this.secondsLeft;
      const isCalled = [60, 30, LAST_SECONDS].includes(seconds);
      this.say(isCalled ? { ...this.note, spoken: say('rush.secondsLeft', { seconds }) } : this.note);
    });
  }

  /** Every input asks too, since a timer may be late. */
  private checkTime(): void {
    if (this.clock !== 'running' || this.msLeft > 0) return;
    this.clock = 'out';
    this.stopClock();
    this.awaitResults();
    this.tell({ type: 'changed' });
  }

  private awaitResults(): void {
    this.stopWaiting();
    this.note = { text: say('rush.timeUp'), tone: 'warning' };
    this.wait(TIME_UP_MS, () => super.move('X'));
  }
}
