import { newMatch, TWO_PLAYERS } from '../../src/logic/dandelion/match.ts';
import { act, replayOuting } from '../../src/logic/pond/outing.ts';
import { randomGame, words } from './dandelion/helpers.ts';

export const matchOf = (moves, extras = {}) => ({
  ...newMatch({ mode: 'normal' }, TWO_PLAYERS, 'test'),
  moves: words(moves),
  ...extras,
});

/** A finished puzzle, which the player has won or lost. */
export function finishedPuzzle(id, isWon) {
  const { moves, winner, setup } = randomGame({ mode: 'normal' }, 1).at(-1);
  const side = (winner === 'wind') === isWon ? 'wind' : 'dandelion';
  return matchOf(moves.join(' '), { setup, side, computer: 'master', puzzle: { id, opening: 2 } });
}

/** Steps are moves, `hop` for the first hop of the route, or `clear` for all of it. */
export function played(outing, steps) {
  return words(steps).reduce((state, step) => {
    const { route } = state.pond;
    const moves = { hop: route.slice(0, 1), clear: route }[step] ?? [step];
    return moves.reduce((now, move) => act(now, move).state, state);
  }, replayOuting(outing).state);
}
