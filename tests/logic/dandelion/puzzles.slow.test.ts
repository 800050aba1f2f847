import { expect, test } from 'vitest';
import { meadowOf } from '../../../src/logic/dandelion/match.ts';
import { puzzleMatch } from '../../../src/logic/dandelion/puzzles/index.ts';
import { winningMoves } from '../../../src/logic/dandelion/solver/index.ts';
import { sampleOr } from '../../full.ts';
import { plainWinningMoves } from './plain-search.ts';
import { IDS } from './puzzle-ids.ts';

test('a plain search finds the same answer to each puzzle that is late enough in its game', () => {
  const meadows = IDS.map((id) => meadowOf(puzzleMatch(id))).filter(({ moves }) => moves.length >= 9);
  expect(meadows.length).toBeGreaterThan(10);
  for (const meadow of meadows.slice(0, sampleOr(6, Infinity)))
    expect(plainWinningMoves(meadow)).toEqual(winningMoves(meadow));
});
