import { describe, expect, test } from 'vitest';
import { start } from '../../../src/logic/dandelion/meadow.ts';
import { legalMoves } from '../../../src/logic/dandelion/rules.ts';
import { NO_BOOK } from '../../../src/logic/dandelion/solver/book.ts';
import {
  NODE_BUDGET,
  SolverLimitError,
  trySolve,
  winningMoves,
} from '../../../src/logic/dandelion/solver/index.ts';
import { Solver } from '../../../src/logic/dandelion/solver/solver.ts';
import { allCells } from '../../../src/logic/grid.ts';
import { createRandom } from '../../../src/logic/random.ts';
import { sampleOr } from '../../full.ts';
import { position, readCases, upToTwoMoves, words } from './helpers.ts';

const CLASSIC_6 = { mode: 'classic', size: 6 };

describe('winningMoves', () => {
  test.each(['basic', 'normal', 'classic'])('agrees with the %s reference cases', (mode) => {
    const cases = readCases(mode);
    expect(cases.length).toBeGreaterThan(250);
    for (const { moves, winning } of createRandom(mode).shuffled(cases).slice(0, sampleOr(30, Infinity))) {
      expect(winningMoves(position({ mode }, moves)).toSorted(), moves).toEqual(words(winning).toSorted());
    }
  });

  test.each([
    ['basic', words('b2 c2 d2 b3 c3 d3 b4 c4 d4')],
    ['normal', allCells(5)],
    ['classic', allCells(5)],
  ])('finds the winning openings of %s, in the order of the legal moves', (mode, openings) => {
    expect(winningMoves(start({ mode }))).toEqual(openings);
  });

  // Every other place for the rock is a mirror image of one of these.
  test.each(words(sampleOr('d4', 'a1 b1 c1 d1 b2 c2 d2 c3 d3 d4')))(
    'gives Expert 7×7 cover to Dandelion with a rock on %s',
    (rock) => {
      const meadow = start({ mode: 'expert', goal: 'cover', obstacles: [rock] });
      expect(winningMoves(meadow)).toEqual(legalMoves(meadow));
    },
  );

  test('names its budget when it gives up', () => {
    const error = new SolverLimitError(NODE_BUDGET);
    expect(error.message).toBe('This position is too large to solve within the budget of 2,000,000 nodes.');
    expect(() => winningMoves(start({ mode: 'expert' }))).toThrow(error);
  });
});

describe('the opening book', () => {
  test.each(['normal', 'classic'])('agrees with search on a sample of its %s positions', (mode) => {
    const positions = upToTwoMoves({ mode });
    expect(positions).toHaveLength(1 + 25 + 25 * 8);
    for (const meadow of createRandom(mode).shuffled(positions).slice(0, sampleOr(1, 30))) {
      expect(trySolve(meadow, 0), meadow.moves.join(' ')).toEqual(winningMoves(meadow));
    }
  });

  test('gives Classic 6×6 to Wind, and agrees with search on a sample of its lines', () => {
    expect(trySolve(start(CLASSIC_6), 0)).toEqual([]);
    for (const line of sampleOr(['b5 S f1'], ['f6 W c3', 'd3 NE c4', 'b5 S f1']).map(words)) {
      const searched = new Solver(start(CLASSIC_6), Infinity, NO_BOOK).winnerAfter(line);
      expect(new Solver(start(CLASSIC_6), 0).winnerAfter(line)).toBe(searched);
    }
  });
});
