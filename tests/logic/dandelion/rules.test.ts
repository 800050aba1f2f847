import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { start } from '../../../src/logic/dandelion/index.ts';
import { roundOf, toRows } from '../../../src/logic/dandelion/meadow.ts';
import { legalMoves, play, playAll } from '../../../src/logic/dandelion/rules.ts';
import { isDirection, makeCell, pointOf } from '../../../src/logic/grid.ts';
import { sampleOr } from '../../full.ts';
import { EVERY_SETUP, gamesWhere, position, randomGame, readCases, words } from './helpers.ts';

describe('a gust', () => {
  test.each([
    ['seeds every cell to the edge', { mode: 'normal' }, 'b4 NE', '....s ...s. ..s.. .F... .....'],
    ['passes over seeds and flowers', { mode: 'basic' }, 'c1 S a3 W d1 W', 'ssFF. ..s.. F.s.. ..s.. ..s..'],
    ['may repeat in Basic', { mode: 'basic' }, 'a1 E a2 E', 'Fssss Fssss ..... ..... .....'],
    ['spreads a flower planted on a seed', { mode: 'classic' }, 'a1 E c1 S', 'FsFss s.s.. s.s.. s.s.. s.s..'],
  ])('%s', (_, setup, moves, rows) => {
    expect(toRows(position(setup, moves))).toEqual(words(rows));
  });

  const expert = (obstacles, moves) => toRows(position({ mode: 'expert', obstacles }, moves));

  test('stops at an obstacle', () => {
    expect(expert(['e1'], 'a1 E')[0]).toBe('Fsss#..');
  });

  test('blooms a cell that two seeds reach together', () => {
    expect(expert(['g7'], 'a1 N c1 E')[0]).toBe('FsFFFFF');
  });

  test('leaves a new bloom to spread in the next gust', () => {
    expect(expert(['g7'], 'c1 S a3 E')[2]).toBe('FsFssss');
    expect(expert(['g7'], 'c1 S a3 E a7 SE')[3]).toBe('.sss.s.');
  });

  test('reports its flights nearest first', () => {
    const { events } = play(position({ mode: 'expert', obstacles: ['d1'] }, 'a1'), 'E');
    expect(events[0].flights.map(({ to, result }) => `${to} ${result}`)).toEqual([
      'b1 seeded',
      'c1 seeded',
      'd1 blocked',
    ]);
  });
});

describe('every way a game ends', () => {
  const lastCell = { 'flower-filled': 'dandelion', 'gust-filled': 'wind', 'out-of-rounds': 'wind' };
  const cover = { 'flower-filled': 'dandelion', 'gust-filled': 'dandelion', 'out-of-rounds': 'wind' };
  const cases = [
    [{ mode: 'basic' }, 7, { 'flower-filled': 'wind', 'gust-filled': 'wind', 'out-of-rounds': 'dandelion' }],
    [{ mode: 'normal' }, 8, lastCell],
    [{ mode: 'expert' }, 8, lastCell],
    [{ mode: 'expert', goal: 'cover' }, 8, cover],
    [{ mode: 'classic' }, 7, cover],
  ].flatMap(([setup, rounds, winners]) =>
    Object.entries(winners).map(([ending, winner]) => ({ setup, rounds, ending, winner })),
  );

  test.each(cases)('$setup: $ending is a win for $winner', ({ setup, rounds, ending, winner }) => {
    const meadow = gamesWhere((game) => game.at(-1).ending === ending, setup, 1)[0].at(-1);
    expect(meadow.winner).toBe(winner);
    expect(toRows(meadow).join('').includes('.')).toBe(ending === 'out-of-rounds');
    expect(isDirection(meadow.moves.at(-1))).toBe(ending !== 'flower-filled');
    if (ending === 'out-of-rounds') expect(roundOf(meadow)).toBe(rounds);
    expect(legalMoves(meadow)).toEqual([]);
    expect(play(meadow, 'a1')).toMatchObject({
      ok: false,
      reason: expect.stringContaining('The game is over'),
    });
  });
});

describe('a refused move', () => {
  test.each([
    [{ mode: 'normal' }, '', 'N', 'It is Dandelion’s turn: plant on a cell.'],
    [{ mode: 'normal' }, 'c3', 'b2', 'It is Wind’s turn: pick a direction.'],
    [{ mode: 'normal' }, '', 'f1', 'f1 is off the board, which runs from a1 to e5.'],
    [{ mode: 'normal' }, 'c3 N', 'c3', 'c3 already has a flower.'],
    [{ mode: 'normal' }, 'c3 N', 'c1', 'c1 already has a seed: plant on a bare cell.'],
    [{ mode: 'normal' }, 'c3 N a1', 'N', 'N has already blown.'],
    [{ mode: 'basic' }, 'c3', 'NE', 'In Basic the wind blows only N, E, S or W.'],
    [{ mode: 'expert', obstacles: ['b2'] }, '', 'b2', 'b2 is a rock: nothing grows there.'],
  ])('%j after "%s": %s', (setup, moves, move, reason) => {
    expect(play(position(setup, moves), move)).toEqual({ ok: false, reason });
  });

  test.each(['', 'c0', 'c03', ' c3', 'c3\n', 'north', '__proto__', null, undefined, 7, {}])(
    '%j is no move',
    (move) => {
      expect(play(start({ mode: 'normal' }), move).reason).toContain('is not a move');
    },
  );

  test('is named by its place in a list', () => {
    expect(playAll(start({ mode: 'normal' }), words('c3 NE b2 NE')).reason).toBe(
      'move 4: NE has already blown.',
    );
  });
});

describe('a setup', () => {
  test.each([
    [{ mode: 'hard' }, 'basic, normal, expert, classic, scored or solo'],
    [undefined, 'basic, normal, expert, classic, scored or solo'],
    [{ mode: 'normal', size: 9 }, '5×5'],
    [{ mode: 'expert', size: 8 }, '7×7, 10×10 or 15×15'],
    [{ mode: 'normal', goal: 'cover' }, 'last-cell'],
    [{ mode: 'classic', obstacles: ['a1'] }, 'no obstacles'],
    [{ mode: 'expert', obstacles: ['h1'] }, 'a1 to g7'],
    [{ mode: 'expert', obstacles: ['a1', 'a1'] }, 'Only one'],
    [{ mode: 'expert', seed: 'x'.repeat(65) }, '64'],
  ])('%j cannot exist', (setup, allowed) => {
    expect(() => start(setup)).toThrow(RangeError);
    expect(() => start(setup)).toThrow(allowed);
  });

  test.each([
    [7, 1],
    [10, 2],
    [15, 3],
  ])('of size %i gets %i obstacles from its seed', (size, count) => {
    const obstaclesOf = (seed) => start({ mode: 'expert', size, seed }).setup.obstacles;
    expect(obstaclesOf(42)).toHaveLength(count);
    expect(obstaclesOf(42)).toEqual(obstaclesOf('42'));
    expect(new Set([1, 2, 3, 4, 5].map((seed) => obstaclesOf(seed).join())).size).toBeGreaterThan(1);
  });
});

describe('the reference figures', () => {
  test('every Expert board', () => {
    for (const { size, obstacles, moves, rows } of readCases('expert')) {
      expect(toRows(position({ mode: 'expert', size, obstacles: words(obstacles) }, moves))).toEqual(rows);
    }
  });
});

describe('in any game', () => {
  const holds = (check) =>
    fc.assert(
      fc.property(fc.constantFrom(...EVERY_SETUP), fc.nat(), (setup, seed) => check(randomGame(setup, seed))),
      { seed: 1, numRuns: sampleOr(30, 80) },
    );

  test('no move, legal or not, changes the state it is made from', () => {
    holds((positions) => {
      for (const meadow of positions) {
        const before = JSON.stringify(meadow);
        for (const move of ['a1', 'c3', 'N', 'SW', '?']) {
          expect(play(meadow, move).ok).toBe(legalMoves(meadow).includes(move));
        }
        expect(JSON.stringify(meadow)).toBe(before);
      }
    });
  });

  test('a state plays on the same after a trip through JSON', () => {
    holds((positions) => {
      for (const [index, next] of positions.slice(1).entries()) {
        expect(play(JSON.parse(JSON.stringify(positions[index])), next.moves.at(-1)).state).toStrictEqual(
          next,
        );
      }
    });
  });

  test('mirrored moves give the mirrored board', () => {
    holds((positions) => {
      const last = positions.at(-1);
      const mirror = (move) =>
        isDirection(move)
          ? move.replace(/[EW]/, (side) => (side === 'E' ? 'W' : 'E'))
          : makeCell({ x: last.setup.size - 1 - pointOf(move).x, y: pointOf(move).y });
      const setup = { ...last.setup, obstacles: last.setup.obstacles.map(mirror) };
      const mirrored = position(setup, last.moves.map(mirror).join(' '));
      expect(toRows(mirrored)).toEqual(toRows(last).map((row) => [...row].reverse().join('')));
      expect(mirrored.winner).toBe(last.winner);
    });
  });
});
