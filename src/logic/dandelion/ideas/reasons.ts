import { BARE, countOf, FLOWER, flowersToCome, type Ground, type Move } from '../meadow.ts';
import { type Claim, type Facts, WORDING } from './claims.ts';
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

/** What one idea has to say of a move. */
interface Telling extends Pick<Reason, 'foil' | 'share'> {
  readonly claims: readonly Claim[];
}

/** An idea is named only if it rules out this share of the losing moves, and prefers none of them. */
const LEAST_SHARE = 1 / 2;

/** Every idea that could be given for a move, the most telling first, and equals in the playbook's order. */
export function reasonsFor(option: Judged, options: readonly Judged[]): Reason[] {
  const losers = options.filter(({ wins }) => wins === false);
  const winners = options.filter(({ wins }) => wins);
  const isOneLossAmongUnknowns = option.wins === false && losers.length < options.length;
  const tellingOf = (index: number): Telling | null => {
    if (option.wins && losers.length > 0) return whyItWins(option, losers, index);
    if (option.wins === false && winners.length > 0) return whyItLoses(option, losers, winners, index);
    return isOneLossAmongUnknowns ? null : whatItDoesWell(option, options, index);
  };
  return option.readings
    .flatMap(({ idea, places }, index) => {
      const telling = tellingOf(index);
      if (!telling) return [];
      const { claims, foil, share } = telling;
      return claims.map((claim) => ({ ...claim, idea, places, foil, share }));
    })
    .sort((a, b) => b.share - a.share);
}

function factsOf({ readings, before, next }: Option, index: number): Facts {
  const gained = (ground: Ground): number => countOf(next, ground) - countOf(before, ground);
  return {
    ...readings[index],
    bare: countOf(next, BARE),
    flowers: flowersToCome(next),
    filled: -gained(BARE),
    made: gained(FLOWER),
  };
}

function followed(option: Option, index: number): Claim[] {
  return WORDING[option.readings[index].idea].followed(factsOf(option, index));
}

/** The rivals that an idea ranks below the option, or none if it ranks any above. */
function outranked(option: Option, rivals: readonly Option[], index: number): Option[] {
  const lead = (rival: Option): number => option.readings[index].score - rival.readings[index].score;
  return rivals.some((rival) => lead(rival) < 0) ? [] : rivals.filter((rival) => lead(rival) > 0);
}

function whyItWins(option: Option, losers: readonly Option[], index: number): Telling | null {
  const below = outranked(option, losers, index);
  const share = below.length / losers.length;
  return share < LEAST_SHARE ? null : { claims: followed(option, index), foil: below[0].move, share };
}

/** A winning move must beat this one by the idea, and be beaten by no other that loses. */
function whyItLoses(
  option: Option,
  losers: readonly Option[],
  winners: readonly Option[],
  index: number,
): Telling | null {
  const [{ winner, below }] = winners
    .map((winner) => ({ winner, below: outranked(winner, losers, index) }))
    .sort((a, b) => b.below.length - a.below.length);
  if (!below.includes(option)) return null;
  const claims = WORDING[option.readings[index].idea].missed(factsOf(option, index), factsOf(winner, index));
  return { claims, foil: winner.move, share: below.length / losers.length };
}

/** Where no proof tells moves apart, this one must be among the best by the idea, or beat half of the rest. */
function whatItDoesWell(option: Judged, options: readonly Option[], index: number): Telling | null {
  const { score } = option.readings[index];
  const share = options.filter(({ readings }) => readings[index].score < score).length / options.length;
  if (share < LEAST_SHARE && outranked(option, options, index).length === 0) return null;
  // A move that is not proved to win promises no ending, but a wind that it holds back must stay so.
  const hoping = (claim: Claim): Claim => ({
    ...claim,
    foretells: claim.foretells === 'gap' ? 'held' : null,
  });
  const claims = followed(option, index);
  return { claims: option.wins ? claims : claims.map(hoping), foil: null, share };
}
