import { type Line, lineFrom } from '../../../logic/pond/pencil/line.ts';
import { BLANK } from '../../../logic/pond/pencil/sketch.ts';
import { hopAlong } from '../../../logic/pond/pond.ts';
import { hopTo } from '../../../logic/pond/rules.ts';
import type { Controls } from '../controls.ts';
import type { OutingSession } from '../outing-session.ts';
import { PENCIL } from './wording.ts';

const HOP_MS = 270;

/** Takes the frog along the pencilled line, a real hop at a time. Any other input stops it. */
export class Follower {
  constructor(
    private readonly session: OutingSession,
    private readonly controls: Controls,
  ) {}

  get isAvailable(): boolean {
    return this.session.phase === 'playing' && this.line.hops.length > 0;
  }

  private get line(): Line {
    const { state, data } = this.session;
    return lineFrom(state.pond, data.sketch ?? BLANK);
  }

  start(): void {
    // A second press must not undo the first.
    if (this.session.phase === 'waiting' || !this.controls.isLive()) return;
    const { line } = this;
    if (this.repeatsLoss(line)) this.controls.refuse(PENCIL.sameLoss);
    else if (line.hops.length > 0) this.take(line);
    else this.controls.refuse(this.obstacle(line) ?? PENCIL.noLine);
  }

  /** Does nothing unless the frog is on its way. */
  stop(): void {
    if (this.session.phase === 'waiting') this.halt(PENCIL.stopped);
  }

  private take(line: Line): void {
    const { session, controls } = this;
    const [hop, ...hops] = line.hops;
    const made = session.state.pond.trail.length;
    controls.move(hop.direction);
    // The hop may have ended the attempt, or another tab may have moved first.
    const { trail, frog } = session.state.pond;
    if (session.phase !== 'playing' || trail.length !== made + 1 || frog !== hop.to) return;
    if (hops.length > 0) {
      session.phase = 'waiting';
      controls.wait(HOP_MS, () => this.take({ ...line, hops }));
      return;
    }
    const obstacle = this.obstacle(line);
    if (obstacle) this.halt(obstacle);
  }

  private halt(text: string): void {
    const { session, controls } = this;
    controls.stopWaiting();
    session.phase = 'playing';
    controls.say(session.commentary.withOffer({ text, tone: 'warning' }), { type: 'pencilled' });
  }

  /** The player has seen this very attempt get stuck, so saying so gives nothing away. */
  private repeatsLoss({ hops }: Line): boolean {
    const { pond, lastAttempt } = this.session.state;
    const end = hopAlong(
      pond,
      hops.map(({ to }) => to),
    );
    return end.status === 'lost' && end.trail.join() === lastAttempt?.join();
  }

  /** Why the frog cannot go on, where the line does. */
  private obstacle({ beyond }: Line): string | null {
    if (beyond.length !== 1) return beyond.length > 1 ? PENCIL.forks : null;
    const hop = hopTo(this.session.state.pond, beyond[0]);
    return hop.ok ? null : PENCIL.blocked(hop.reason);
  }
}
