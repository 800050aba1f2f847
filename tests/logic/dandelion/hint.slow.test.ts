import { expect, test } from 'vitest';
import { cellsWith } from '../../../src/logic/dandelion/meadow.ts';
import { guideFor, hintFor } from '../../../src/logic/dandelion/opponent/hint.ts';
import { legalMoves } from '../../../src/logic/dandelion/rules.ts';
import { trySolve } from '../../../src/logic/dandelion/solver/index.ts';
import { sampleOr } from '../../full.ts';
import { EVERY_SETUP, position, randomGame } from './helpers.ts';

test.each(EVERY_SETUP)('a hint gives the solver’s verdict in $mode $size, $goal', (setup) => {
  const isSmall = setup.size === 5;
  const games = (isSmall ? sampleOr([1], [1, 2, 3]) : [1]).map((seed) => randomGame(setup, seed));
  for (const meadow of games.flatMap((game) => game.slice(isSmall ? 5 : -4, -1))) {
    const { move, verdict, reason, cells } = hintFor(meadow);
    const winning = trySolve(meadow, Infinity);
    expect(verdict).toBe(winning.length > 0 ? 'winning' : 'lost');
    expect(winning.length > 0 ? winning : legalMoves(meadow)).toContain(move);
    expect(reason.startsWith('Lost against best play')).toBe(verdict === 'lost');
    expect(reason.startsWith('Only')).toBe(winning.length === 1);
    expect(reason).toMatch(new RegExp(`^[^.]*\\b${move}\\b[^.]*\\. `));
    expect(reason.length).toBeLessThanOrEqual(150);
    expect(cells.filter((cell) => cellsWith(meadow, '#').includes(cell))).toEqual([]);
  }
});

test('a hint owns up to an estimate, and both kinds give one move', () => {
  const meadow = position({ mode: 'expert', size: 7 }, '');
  const { move, verdict, reason } = hintFor(meadow);
  expect([verdict, reason]).toEqual(['estimate', expect.stringContaining('an estimate')]);
  expect(guideFor(meadow)).toMatchObject({ move, nudge: { text: expect.stringContaining('an estimate') } });
});
