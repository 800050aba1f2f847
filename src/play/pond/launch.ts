import type { Day } from '../../logic/calendar.ts';
import {
  isSameStart,
  newDaily,
  newEndless,
  newJourney,
  newPractice,
  newRun,
  newRush,
} from '../../logic/pond/match.ts';
import type { PondData } from '../../logic/pond/saved.ts';
import type { Match, WayName } from '../../logic/pond/ways.ts';
import { gamesOf, type KeptGame } from '../../logic/progress/progress.ts';
import type { App } from '../app.ts';
import { type JourneyStop, Standing } from './standing.ts';

type GameOf<Name extends WayName> = KeptGame<PondData & { readonly match: Match<Name> }>;

/** The games of one way that the player began, the last played first. */
export function ownGames<Name extends WayName>({ progress }: App, way: Name): GameOf<Name>[] {
  return gamesOf(progress.games, 'pond').filter(
    (game): game is GameOf<Name> => game.data.match.way === way && !game.data.isByCode,
  );
}

export function startMatch(app: App, match: Match, beside?: Partial<PondData>): void {
  app.start({ ...beside, kind: 'pond', match });
}

function resumeOr(app: App, held: KeptGame | undefined, match: Match, beside?: Partial<PondData>): void {
  if (held && !held.isSeen) app.open(held);
  else startMatch(app, match, beside);
}

/** Returns to this match if it is under way, and otherwise starts it. */
export function openMatch(app: App, match: Match, beside?: Partial<PondData>): void {
  const held = gamesOf(app.progress.games, 'pond').find(
    ({ data, isSeen }) => !isSeen && isSameStart(data.match, match),
  );
  if ('day' in match) openDaily(app, match.day);
  else resumeOr(app, held, match, beside);
}

/** A cleared daily leads to its result, but one cleared early does not stand in for the day itself. */
export function openDaily(app: App, day: Day): void {
  const { dailyPonds, offDayPonds, leftDailyPonds } = app.progress.records;
  const tries = gamesOf(app.progress.games, 'pond').filter(
    ({ data }) => 'day' in data.match && data.match.day === day,
  );
  const isDone = day in dailyPonds || (day in offDayPonds && day !== app.today);
  const held = tries.find(({ preview }) => preview.isOver === isDone);
  if (held) app.open(held);
  else startMatch(app, (!isDone && leftDailyPonds[day]) || newDaily(day));
}

export function startRun(app: App, seed = app.environment.freshSeed()): void {
  startMatch(app, newRun(seed));
}

export function continueRun(app: App): void {
  resumeOr(app, ownGames(app, 'run')[0], newRun(app.environment.freshSeed()));
}

export function startRush(app: App): void {
  startMatch(app, newRush(app.environment.freshSeed()));
}

/** Practice at a level never ends, so each level has one game. */
export function practise(app: App, level: number): void {
  const held = ownGames(app, 'practice').find(({ data }) => data.match.level === level);
  resumeOr(app, held, newPractice(app.environment.freshSeed(), level));
}

export function openEndless(app: App, water: number): void {
  const held = ownGames(app, 'endless').find(({ data }) => data.match.water === water);
  resumeOr(app, held, newEndless(water, app.environment.freshSeed()));
}

export function openStop(app: App, { water, number }: JourneyStop): void {
  openMatch(app, newJourney(water, number));
}

/** The Journey's pond that was played last, and the one to play now: the same, until it is cleared. */
export function journeyBearings(app: App): { last?: JourneyStop; next?: JourneyStop } {
  const standing = new Standing(app.progress.records);
  const game = ownGames(app, 'journey').find(({ data }) => standing.isOpen(data.match.water));
  const last = game?.data.match;
  return { last, next: game && !game.isSeen ? last : standing.next(last) };
}

export function continueJourney(app: App): void {
  const { next } = journeyBearings(app);
  if (next) openStop(app, next);
  else app.goTo('journey');
}
