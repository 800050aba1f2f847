import { after, puzzleMatch, start } from '../../../src/logic/dandelion/index.ts';
import { words } from '../dandelion/helpers.ts';

export const meadow = after(start({ mode: 'basic' }), words('a1 E a2 E a3 E a4 E'));
export const match = puzzleMatch(1);

/** Sound arguments for each function. */
export const DANDELION_CALLS = {
  after: [meadow, ['a5']],
  bestKnown: [6],
  chooseMove: [meadow, 'easy', 'a'],
  dailyPuzzle: ['2026-12-21'],
  explain: [meadow, 'a5', 'room'],
  favouredSide: [{ mode: 'basic' }],
  foregoneEnd: [meadow],
  gradeMoves: [meadow, 1000],
  guideFor: [meadow, 'room'],
  hintFor: [meadow],
  legalMoves: [meadow],
  lessonFor: ['basic', 'wind', 'room'],
  play: [meadow, 'a5'],
  puzzleMatch: [1],
  reachOf: [meadow, 'a5'],
  // Normal's openings are in the book, so this takes no search.
  reviewGame: [{ setup: start({ mode: 'normal' }).setup, moves: ['c3'] }],
  sightOf: [meadow, 'a5'],
  start: [{ mode: 'expert', size: 7, goal: 'cover', obstacles: ['d4'] }],
  sureCells: [meadow],
  sureInTime: [meadow],
  toRows: [meadow],
  trySolve: [meadow, 1000],
  winningMoves: [meadow],
};
