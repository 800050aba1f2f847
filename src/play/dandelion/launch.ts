import { type Match, newMatch, type PuzzleId } from '../../logic/dandelion/match.ts';
import { isContinuedBy } from '../../logic/dandelion/saved.ts';
import { gamesOf, keptGame } from '../../logic/progress/progress.ts';
import type { App } from '../app.ts';
import { tryToResume } from '../dailies.ts';

/** The game that the settings describe. */
export function startMatch(app: App): void {
  const { setup, players } = app.progress.settings;
  app.start({ kind: 'dandelion', match: newMatch(setup, players, app.environment.freshSeed()) });
}

/** Returns to a puzzle that is under way. A daily that is over leads to its result. */
export function openPuzzle(app: App, id: PuzzleId): void {
  const tries = gamesOf(app.progress.games, 'dandelion').filter(({ data }) => data.match.puzzle?.id === id);
  const held =
    typeof id === 'string' ? tryToResume(tries, id, app.today) : tries.find(({ isSeen }) => !isSeen);
  if (held) app.open(held);
  else
    app.whileOpening(
      app.environment.worker.run('puzzleMatch', [id], (match) => app.start({ kind: 'dandelion', match })),
    );
}

/** A code that only adds moves to a two-player game here carries that game on. Any other is a new game. */
export function receiveMatch(app: App, match: Match): void {
  const { moves } = match;
  const earlier = gamesOf(app.progress.games, 'dandelion')
    .filter(({ data }) => !data.match.computer && isContinuedBy(data.match, match))
    .filter(({ data }) => !(data.beforeRestart || data.fork) || data.match.moves.length === moves.length)
    .sort((a, b) => b.data.match.moves.length - a.data.match.moves.length);
  // A game that is waiting for just this move comes before an old one that happened to go the same way.
  const held =
    earlier.find(({ data, isSeen }) => !isSeen && data.match.moves.length >= moves.length - 1) ?? earlier[0];
  if (!held) {
    app.start({ kind: 'dandelion', match, arrivedAt: moves.length });
    return;
  }
  if (held.data.match.moves.length < moves.length) {
    const data = { ...held.data, match: { ...held.data.match, moves }, arrivedAt: moves.length };
    app.keep(keptGame({ ...held, playedOn: app.today }, data), held.data);
  }
  app.open(held);
}
