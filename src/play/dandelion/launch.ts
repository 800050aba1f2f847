import {
  type Match,
  meadowOf,
  newMatch,
  type PuzzleId,
  secondGame,
  TWO_PLAYERS,
} from '../../logic/dandelion/match.ts';
import { isContinuedBy, type MatchData } from '../../logic/dandelion/saved.ts';
import { gamesOf, type KeptGame, keptGame } from '../../logic/progress/progress.ts';
import type { App } from '../app.ts';
import { awaitsReply, isByCode } from './seats.ts';

/** The last played comes first. */
export function matchesIn(app: App): KeptGame<MatchData>[] {
  return gamesOf(app.progress.games, 'dandelion');
}

/** The next game between the same two, which is by code if the last was. */
export function startAfter(app: App, last: MatchData, match: Match, stop?: string): void {
  app.start({ kind: 'dandelion', match, stop, arrivedAt: isByCode(last) ? 0 : undefined });
}

/** `moves` are played already, so that a finished game can be tried another way. */
export function startSolo(app: App, size: number, moves: Match['moves'] = [], isAided?: boolean): void {
  const match = newMatch({ mode: 'solo', size }, TWO_PLAYERS, app.environment.freshSeed());
  app.start({ kind: 'dandelion', match: { ...match, moves }, isAided });
}

/** A match has one second game. Games from codes all have the same seed, so only an unfinished one is taken for it. */
export function openSecondGame(app: App, first: MatchData): void {
  const match = secondGame(first.match);
  const held = matchesIn(app).find(
    ({ data, preview }) =>
      data.match.seed === match.seed &&
      data.match.firstScore === match.firstScore &&
      (match.seed !== '' || !preview.isOver),
  );
  if (held) app.open(held);
  else startAfter(app, first, match);
}

/** One that was solved before its day is to be solved again on the day itself. */
export function isDailySolved({ progress: { records }, today }: App, id: PuzzleId): boolean {
  const day = String(id);
  return records.dailyPuzzles.includes(day) || (day !== today && records.offDayPuzzles.includes(day));
}

/** Returns to a puzzle that is under way. A daily that is solved leads to its result. */
export function openPuzzle(app: App, id: PuzzleId): void {
  const tries = matchesIn(app).filter(({ data }) => data.match.puzzle?.id === id);
  const solved = isDailySolved(app, id) && tries.find(({ preview }) => preview.isWon);
  const held = solved || tries.find(({ isSeen }) => !isSeen);
  if (held) return void app.open(held);
  const isAided = tries[0]?.preview.isWon ? undefined : tries[0]?.data.isAided;
  const start = (match: Match): void => app.start({ kind: 'dandelion', match, isAided });
  app.whileOpening(app.environment.worker.run('puzzleMatch', [id], start));
}

/**
 * A code belongs only to a game that was shared or came by code. Its next turn carries that game on, an
 * earlier turn returns to it, and any other code is a new game.
 */
export function receiveMatch(app: App, match: Match): void {
  const { length } = match.moves;
  const posted = matchesIn(app).filter(
    ({ data }) => !data.match.computer && (data.isShared || data.arrivedAt !== undefined),
  );
  const seen = posted.filter(({ data, preview }) => {
    const { finishedAt = data.match.moves.length } = data;
    const isRecent = length >= finishedAt - 1;
    // A new game may well begin as an old one did, and every game begins with an empty board.
    const isLikely = length === 0 ? isRecent && !data.arrivedAt : isRecent || !preview.isOver;
    return isLikely && isContinuedBy(match, data.match);
  });
  const same = seen.find(({ data, isSeen }) => !isSeen && data.match.moves.length === length);
  const waiting = posted
    .filter(
      ({ data }) => data.match.moves.length < length && awaitsReply(data) && isContinuedBy(data.match, match),
    )
    .sort((a, b) => b.data.match.moves.length - a.data.match.moves.length)
    .at(0);
  const open = (held?: KeptGame): void =>
    held ? app.open(held) : app.start({ kind: 'dandelion', match, arrivedAt: length });
  if (same || !waiting) return void open(same ?? seen.at(0));
  askIfOneTurn(app, match, waiting.data.match.moves.length, (isOneTurn) => {
    const data = { ...waiting.data, match: { ...waiting.data.match, moves: match.moves }, arrivedAt: length };
    if (isOneTurn) app.keep(keptGame({ ...waiting, playedOn: app.today }, data), waiting.data);
    open(isOneTurn ? waiting : seen.at(0));
  });
}

/** The moves after the first `from` are one turn if they are a move, a press of Finish, or a move and then that. */
function askIfOneTurn(app: App, match: Match, from: number, onAnswer: (isOneTurn: boolean) => void): void {
  const { moves } = match;
  const askAt = (at: number): void => {
    const meadow = meadowOf(match, at);
    app.whileOpening(
      app.environment.worker.run('earlyEnd', [meadow], (end) => {
        const isFinish = end?.line.join() === moves.slice(at).join();
        if (isFinish || at > from) onAnswer(isFinish);
        else askAt(at + 1);
      }),
    );
  };
  if (moves.length > from + 1 && meadowOf(match).winner) askAt(from);
  else onAnswer(moves.length === from + 1);
}
