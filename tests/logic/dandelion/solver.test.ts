import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { trySolve } from '../../../src/logic/dandelion/index.ts';
import { cellsWith, start, windsLeft } from '../../../src/logic/dandelion/meadow.ts';
import { MODES } from '../../../src/logic/dandelion/modes.ts';
import { after, legalMoves } from '../../../src/logic/dandelion/rules.ts';
import { packMove } from '../../../src/logic/dandelion/solver/board.ts';
import { gradeMoves, winningMoves } from '../../../src/logic/dandelion/solver/index.ts';
import { RowBoard } from '../../../src/logic/dandelion/solver/row-board.ts';
import { Solver } from '../../../src/logic/dandelion/solver/solver.ts';
import { allCells } from '../../../src/logic/grid.ts';
import { createRandom } from '../../../src/logic/random.ts';
import { sampleOr } from '../../full.ts';
import { EVERY_SETUP, gamesWhere, position, randomGame, readCases, upToTwoMoves, words } from './helpers.ts';
import { plainWinningMoves } from './plain-search.ts';

const CLASSIC_6 = { mode: 'classic', size: 6 };

const forSeeds = (numRuns, check) =>
  fc.assert(fc.property(fc.nat(), check), { seed: 4, numRuns, endOnFailure: true });

/**
 * A position some moves from the last round's end. Random games on large boards are hopeless for
 * Dandelion, so all but a few bare cells are then seeded by hand.
 */
function closeEndgame(setup, seed, movesLeft) {
  const random = createRandom('endgame', seed);
  const meadow = randomGame(setup, seed).findLast(
    ({ moves, winner }) => !winner && moves.length <= 2 * MODES[setup.mode].rounds - movesLeft,
  );
  const kept = random.shuffled(cellsWith(meadow, '.')).slice(0, 2 + random.below(6));
  const cells = allCells(setup.size);
  const ground = meadow.ground.map((old, index) => (old === '.' && !kept.includes(cells[index]) ? 's' : old));
  return { ...meadow, ground };
}

describe('winningMoves', () => {
  test.each(['basic', 'normal', 'classic'])('agrees with the %s reference cases from move 8 on', (mode) => {
    const cases = readCases(mode).filter(({ moves }) => words(moves).length >= 7);
    expect(cases.length).toBeGreaterThan(50);
    for (const { moves, winning } of cases) {
      expect(winningMoves(position({ mode }, moves)).toSorted(), moves).toEqual(words(winning).toSorted());
    }
  });

  test.each(EVERY_SETUP)('agrees with a plain search of $mode $size $goal endgames', (setup) => {
    const answers = new Set();
    const deepest = { basic: 9, normal: 8, classic: 5, expert: setup.size === 7 ? 7 : 5 }[setup.mode];
    forSeeds(setup.size > 7 ? 12 : 30, (seed) => {
      const meadow = closeEndgame(setup, seed, 1 + (seed % deepest));
      const winning = plainWinningMoves(meadow);
      expect(winningMoves(meadow)).toEqual(winning);
      answers.add(winning.length > 0);
    });
    expect(answers.size, 'both won and lost positions were tried').toBe(2);
  });

  test.each(EVERY_SETUP.filter(({ size }) => size <= 7))(
    'agrees with it at the end of real $mode $size $goal games',
    (setup) => {
      const lastMoves = 2 * MODES[setup.mode].rounds - 4;
      for (const game of gamesWhere(({ length }) => length > lastMoves + 1, setup, sampleOr(3, 8))) {
        for (const meadow of game.slice(lastMoves)) {
          expect(winningMoves(meadow)).toEqual(plainWinningMoves(meadow));
        }
      }
    },
  );

  test.each(EVERY_SETUP)('gives nothing once a $mode $size $goal game is over', (setup) => {
    const meadow = randomGame(setup, 1).at(-1);
    expect([winningMoves(meadow), trySolve(meadow, 0), gradeMoves(meadow, 0)]).toEqual([[], [], []]);
  });

  test('does not take moves for mirror images when rocks tell them apart', () => {
    const soil = words('a1 b1 c1 a2 a7 g7');
    const meadow = start({ mode: 'expert', obstacles: allCells(7).filter((cell) => !soil.includes(cell)) });
    expect(winningMoves(meadow)).toEqual(plainWinningMoves(meadow));
  });
});

test.each(EVERY_SETUP.filter(({ mode }) => mode === 'expert'))(
  'packed Expert $size $goal moves match the rules',
  (setup) => {
    forSeeds(sampleOr(5, 15), (seed) => {
      const game = randomGame(setup, seed);
      const board = new RowBoard(game[0]);
      const packed = ({ stack, words }, index) => stack.slice(index * words, (index + 1) * words);
      for (const [index, move] of game.at(-1).moves.entries()) {
        board.play(index * board.words, packMove(move, setup.size));
        expect(packed(board, index + 1)).toEqual(packed(new RowBoard(game[index + 1]), 0));
      }
    });
  },
);

describe('trySolve', () => {
  test('succeeds on exactly the same budgets whatever was solved before', () => {
    const meadow = position({ mode: 'normal' }, 'c3 N b2 SE');
    const solver = new Solver(meadow, Infinity);
    const winning = solver.winningMovesAfter([]);
    for (let round = 0; round < 2; round++) {
      expect(trySolve(meadow, solver.nodes - 1)).toBeNull();
      expect(trySolve(meadow, solver.nodes)).toEqual(winning);
    }
  });

  test.each([-1, Number.NaN, undefined, '9'])('refuses the budget %s', (budget) => {
    expect(() => trySolve(start({ mode: 'basic' }), budget)).toThrow(/^A node budget is a number from 0 up/);
  });
});

describe('gradeMoves', () => {
  test.each(['basic', 'normal', 'classic'])('counts the winning replies to every %s move', (mode) => {
    for (const meadow of randomGame({ mode }, 7).slice(5)) {
      const winning = winningMoves(meadow);
      expect(gradeMoves(meadow, Infinity)).toEqual(
        legalMoves(meadow).map((move) => ({
          move,
          wins: winning.includes(move),
          winningReplies: winningMoves(after(meadow, [move])).length,
        })),
      );
    }
  });

  test('gives null when the budget covers the moves but not their replies', () => {
    const meadow = position({ mode: 'classic' }, 'c3 N b2');
    const solver = new Solver(meadow, Infinity);
    expect(solver.winningMovesAfter([]).length).toBeLessThan(windsLeft(meadow).length);
    expect(gradeMoves(meadow, solver.nodes)).toBeNull();
  });
});

describe('the opening book', () => {
  test.each([{ mode: 'normal' }, { mode: 'classic' }, CLASSIC_6])(
    'answers the first three moves of %o',
    (setup) => {
      expect(upToTwoMoves(setup).filter((meadow) => trySolve(meadow, 0) === null)).toEqual([]);
    },
  );

  test.each(['normal', 'classic'])('agrees with the %s reference cases', (mode) => {
    const cases = readCases(mode).filter(({ moves }) => words(moves).length <= 2);
    expect(cases.length).toBeGreaterThan(0);
    for (const { moves, winning } of cases) {
      expect(trySolve(position({ mode }, moves), 0).toSorted(), moves).toEqual(words(winning).toSorted());
    }
  });
});
