import { tallyOf } from '../../logic/dandelion/match.ts';
import { MODES, type Side } from '../../logic/dandelion/modes.ts';
import type { MatchData } from '../../logic/dandelion/saved.ts';

/** Who holds a side. A `distant` seat is one of two people passing codes. */
export type Seat = 'you' | 'computer' | 'first' | 'second' | 'distant';

/**
 * A code holds no names and no score, so two people passing one could disagree on both, and neither is
 * claimed. Two moves in a row on this device mean that both players are here.
 */
export function isDistant({ match, arrivedAt = 0 }: MatchData): boolean {
  return !match.computer && arrivedAt > 0 && match.moves.length <= arrivedAt + 1;
}

export function seatOf(data: MatchData, side: Side): Seat {
  const isFirst = side === data.match.side;
  if (data.match.computer) return isFirst ? 'you' : 'computer';
  if (MODES[data.match.setup.mode].scoring === 'partners') return 'you';
  if (isDistant(data)) return 'distant';
  return isFirst ? 'first' : 'second';
}

/** The series so far. A game played on from a review adds nothing to it. */
export function scoreOf({ match, fork }: MatchData): readonly [number, number] {
  return fork ? match.tally : tallyOf(match);
}
