import { expect, test } from 'vitest';
import { otherSide } from '../../../src/logic/dandelion/modes.ts';
import { reviewGame } from '../../../src/logic/dandelion/review.ts';
import { trySolve, winningMoves } from '../../../src/logic/dandelion/solver/index.ts';
import { sampleOr } from '../../full.ts';
import { randomGame } from './helpers.ts';

test.each(sampleOr(['basic'], ['basic', 'normal', 'classic']))(
  'judges every move of a %s game, and finds the last slip',
  (mode) => {
    const game = randomGame({ mode }, 3);
    const end = game.at(-1);
    const review = reviewGame(end);
    expect(review.moves).toEqual(
      end.moves.map((move, index) => {
        const { turn } = game[index];
        const winning = trySolve(game[index], Infinity);
        return {
          move,
          side: turn,
          leader: winning.length > 0 ? turn : otherSide(turn),
          winningMoves: winning,
        };
      }),
    );
    expect(review.loser).toBe(otherSide(end.winner));
    const index = review.moves.findLastIndex(({ leader }) => leader === review.loser);
    expect(review.turningPoint).toEqual({ kind: 'found', index, winningMoves: winningMoves(game[index]) });
    expect(review.turningPoint.winningMoves).not.toContain(end.moves[index]);
    expect(JSON.parse(JSON.stringify(review))).toEqual(review);
  },
);

test('says when a game went wrong earlier than can be solved', () => {
  const { moves, loser, turningPoint } = reviewGame(randomGame({ mode: 'expert', size: 15 }, 1).at(-1));
  expect([loser, turningPoint]).toEqual(['dandelion', { kind: 'unsolved' }]);
  expect(moves[0]).toMatchObject({ leader: null, winningMoves: null });
  expect(moves.at(-2)).toMatchObject({ leader: 'wind', winningMoves: [] });
});
