import { newMatch, TWO_PLAYERS } from '../../src/logic/dandelion/match.ts';
import { act, stateOf } from '../../src/logic/pond/match.ts';
import { sealed } from '../../src/logic/progress/games.ts';
import { words } from './dandelion/helpers.ts';

export const matchOf = (moves, extras = {}) => ({
  ...newMatch({ mode: 'normal' }, TWO_PLAYERS, 'test'),
  moves: words(moves),
  ...extras,
});

/** Either game's match as an entry of My games. */
export function kept(id, game, extras = {}) {
  const data = 'way' in game ? { kind: 'pond', match: game } : { kind: 'dandelion', match: game };
  return sealed({ id, begunOn: '2026-12-25', playedOn: '2026-12-25', isSeen: true, ...extras }, data);
}

/** Steps are moves, `hop` for the first hop of the route, or `clear` for all of it. */
export function played(match, steps) {
  return words(steps).reduce((state, step) => {
    const { route } = state.pond;
    const moves = { hop: route.slice(0, 1), clear: route }[step] ?? [step];
    return moves.reduce((now, move) => act(now, move).state, state);
  }, stateOf(match));
}
