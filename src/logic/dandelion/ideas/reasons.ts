import { BARE, cellsWith, FLOWER, type Ground, type Move } from '../meadow.ts';
import { type Claim, type Facts, WORDING } from './claims.ts';
import { flowersToCome } from './outlook.ts';
import type { Option } from './playbook.ts';
import type { IdeaName, Marks } from './readings.ts';

/** An option with the solver's verdict, or null where that is not known. */
export interface Judged extends Option {
  readonly wins: boolean | null;
}

export interface Reason extends Claim, Marks {
  readonly idea: IdeaName;
  /** A move with the other result, which the idea tells from this one. */
  readonly foil: Move | null;
  /** The share of the losing moves that the idea ranks below the winning one. */
  readonly share: number;
}

/** An idea is named only if it rules out this share of the losing moves, and prefers none of them. */
const LEAST_SHARE = 1 / 2;

/** Every idea that could be given for a move, the most telling first, and equals in the playbook's order. */
export function reasonsFor(option: Judged, options: readonly Judged[]): Reason[] {
  const losers = options.filter(({ wins }) => wins === false);
  const winners = options.filter(({ wins }) => wins);
  const isOneLossAmongUnknowns = option.wins === false && losers.length < options.length;
  const reasonBy = (index: number): Omit<Reason, 'idea' | 'places'> | null => {
    if (option.wins && losers.length > 0) return whyItWins(option, losers, index);
    if (option.wins === false && winners.length > 0) return whyItLoses(option, losers, winners, index);
    return isOneLossAmongUnknowns ? null : whatItDoesWell(option, options, index);
  };
  return option.readings
    .flatMap(({ idea, places }, index) => {
      const reason = reasonBy(index);
      return reason ? { ...reason, idea, places } : [];
    })
    .sort((a, b) => b.share - a.share);
}

function factsOf({ readings, before, next }: Option, index: number): Facts {
  const gained = (ground: Ground): number =>
    cellsWith(next, ground).length - cellsWith(before, ground).length;
  return {
    ...readings[index],
    bare: cellsWith(next, BARE).length,
    flowers: flowersToCome(next),
    filled: -gained(BARE),
    made: gained(FLOWER),
  };
}

function followed(option: Option, index: number): Claim {
  return WORDING[option.readings[index].idea].followed(factsOf(option, index));
}

/** The rivals that an idea ranks below the option, or none if it ranks any above. */
function outranked(option: Option, rivals: readonly Option[], index: number): Option[] {
  const lead = (rival: Option): number => option.readings[index].score - rival.readings[index].score;
  return rivals.some((rival) => lead(rival) < 0) ? [] : rivals.filter((rival) => lead(rival) > 0);
}

function whyItWins(option: Option, losers: readonly Option[], index: number) {
  const below = outranked(option, losers, index);
  const share = below.length / losers.length;
  return share < LEAST_SHARE ? null : { ...followed(option, index), foil: below[0].move, share };
}

/** A winning move must beat this one by the idea, and be beaten by no other that loses. */
function whyItLoses(option: Option, losers: readonly Option[], winners: readonly Option[], index: number) {
  const [{ winner, below }] = winners
    .map((winner) => ({ winner, below: outranked(winner, losers, index) }))
    .sort((a, b) => b.below.length - a.below.length);
  if (!below.includes(option)) return null;
  const claim = WORDING[option.readings[index].idea].missed(factsOf(option, index), factsOf(winner, index));
  return { ...claim, foil: winner.move, share: below.length / losers.length };
}

/** Where no proof tells moves apart, this one must be among the best by the idea, or beat half of the rest. */
function whatItDoesWell(option: Judged, options: readonly Option[], index: number) {
  const { score } = option.readings[index];
  const share = options.filter(({ readings }) => readings[index].score < score).length / options.length;
  if (share < LEAST_SHARE && outranked(option, options, index).length === 0) return null;
  const claim = followed(option, index);
  // A move that is not proved to win promises no ending, but a wind that it holds back must stay so.
  const hope: Claim['foretells'] = claim.foretells === 'gap' ? 'held' : null;
  return { ...claim, foretells: option.wins ? claim.foretells : hope, foil: null, share };
}
