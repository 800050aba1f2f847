import { readFileSync } from 'node:fs';
import { newMatch, TWO_PLAYERS } from '../../src/logic/dandelion/match.ts';
import { keptGame, NEW_PROGRESS } from '../../src/logic/progress/progress.ts';

const words = (text) => text.split(' ').filter(Boolean);

export const fixture = (name) => readFileSync(new URL(`../fixtures/saves/${name}`, import.meta.url), 'utf8');

export const matchOf = (moves, extras = {}) => ({
  ...newMatch({ mode: 'normal' }, TWO_PLAYERS, 'test'),
  moves: words(moves),
  ...extras,
});

/** Either game's match, or any game's data, as an entry of My games. */
export function kept(id, game, extras = {}) {
  const data = game.kind ? game : { kind: 'way' in game ? 'pond' : 'dandelion', match: game };
  return keptGame({ id, begunOn: '2026-12-25', playedOn: '2026-12-25', isSeen: true, ...extras }, data);
}

export const holding = (...games) => ({ ...NEW_PROGRESS, games });
