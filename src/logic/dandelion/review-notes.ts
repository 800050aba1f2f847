import { listOf } from '../say.ts';
import { quoted } from '../words.ts';
import { NOTES } from './ideas/wording.ts';
import type { Move } from './meadow.ts';
import type { Review, ReviewedMove } from './review.ts';
import { checkReview } from './shapes.ts';

const MOST_NAMED = 4;

function anyOf(moves: readonly Move[]): string {
  const others = moves.length - MOST_NAMED + 1;
  return listOf(
    moves.length > MOST_NAMED ? [...moves.slice(0, MOST_NAMED - 1), NOTES.others(others)] : moves,
    'or',
  );
}

function moveAt(review: Review, index: number): ReviewedMove {
  checkReview(review);
  if (Number.isInteger(index) && review.moves[index]) return review.moves[index];
  throw new RangeError(
    `This review’s ${review.moves.length} moves are counted from 0, with no ${quoted(index)}.`,
  );
}

/** Whether the move was made from a won position and gave the win away. */
export function isBlunder(review: Review, index: number): boolean {
  const { move, winningMoves } = moveAt(review, index);
  return winningMoves !== null && winningMoves.length > 0 && !winningMoves.includes(move);
}

/** A sentence or two on one move of a reviewed game. */
export function noteOn(review: Review, index: number): string {
  const { move, side, leader, winningMoves } = moveAt(review, index);
  const { turningPoint } = review;
  const deed = NOTES.deed(side, move);
  if (winningMoves && isBlunder(review, index)) {
    const isDecisive = turningPoint.kind === 'found' && turningPoint.index === index;
    const note = (isDecisive ? NOTES.lostTheGame : NOTES.slipped)(deed, anyOf(winningMoves));
    const clause = review.reasons?.[index];
    return clause ? NOTES.withReason(note, clause) : note;
  }
  if (!leader) return NOTES.unsolved(deed);
  if (leader !== side) return NOTES.lost(deed);
  return (winningMoves?.length === 1 ? NOTES.onlyWin : NOTES.win)(deed);
}

/** Where a review should open, and what to say first if no one move lost the game. */
export function openingOf(review: Review): { index: number; preface: string } {
  checkReview(review);
  const { turningPoint, loser, moves } = review;
  if (turningPoint.kind === 'found') return { index: turningPoint.index, preface: '' };
  if (turningPoint.kind === 'never-winning' && loser) {
    return { index: 0, preface: NOTES.neverWinning(loser) };
  }
  const firstSolved = moves.findIndex(({ leader }) => leader !== null);
  return { index: Math.max(0, firstSolved), preface: NOTES.decidedEarly };
}
