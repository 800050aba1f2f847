import { describe, expect, test } from 'vitest';
import { chooseMove, favouredSide } from '../../../src/logic/dandelion/index.ts';
import { start } from '../../../src/logic/dandelion/meadow.ts';
import { LEVELS } from '../../../src/logic/dandelion/modes.ts';
import { bestOdds } from '../../../src/logic/dandelion/opponent/odds.ts';
import { Sandbox } from '../../../src/logic/dandelion/opponent/sandbox.ts';
import { after, legalMoves } from '../../../src/logic/dandelion/rules.ts';
import { trySolve, winningMoves } from '../../../src/logic/dandelion/solver/index.ts';
import { Solver } from '../../../src/logic/dandelion/solver/solver.ts';
import { sampleOr } from '../../full.ts';
import { EVERY_SETUP, position, randomGame, readCases, seeds, words } from './helpers.ts';

const SMALL = EVERY_SETUP.filter(({ size }) => size === 5);

test.each(EVERY_SETUP)('the sandbox follows the rules of $mode $size, $goal', (setup) => {
  for (const seed of seeds(sampleOr(4, 12))) {
    const game = randomGame(setup, seed);
    const first = seed % (game.length - 1);
    const sandbox = new Sandbox(game[first]);
    // The second pass shows that a reset forgets the first.
    for (const _ of [1, 2]) {
      for (let ply = first; ply < game.length - 1; ply++) {
        const next = game[ply + 1];
        const moves = sandbox.codes().map((code) => sandbox.moveOf(code));
        expect(moves).toEqual(legalMoves(game[ply]));
        sandbox.play(sandbox.codes()[moves.indexOf(next.moves[ply])]);
        const bare = next.ground.filter((ground) => ground === '.').length;
        expect([sandbox.bareCount, sandbox.ending, sandbox.winner]).toEqual([bare, next.ending, next.winner]);
      }
      sandbox.reset();
    }
  }
});

describe.each(LEVELS)('%s', (level) => {
  test.each(
    sampleOr(
      EVERY_SETUP.filter(({ size }) => size <= 7),
      EVERY_SETUP,
    ),
  )('plays both sides of $mode $size, $goal, and a seed replays', (setup) => {
    for (const meadow of randomGame(setup, level).slice(-4, -2)) {
      const copy = JSON.parse(JSON.stringify(meadow));
      const move = chooseMove(meadow, level, 42);
      expect(legalMoves(meadow)).toContain(move);
      expect(meadow).toEqual(copy);
      expect(chooseMove(copy, level, '42')).toBe(move);
    }
  });

  test('takes a win on the spot, and does not lose on the spot by choice', () => {
    let chances = 0;
    for (const meadow of SMALL.flatMap((setup) => seeds(25).map((seed) => randomGame(setup, seed).at(-2)))) {
      const worth = (move) => ({ [meadow.turn]: 2, null: 1 })[after(meadow, [move]).winner] ?? 0;
      const worths = legalMoves(meadow).map(worth);
      if (new Set(worths).size > 1) chances++;
      expect(worth(chooseMove(meadow, level, 1))).toBe(Math.max(...worths));
    }
    expect(chances).toBeGreaterThan(5);
  });

  test('varies its opening with the seed', () => {
    const openings = seeds(12).map((seed) => chooseMove(start({ mode: 'normal' }), level, seed));
    expect(new Set(openings).size).toBeGreaterThan(3);
  });
});

test('a finished game, an unknown level and a bad seed are refused by name', () => {
  const meadow = start({ mode: 'normal' });
  const finished = randomGame({ mode: 'normal' }, 1).at(-1);
  expect(() => chooseMove(finished, 'easy', 1)).toThrow(
    new RangeError(`The game is over: ${finished.winner === 'wind' ? 'Wind' : 'Dandelion'} has won.`),
  );
  expect(() => chooseMove(meadow, 'toString', 1)).toThrow(
    new RangeError('The level is easy, medium, hard or master, not “toString”.'),
  );
  expect(() => chooseMove(meadow, 'easy', undefined)).toThrow(/A seed is text or a number/);
});

describe('Master', () => {
  test.each(SMALL)('keeps every win and sets the hardest problem in $mode', ({ mode }) => {
    const cases = readCases(mode).filter(({ moves }) => words(moves).length >= 5);
    const sample = cases.filter((_, index) => index % Math.ceil(cases.length / sampleOr(30, 80)) === 0);
    expect(new Set(sample.map(({ winning }) => winning.length > 0)).size).toBe(2);
    for (const [seed, { moves, winning }] of sample.entries()) {
      const meadow = position({ mode }, moves);
      const move = chooseMove(meadow, 'master', seed);
      const replies = (each) => {
        const next = after(meadow, [each]);
        return next.winner ? Infinity : trySolve(next, Infinity).length;
      };
      if (winning.length > 0) expect(winning).toContain(move);
      else expect(replies(move)).toBe(Math.min(...legalMoves(meadow).map(replies)));
    }
  });

  test('varies between the equally hard problems of a lost position', () => {
    // S and E each leave 7 winning replies; N and W leave 15.
    const meadow = position({ mode: 'basic' }, 'b2');
    expect(new Set(seeds(5).map((seed) => chooseMove(meadow, 'master', seed)))).toEqual(new Set(['E', 'S']));
  });

  test('takes the best odds against a random Wind in a lost Expert endgame', () => {
    const chance = (meadow) => {
      if (meadow.winner || meadow.moves.length === 15) return meadow.winner === 'dandelion' ? 1 : 0;
      const chances = legalMoves(meadow).map((move) => chance(after(meadow, [move])));
      return meadow.turn === 'wind' ? chances.reduce((a, b) => a + b) / chances.length : Math.max(...chances);
    };
    const endgames = seeds(30)
      .map((seed) => randomGame({ mode: 'expert' }, seed)[10])
      .filter((meadow) => meadow && legalMoves(meadow).length >= 4 && legalMoves(meadow).length <= 10)
      .map((meadow) => ({ meadow, best: chance(meadow) }))
      .filter(({ best }) => best > 0 && best < 1);
    expect(endgames.length).toBeGreaterThan(4);
    for (const { meadow, best } of endgames) {
      expect(bestOdds(meadow, legalMoves(meadow), Infinity).chance).toBeCloseTo(best, 9);
      expect(chance(after(meadow, [chooseMove(meadow, 'master', 1)]))).toBeCloseTo(best, 9);
    }
  });
});

describe('the favoured side', () => {
  test.each(EVERY_SETUP)('is named in one short sentence for $mode $size, $goal', (setup) => {
    const { side, note } = favouredSide(setup);
    expect(note.toLowerCase()).toContain(side);
    expect(note).toMatch(/^[A-Z][^.]{1,88}\.$/);
  });

  test.each(EVERY_SETUP.filter(({ mode }) => mode !== 'expert'))('wins $mode $size by force', (setup) => {
    expect(favouredSide(setup).side).toBe(trySolve(start(setup), Infinity).length > 0 ? 'dandelion' : 'wind');
  });

  test('of Basic needs the inner 3×3, as its note says', () => {
    expect(favouredSide({ mode: 'basic' }).note).toContain('inner 3×3');
    expect(winningMoves(start({ mode: 'basic' })).join(' ')).toBe('b2 c2 d2 b3 c3 d3 b4 c4 d4');
  });

  test.each([7, 10])('of Expert cover on size %i wins by force', (size) => {
    expect(favouredSide({ mode: 'expert', size, goal: 'cover' }).side).toBe('dandelion');
    for (const seed of seeds(2)) {
      const solver = new Solver(start({ mode: 'expert', size, goal: 'cover', seed }), 300_000);
      expect(solver.winnerAfter([])).toBe('dandelion');
    }
  });

  test('of a game that cannot exist is refused', () => {
    expect(() => favouredSide({ mode: 'normal', size: 9 })).toThrow(RangeError);
  });
});
