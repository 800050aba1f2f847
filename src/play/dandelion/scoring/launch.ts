import {
  isFirstGame,
  type Match,
  newMatch,
  type Players,
  secondGame,
  TWO_PLAYERS,
} from '../../../logic/dandelion/match.ts';
import { gamesOf, type KeptGame } from '../../../logic/progress/progress.ts';
import type { App } from '../../app.ts';
import { SCORE_SAYS } from './wording.ts';

export function startScored(app: App, players: Players): void {
  app.start({ kind: 'dandelion', match: newMatch({ mode: 'scored' }, players, app.environment.freshSeed()) });
}

/** `moves` are played already, so that a finished game can be tried another way. */
export function startSolo(app: App, size: number, moves: Match['moves'] = [], isAided?: boolean): void {
  const match = newMatch({ mode: 'solo', size }, TWO_PLAYERS, app.environment.freshSeed());
  app.start({ kind: 'dandelion', match: { ...match, moves }, isAided });
}

/** A match has one second game. Games from codes all have the same seed, so only an unfinished one is taken for it. */
export function openSecondGame(app: App, first: Match): void {
  const match = secondGame(first);
  const held = gamesOf(app.progress.games, 'dandelion').find(
    ({ data, preview }) =>
      data.match.seed === match.seed &&
      data.match.firstScore === match.firstScore &&
      (match.seed !== '' || !preview.isOver),
  );
  if (held) app.open(held);
  else app.start({ kind: 'dandelion', match });
}

/** A match left between its two games is still there to continue. */
export function onToSecondGame(app: App, { data }: KeptGame): { line: string; run(): void } | null {
  if (data.kind !== 'dandelion' || !isFirstGame(data.match)) return null;
  return { line: SCORE_SAYS.secondGameWaits, run: () => openSecondGame(app, data.match) };
}
