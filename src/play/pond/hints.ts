import type { Cell } from '../../logic/grid.ts';
import { payForHint } from '../../logic/pond/outing.ts';
import { rewound } from '../../logic/pond/pond.ts';
import { reachable } from '../../logic/pond/position.ts';
import type { HopHint, Mistake, PondHint } from '../../logic/pond/search/hints.ts';
import type { Nudge } from '../../logic/pond/search/nudge.ts';
import { sourceOf } from '../../logic/pond/sources.ts';
import type { Action } from '../message.ts';
import type { Controls } from './controls.ts';
import { Ghost } from './ghost.ts';
import type { OutingSession } from './outing-session.ts';
import { mistakeScript, REASONS, whatIfScript } from './reason-wording.ts';

/** A hint on the board: first the pads that its idea is about, and then the hop. */
export type ShownHint =
  | { readonly stage: 'idea'; readonly cells: readonly Cell[] }
  | { readonly stage: 'hop'; readonly hint: HopHint };

/** Hints and reasons. Asking again in one position goes from the idea to the hop to why the others fail. */
export class Hints {
  shown: ShownHint | null = null;
  readonly ghost: Ghost;
  private timesAsked = 0;
  private isLossExplained = false;
  /** What asking does while the ghost is out. */
  private actAgain = (): void => undefined;

  constructor(
    private readonly session: OutingSession,
    private readonly controls: Controls,
  ) {
    this.ghost = new Ghost(session, controls);
  }

  get isAvailable(): boolean {
    const { state, loss } = this.session;
    const isOwed = this.ghost.scene !== null || (loss !== null && !this.isLossExplained);
    return isOwed || this.isFree || payForHint(state).ok;
  }

  private get isFree(): boolean {
    const { data, state } = this.session;
    return Boolean(data.isDoomed) || reachable(state.pond).length === 1;
  }

  /** The live pond is back in view. */
  putAway(): void {
    this.shown = this.ghost.scene = null;
  }

  /** The frog has moved. */
  startAfresh(): void {
    this.putAway();
    this.timesAsked = 0;
    this.isLossExplained = false;
  }

  /** A loss is explained for nothing. A hint is paid for once it has been found, and once for each position. */
  ask(): void {
    const { session, controls } = this;
    if (this.ghost.scene) this.actAgain();
    else if (session.loss && (session.phase === 'ending' || !this.isLossExplained)) this.showWhy();
    else if (controls.isLive()) this.find();
  }

  /** Pays for help that is given elsewhere. False if it could not be paid for. */
  spend(): boolean {
    const paid = payForHint(this.session.state);
    return paid.ok && this.controls.commit(paid.state, {});
  }

  showWhy(): void {
    const { session, controls } = this;
    if (!session.loss) return;
    controls.ask('findMistake', [session.loss], (found) => {
      this.isLossExplained = true;
      if (found.ok) this.lookBack(found.mistake, false);
      else controls.refuse(found.reason);
    });
  }

  private find(): void {
    const { session, controls, isFree } = this;
    const paid = payForHint(session.state);
    if (!isFree && !paid.ok) {
      controls.refuse(paid.reason);
      return;
    }
    const state = isFree || !paid.ok ? session.state : paid.state;
    controls.stopWaiting();
    controls.ask('findHint', [state.pond], (found) => {
      if (!found.ok) controls.refuse(found.reason);
      else if (controls.commit(state, { isDoomed: found.hint.kind === 'doomed' || undefined }))
        this.give(found.hint);
    });
  }

  private give(hint: PondHint): void {
    if (hint.kind === 'doomed') {
      this.lookBack(hint.mistake, true);
      return;
    }
    // Where no hop is wrong there is no idea to point at, and a free hint must not give one away.
    const step = hint.others.length === 0 ? 1 : this.timesAsked++;
    if (step === 0) this.giveIdea(this.ideaFor(hint));
    else if (step === 1 || (step > 2 && !this.shown)) this.giveHop(hint);
    else this.showWhatIf(hint);
  }

  /** At its first choice, a pond of the Journey has an idea of its own. */
  private ideaFor({ nudge }: HopHint): Nudge {
    const { outing, pond } = this.session.state;
    const source = sourceOf(outing);
    const hasChosen = pond.trail.slice(1).some((_, hops) => reachable(rewound(pond, hops)).length > 1);
    return source.kind === 'journey' && !hasChosen ? { caption: source.idea, cells: [] } : nudge;
  }

  private giveIdea({ caption, cells }: Nudge): void {
    this.shown = { stage: 'idea', cells };
    const action = { label: REASONS.showHop, run: () => this.ask() };
    const spoken = REASONS.marked(caption, cells);
    this.controls.say({ text: caption, tone: 'hint', action, spoken }, { type: 'hinted' });
  }

  private giveHop(hint: HopHint): void {
    const hasReasons = hint.others.length > 0;
    const action = hasReasons ? { label: REASONS.why, run: () => this.ask() } : this.offerOfIdea(hint);
    const text = hasReasons ? REASONS.hop(hint) : hint.text;
    this.shown = { stage: 'hop', hint };
    this.controls.say({ text, tone: 'hint', action, spoken: hint.text }, { type: 'hinted' });
  }

  /** A pond is planned before its first hop, which may be forced. A run's few hints are kept for choices. */
  private offerOfIdea(hint: HopHint): Action | undefined {
    if (this.session.state.hintsLeft !== null) return undefined;
    return { label: REASONS.useHint, run: () => this.spend() && this.giveIdea(this.ideaFor(hint)) };
  }

  /** Each wrong hop has its turn. */
  private showWhatIf(hint: HopHint, turn = 0): void {
    const refutation = hint.others[turn % hint.others.length];
    this.shown = null;
    this.actAgain = () => this.showWhatIf(hint, turn + 1);
    const wrong = { before: this.session.state.pond, refutation, instead: hint };
    this.ghost.actOut(wrong, whatIfScript(refutation, hint.others.length > 1));
  }

  private lookBack(mistake: Mistake, isUnderway: boolean): void {
    this.shown = null;
    this.actAgain = () => this.lookBack(mistake, isUnderway);
    this.ghost.actOut(mistake, mistakeScript(mistake, isUnderway));
  }
}
