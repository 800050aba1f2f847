import { listOf, say, sentences } from '../say.ts';
import { MOST_NAMED } from '../words.ts';
import { moveName } from './compass.ts';
import type { Review } from './review.ts';

/** Whether the move was made from a won position and gave the win away. */
export function isBlunder(review: Review, index: number): boolean {
  const { move, winningMoves } = review.moves[index];
  return winningMoves !== null && winningMoves.length > 0 && !winningMoves.includes(move);
}

/** A few sentences on one move of a reviewed game. */
export function noteOn(review: Review, index: number): string {
  const { move, side, leader, winningMoves } = review.moves[index];
  const { turningPoint, reasons } = review;
  const played = say('note.played', { side, move: moveName(move) });
  if (!leader) return sentences(played, say('note.unsolved'));
  if (leader !== side) return sentences(played, say('note.lost'));
  if (!winningMoves || winningMoves.includes(move)) {
    return sentences(played, say(winningMoves?.length === 1 ? 'note.onlyWin' : 'note.win'));
  }
  const isDecisive = turningPoint.kind === 'found' && turningPoint.index === index;
  const better = say('note.better', { moves: listOf(winningMoves.slice(0, MOST_NAMED).map(moveName), 'or') });
  return sentences(played, say(isDecisive ? 'note.lostTheGame' : 'note.slipped'), reasons?.[index], better);
}

/** Where a review should open, and what to say first if no one move lost the game. */
export function openingOf(review: Review): { index: number; preface: string } {
  const { turningPoint, loser, moves } = review;
  if (turningPoint.kind === 'found') return { index: turningPoint.index, preface: '' };
  if (turningPoint.kind === 'never-winning' && loser) {
    return { index: 0, preface: say('note.neverWinning', { side: loser }) };
  }
  const firstSolved = moves.findIndex(({ leader }) => leader !== null);
  return { index: Math.max(0, firstSolved), preface: say('note.decidedEarly') };
}
