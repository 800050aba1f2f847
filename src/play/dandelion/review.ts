import { type Match, meadowOf } from '../../logic/dandelion/match.ts';
import type { Meadow, Move } from '../../logic/dandelion/meadow.ts';
import { whyItEnded } from '../../logic/dandelion/narration.ts';
import type { Review } from '../../logic/dandelion/review.ts';
import { isBlunder, noteOn } from '../../logic/dandelion/review-notes.ts';
import type { MatchData } from '../../logic/dandelion/saved.ts';
import { scoreOf } from './seats.ts';

/** One step of a review: the board before a move, or at `count` the final board. */
export interface ReviewStep {
  readonly review: Review;
  /** The move's place in the match. */
  readonly index: number;
  /** Its place among those that can be reviewed, from 0, and how many those are. */
  readonly number: number;
  readonly count: number;
  readonly meadow: Meadow;
  readonly played: Move | null;
  /** What would have won, if the move played gave a win away. */
  readonly better: readonly Move[];
  readonly text: string;
}

export function stepAt(match: Match, review: Review, wanted: number): ReviewStep {
  // A puzzle's given moves are not the player's to take back.
  const first = match.puzzle?.opening ?? 0;
  const index = Math.min(Math.max(wanted, first), match.moves.length);
  const meadow = meadowOf({ ...match, moves: match.moves.slice(0, index) });
  return {
    review,
    index,
    number: index - first,
    count: match.moves.length - first,
    meadow,
    played: match.moves[index] ?? null,
    better: betterAt(review, index),
    text: meadow.winner ? whyItEnded(meadow).reason : noteOn(review, index),
  };
}

/** A new game from this step, with the player to move. From the end, it goes back to the move that lost. */
export function playedOnFrom(data: MatchData, { review, index }: ReviewStep): MatchData {
  const { match } = data;
  const own = [...review.moves.keys()].filter(
    (at) => at >= (match.puzzle?.opening ?? 0) && (!match.computer || review.moves[at].side === match.side),
  );
  const mistake = index < match.moves.length ? undefined : own.findLast((at) => isBlunder(review, at));
  const at = mistake ?? own.findLast((at) => at <= index) ?? own[0] ?? 0;
  return {
    kind: 'dandelion',
    match: { ...match, moves: match.moves.slice(0, at), tally: scoreOf(data), puzzle: null },
    fork: { at, better: betterAt(review, at) },
  };
}

function betterAt(review: Review, index: number): readonly Move[] {
  return (index < review.moves.length && isBlunder(review, index) && review.moves[index].winningMoves) || [];
}
