import { expect, test } from 'vitest';
import { start } from '../../../src/logic/dandelion/meadow.ts';
import { reviewGame } from '../../../src/logic/dandelion/review.ts';
import { after, legalMoves } from '../../../src/logic/dandelion/rules.ts';
import { winningMoves } from '../../../src/logic/dandelion/solver/index.ts';
import { position, words } from './helpers.ts';

test('says when the loser was never winning', () => {
  let meadow = position({ mode: 'classic' }, 'c3');
  while (!meadow.winner) meadow = after(meadow, [winningMoves(meadow)[0] ?? legalMoves(meadow)[0]]);
  expect(reviewGame(meadow)).toMatchObject({ loser: 'wind', turningPoint: { kind: 'never-winning' } });
});

test('reviews an unfinished game by who is losing it', () => {
  expect(reviewGame(position({ mode: 'basic' }, 'a1'))).toMatchObject({
    loser: 'dandelion',
    turningPoint: { kind: 'found', index: 0, winningMoves: words('b2 c2 d2 b3 c3 d3 b4 c4 d4') },
  });
  expect(reviewGame(start({ mode: 'normal' }))).toEqual({
    moves: [],
    loser: 'wind',
    turningPoint: { kind: 'never-winning' },
  });
});

test('names an illegal move', () => {
  const { setup } = start({ mode: 'normal' });
  expect(() => reviewGame({ setup, moves: words('c3 N b2 N') })).toThrow('move 4: N has already blown.');
});
