import type { Cardinal, Cell } from '../../logic/grid.ts';
import { act, type MatchState } from '../../logic/pond/match.ts';
import { type Pond, rewound } from '../../logic/pond/pond.ts';
import { reachable } from '../../logic/pond/position.ts';
import type { PondData } from '../../logic/pond/saved.ts';
import type { HopHint, Mistake, PondHint } from '../../logic/pond/search/hints.ts';
import { listOf, say, sentences } from '../../logic/say.ts';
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
    const price = this.pupil.now().isStarAtStake ? 'pond.why.buyWithStar' : 'pond.why.buy';
    return { label: say(this.isExplained('?') ? 'pond.why.show' : price), run: () => this.showWhy() };
  }

  /** The better hop, whenever the frog is back where a mistake was shown. */
  get betterHop(): Cardinal | undefined {
    const { state, data, phase } = this.pupil.now();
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
    const { phase, loss, state } = this.pupil.now();
    if (this.ghost.scene) this.actAgain();
    else if (loss && phase === 'ending') this.showWhy();
    else if (this.pupil.isLive()) this.buy('H', state.pond);
  }

  showWhy(): void {
    const { loss } = this.pupil.now();
    if (loss) this.buy('?', loss);
  }

  /** Pays for help that is given elsewhere. False if it could not be paid for. */
  spend(): boolean {
    const paid = act(this.pupil.now().state, 'H');
    return paid.ok && this.pupil.commit(paid.state, {});
  }

  /** One hint covers a choice and the forced hops that lead to it, or all that is said of one mistake. */
  private priced(move: 'H' | '?'): ReturnType<typeof act> {
    const { state } = this.pupil.now();
    const { pond, hinted } = state;
    const isCovered =
      move === 'H' && sinceLastChoice(pond).some(({ trail }) => hinted.includes(trail.join('')));
    return this.isExplained(move) || isCovered ? { ok: true, state, events: [] } : act(state, move);
  }

  /** Whether this attempt, or for Show why the lost one, holds a mistake that has been shown already. */
  private isExplained(move: 'H' | '?'): boolean {
    const { state, data, loss } = this.pupil.now();
    if (data.isDoomed && (move === '?' || state.pond.trail.length > 1)) return true;
    const attempt = (move === '?' && loss) || state.pond;
    return (data.mistakes ?? []).some(({ trail }) => trail.every((cell, at) => cell === attempt.trail[at]));
  }

  /** What the save keeps of a hint, so that no mistake is paid for twice. */
  private keptOf(hint: PondHint): Partial<PondData> {
    if (hint.kind !== 'doomed') return {};
    const { before, to, instead } = hint.mistake;
    const trail = [...before.trail, to];
    const others = this.pupil.now().data.mistakes?.filter((other) => `${other.trail}` !== `${trail}`) ?? [];
    return { isDoomed: true, mistakes: [...others, { trail, instead: instead.direction }] };
  }

  /** Nothing is paid until the help has been found. */
  private buy(move: 'H' | '?', pond: Pond): void {
    const { pupil } = this;
    const paid = this.priced(move);
    if (!paid.ok) {
      pupil.refuse(paid.reason);
      return;
    }
    pupil.findHint(pond, (found) => {
      if (!found.ok) pupil.refuse(found.reason);
      else if (pupil.commit(paid.state, this.keptOf(found.hint))) this.give(found.hint, paid.state);
    });
  }

  private give(hint: PondHint, state: MatchState): void {
    if (hint.kind === 'doomed') {
      this.showMistake(hint.mistake);
      return;
    }
    const step = this.timesAsked++;
    if (step === 0) this.giveIdea(hint, state);
    else if (step === 1 || hint.others.length === 0 || (step > 2 && !this.shown)) this.giveHop(hint);
    else this.showWhatIf(hint, state.pond, 0);
  }

  /** Up to its first choice, a pond may have an idea of its own. */
  private giveIdea({ nudge }: HopHint, { match, pond }: MatchState): void {
    const isFirstChoice = sinceLastChoice(pond).length === pond.trail.length;
    const idea = isFirstChoice && wayOf(match).idea?.(match);
    const [text, cells] = idea ? [idea, []] : [nudge.caption, nudge.cells];
    const action = { label: say('pond.hint.showHop'), run: () => this.ask() };
    this.shown = { stage: 'idea', cells };
    this.pupil.tell(
      { type: 'hinted' },
      { text, tone: 'hint', action, spoken: sentences(text, marked(cells)) },
    );
  }

  private giveHop(hint: HopHint): void {
    const action =
      hint.others.length > 0 ? { label: say('pond.hint.why'), run: () => this.ask() } : undefined;
    this.shown = { stage: 'hop', hint };
    this.pupil.tell(
      { type: 'hinted' },
      { text: say('pond.hint.star'), tone: 'hint', action, spoken: hint.text },
    );
  }

  /** Each wrong hop has its turn. */
  private showWhatIf(hint: HopHint, before: Pond, turn: number): void {
    const refutation = hint.others[turn % hint.others.length];
    this.shown = null;
    this.actAgain = () => this.showWhatIf(hint, before, turn + 1);
    const note = {
      text: sentences(say('pond.why.watchOther'), hint.others.length > 1 && say('pond.why.nextOther')),
      tone: 'hint',
      action: this.pupil.lookBack(),
      spoken: sentences(refutation.text, marked(refutation.cells)),
    } as const;
    this.ghost.actOut(
      { before, refutation, instead: hint },
      say('pond.why.whatIf'),
      note,
      refutation.caption,
    );
  }

  /** A screen reader, with nothing to watch, has it all at once. */
  private showMistake(mistake: Mistake): void {
    const { number: hop, refutation, before, text } = mistake;
    this.shown = null;
    this.actAgain = () => this.showMistake(mistake);
    const note = {
      text: sentences(say('pond.why.watch'), !refutation.forced && say('pond.why.othersFail')),
      tone: 'hint',
      action: this.pupil.lookBack(before),
      spoken: sentences(text, refutation.caption, marked(refutation.cells)),
    } as const;
    const caption = sentences(refutation.caption, say('pond.why.better'));
    this.ghost.actOut(mistake, say('pond.why.lookingBack', { hop }), note, caption);
  }
}

/** This position, and those before it from which the frog could only come here. */
function sinceLastChoice(pond: Pond): Pond[] {
  const before = pond.trail.length > 1 && rewound(pond, pond.trail.length - 2);
  return before && reachable(before).length === 1 ? [...sinceLastChoice(before), pond] : [pond];
}

function marked(cells: readonly Cell[]): string | false {
  return cells.length > 0 && say('pond.hint.marked', { cells: listOf(cells) });
}
