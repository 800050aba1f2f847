import { makeCode } from '../../logic/codes/index.ts';
import { explain } from '../../logic/dandelion/ideas/explain.ts';
import { meadowOf } from '../../logic/dandelion/match.ts';
import type { Meadow, Move } from '../../logic/dandelion/meadow.ts';
import { puzzleMatch } from '../../logic/dandelion/puzzles/index.ts';
import { winningMoves } from '../../logic/dandelion/solver/index.ts';
import type { Cell } from '../../logic/grid.ts';
import { codedOf } from '../../logic/pond/codes.ts';
import { stateOf } from '../../logic/pond/match.ts';
import { toRows } from '../../logic/pond/rows.ts';
import { type Analysis, analyse } from '../../logic/pond/search/analysis.ts';
import type { Match } from '../../logic/pond/ways.ts';

export interface PondProblem {
  readonly match: Match;
  readonly code: string;
  readonly rows: readonly string[];
  readonly answer: Pick<Analysis, 'verdict' | 'routes'>;
}

export interface PuzzleProblem {
  readonly number: number;
  readonly code: string;
  readonly meadow: Meadow;
  /** The one winning move and best play after it, why it wins, and the cells that the reason speaks of. */
  readonly answer: { readonly line: readonly Move[]; readonly text: string; readonly cells: readonly Cell[] };
}

/** Each match's pond, solved. It generates and searches, so it is a job for the worker. */
export function pondProblems(matches: readonly Match[]): PondProblem[] {
  return matches.map((match) => {
    const rows = toRows(stateOf(match).pond);
    const { verdict, routes } = analyse(rows);
    return { match, code: makeCode(codedOf(match)), rows, answer: { verdict, routes } };
  });
}

/** Likewise for numbered Dandelion puzzles. */
export function puzzleProblems(numbers: readonly number[]): PuzzleProblem[] {
  return numbers.map((number) => {
    const meadow = meadowOf(puzzleMatch(number));
    const [move] = winningMoves(meadow);
    const { text, cells, line } = explain(meadow, move);
    return { number, code: makeCode({ kind: 'puzzle', id: number }), meadow, answer: { line, text, cells } };
  });
}
