import { explain } from '../logic/dandelion/ideas/explain.ts';
import { foregoneEnd } from '../logic/dandelion/ideas/foregone.ts';
import { chooseMove } from '../logic/dandelion/opponent/choose.ts';
import { guideFor, hintFor } from '../logic/dandelion/opponent/hint.ts';
import { puzzleMatch } from '../logic/dandelion/puzzles/index.ts';
import { reviewGame } from '../logic/dandelion/review.ts';
import { layoutOf } from '../logic/pond/generator.ts';
import { analyse, hasRoute } from '../logic/pond/search/analysis.ts';
import { findHint, findMistake } from '../logic/pond/search/hints.ts';
import { pondProblems, puzzleProblems } from './worksheets/problems.ts';

/** Whatever searches or generates, and so runs in the worker. The rest of play imports only its type. */
export const jobs = {
  chooseMove,
  explain,
  foregoneEnd,
  guideFor,
  hintFor,
  puzzleMatch,
  reviewGame,
  layoutOf,
  findHint,
  findMistake,
  analyse,
  hasRoute,
  pondProblems,
  puzzleProblems,
};

export type Jobs = typeof jobs;
