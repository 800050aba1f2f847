import type { Cardinal, Cell } from '../../logic/grid.ts';
import { act, type Turn } from '../../logic/pond/match.ts';
import { type Pond, rewound } from '../../logic/pond/pond.ts';
import { reachable } from '../../logic/pond/position.ts';
import type { PondData } from '../../logic/pond/saved.ts';
import type { HopHint, Mistake, PondHint } from '../../logic/pond/search/hints.ts';
import { listOf, type PlainKey, say, sentences } from '../../logic/say.ts';
import type { Action } from '../message.ts';
import { Ghost } from './ghost.ts';
import type { Pupil } from './pupil.ts';
import { wayOf } from './ways.ts';

/** A hint on the board: first the pads that its idea is about, and then the hop. */
export type ShownHint =
  | { readonly stage: 'idea'; readonly cells: readonly Cell[] }
  | { readonly stage: 'hop'; readonly hint: HopHint };

/**
 * Hints and reasons. Asking again in one position goes from the idea to the hop to why the others fail. All of it
 * counts as help, since even being told that the only hop is right says that no earlier one was wrong.
 */
export class Hints {
  shown: ShownHint | null = null;
  readonly ghost: Ghost;
  private timesAsked = 0;
  /** What asking does while the ghost is out. */
  private actAgain = (): void => undefined;

  constructor(private readonly pupil: Pupil) {
    this.ghost = new Ghost(pupil);
  }

  get isAvailable(): boolean {
    return this.ghost.scene !== null || this.priced('H').ok;
  }

  /** Show why, with its price. Null where it cannot be paid for. */
  get whyOffer(): Action | null {
    if (!this.priced('?').ok) return null;
    const price = this.pupil.isStarAtStake ? 'pond.why.buyWithStar' : 'pond.why.buy';
    return { label: say(this.isExplained('?') ? 'pond.why.show' : price), run: () => this.showWhy() };
  }

  /** The better hop, whenever the frog is back where a mistake was shown. */
  get betterHop(): Cardinal | undefined {
    const { state, data, phase } = this.pupil;
    if (phase !== 'playing') return undefined;
    return data.mistakes?.find(({ trail }) => `${trail.slice(0, -1)}` === `${state.pond.trail}`)?.instead;
  }

  /** The live pond is back in view. */
  putAway(): void {
    this.shown = this.ghost.scene = null;
  }

  /** The frog has moved. */
  startAfresh(): void {
    this.putAway();
    this.timesAsked = 0;
  }

  ask(): void {
    const { phase, loss, state } = this.pupil;
    if (this.ghost.scene) this.actAgain();
    else if (loss && phase === 'ending') this.showWhy();
    else if (this.pupil.isLive()) this.buy('H', state.pond);
  }

  showWhy(): void {
    const { loss } = this.pupil;
    if (loss) this.buy('?', loss);
  }

  /** Pays for help that is given elsewhere. False if it could not be paid for. */
  spend(): boolean {
    const paid = act(this.pupil.state, 'H');
    return paid.ok && this.pupil.commit({}, paid.state);
  }

  /** One hint covers a choice and the forced hops that lead to it, or all that is said of one mistake. */
  private priced(move: 'H' | '?'): Turn {
    const { state } = this.pupil;
    const { pond, hinted } = state;
    const isCovered =
      move === 'H' &&
      hinted.length > 0 &&
      sinceLastChoice(pond).some(({ trail }) => hinted.includes(trail.join('')));
    return this.isExplained(move) || isCovered ? { ok: true, state, events: [] } : act(state, move);
  }

  /** Whether this attempt, or for Show why the lost one, holds a mistake that has been shown already. */
  private isExplained(move: 'H' | '?'): boolean {
    const { state, data, loss } = this.pupil;
    if (data.isDoomed && (move === '?' || state.pond.trail.length > 1)) return true;
    const attempt = (move === '?' && loss) || state.pond;
    return (data.mistakes ?? []).some(({ trail }) => trail.every((cell, at) => cell === attempt.trail[at]));
  }

  /** What the save keeps of a hint, so that no mistake is paid for twice. */
  private keptOf(hint: PondHint): Partial<PondData> {
    if (hint.kind !== 'doomed') return {};
    const { before, to, instead } = hint.mistake;
    const trail = [...before.trail, to];
    const others = this.pupil.data.mistakes?.filter((other) => `${other.trail}` !== `${trail}`) ?? [];
    return { isDoomed: true, mistakes: [...others, { trail, instead: instead.direction }] };
  }

  /** Nothing is paid until the help has been found. */
  private buy(move: 'H' | '?', pond: Pond): void {
    const { pupil } = this;
    const paid = this.priced(move);
    if (!paid.ok) pupil.refuse(paid.reason);
    else pupil.findHint(pond, (hint) => pupil.commit(this.keptOf(hint), paid.state) && this.give(hint));
  }

  private give(hint: PondHint): void {
    if (hint.kind === 'doomed') {
      this.showMistake(hint.mistake);
      return;
    }
    const step = this.timesAsked++;
    if (step === 0) this.giveIdea(hint);
    else if (step === 1 || hint.others.length === 0 || (step > 2 && !this.shown)) this.giveHop(hint);
    else this.showWhatIf(hint, 0);
  }

  /** Up to its first choice, a pond may have an idea of its own. */
  private giveIdea({ nudge }: HopHint): void {
    const { match, pond } = this.pupil.state;
    const isFirstChoice = sinceLastChoice(pond).length === pond.trail.length;
    const idea = isFirstChoice && wayOf(match).idea?.(match);
    const [text, cells] = idea ? [idea, []] : [nudge.caption, nudge.cells];
    this.showHint({ stage: 'idea', cells }, text, sentences(text, marked(cells)), 'pond.hint.showHop');
  }

  private giveHop(hint: HopHint): void {
    const next = hint.others.length > 0 ? 'pond.hint.why' : undefined;
    this.showHint({ stage: 'hop', hint }, say('pond.hint.star'), hint.text, next);
  }

  /** `next` names the button that asks for more. */
  private showHint(shown: ShownHint, text: string, spoken: string, next?: PlainKey): void {
    const action = next && { label: say(next), run: () => this.ask() };
    this.shown = shown;
    this.pupil.show({ type: 'hinted' }, { text, tone: 'hint', action, spoken });
  }

  /** Each wrong hop has its turn. */
  private showWhatIf(hint: HopHint, turn: number): void {
    const refutation = hint.others[turn % hint.others.length];
    const wrong = { before: this.pupil.state.pond, refutation, instead: hint };
    this.shown = null;
    this.actAgain = () => this.showWhatIf(hint, turn + 1);
    this.ghost.actOut(wrong, say('pond.why.whatIf'), refutation.caption, {
      text: sentences(say('pond.why.watchOther'), hint.others.length > 1 && say('pond.why.nextOther')),
      action: this.pupil.lookBack(),
      spoken: sentences(refutation.text, marked(refutation.cells)),
    });
  }

  /** A screen reader, with nothing to watch, has it all at once. */
  private showMistake(mistake: Mistake): void {
    const { number: hop, refutation, before, text } = mistake;
    const caption = sentences(refutation.caption, say('pond.why.better'));
    this.shown = null;
    this.actAgain = () => this.showMistake(mistake);
    this.ghost.actOut(mistake, say('pond.why.lookingBack', { hop }), caption, {
      text: sentences(say('pond.why.watch'), !refutation.forced && say('pond.why.othersFail')),
      action: this.pupil.lookBack(before),
      spoken: sentences(text, refutation.caption, marked(refutation.cells)),
    });
  }
}

/** This position, and those before it from which the frog could only come here. */
function sinceLastChoice(pond: Pond): Pond[] {
  const before = pond.trail.length > 1 && rewound(pond, pond.trail.length - 2);
  return before && reachable(before).length === 1 ? [...sinceLastChoice(before), pond] : [pond];
}

function marked(cells: readonly Cell[]): string | false {
  return cells.length > 0 && say('common.markedCells', { cells: listOf(cells) });
}
