import { isCell } from '../grid.ts';
import { capitalised, listOf } from '../words.ts';
import type { Move } from './meadow.ts';
import type { Review } from './review.ts';

const MOST_NAMED = 4;

function anyOf(moves: readonly Move[]): string {
  const others = moves.length - MOST_NAMED + 1;
  return listOf(
    moves.length > MOST_NAMED ? [...moves.slice(0, MOST_NAMED - 1), `${others} others`] : moves,
    'or',
  );
}

/** Whether the move was made from a won position and gave the win away. */
export function isBlunder({ moves }: Review, index: number): boolean {
  const { move, winningMoves } = moves[index];
  return winningMoves !== null && winningMoves.length > 0 && !winningMoves.includes(move);
}

/** A sentence or two on one move of a reviewed game. */
export function noteOn(review: Review, index: number): string {
  const { move, side, leader, winningMoves } = review.moves[index];
  const { turningPoint } = review;
  const deed = `${capitalised(side)} ${isCell(move) ? 'planted' : 'blew'} ${move}`;
  if (winningMoves && isBlunder(review, index)) {
    const isDecisive = turningPoint.kind === 'found' && turningPoint.index === index;
    const harm = isDecisive ? 'This move lost the game' : 'A win slipped away';
    return `${harm}: ${deed}, but ${anyOf(winningMoves)} would have won.`;
  }
  if (!leader) return `${deed}. This position is too large to solve.`;
  if (leader !== side) return `${deed}. Against best play, nothing wins from here.`;
  return `${deed}, ${winningMoves?.length === 1 ? 'the only winning move' : 'a winning move'}.`;
}

/** Where a review should open, and what to say first if no one move lost the game. */
export function openingOf({ turningPoint, loser, moves }: Review): { index: number; preface: string } {
  if (turningPoint.kind === 'found') return { index: turningPoint.index, preface: '' };
  if (turningPoint.kind === 'never-winning' && loser) {
    return { index: 0, preface: `${capitalised(loser)} never had a winning position.` };
  }
  const firstSolved = moves.findIndex(({ leader }) => leader !== null);
  return { index: Math.max(0, firstSolved), preface: 'The game was decided earlier than can be solved.' };
}
