import type { Day } from '../../logic/calendar.ts';
import { JOURNEY, waterOf } from '../../logic/pond/journey/index.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { type MatchState, resultOf } from '../../logic/pond/match.ts';
import { compareRuns, hasLevelsEnough, type RunResult, report } from '../../logic/pond/run.ts';
import type { PondData } from '../../logic/pond/saved.ts';
import { type Match, rulesOf } from '../../logic/pond/ways.ts';
import type { KeptGame } from '../../logic/progress/progress.ts';
import { formatDay, say, sentences } from '../../logic/say.ts';
import type { App, Place } from '../app.ts';
import type { Figure, NextStep, Results } from '../message.ts';
import { openMatch, openStop, startMatch, startRun } from './launch.ts';
import { Standing } from './standing.ts';

export interface PondResults extends Results {
  /** For a pond that has one: earned by this game, earned by an earlier one, or still to earn. */
  readonly star?: 'won' | 'kept' | 'missed';
  /** The Journey ends with a picture of its own. */
  readonly isFinale?: boolean;
}

/** What the results need of a session. */
export interface Finished {
  readonly app: App;
  readonly state: MatchState;
  readonly game: KeptGame<PondData>;
  readonly home: Place | KeptGame;
  readonly heading?: { readonly name: string };
  leave(): void;
}

export const dateOf = (day: Day): string =>
  formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' });

function effortOf({ retries, hints }: Omit<RunResult, 'cleared'>): Figure[] {
  return [
    { name: say('pond.retries'), value: retries },
    { name: say('pond.hints'), value: hints },
  ];
}

const clearedLine = ({ heading }: Finished): string => say('pond.end.cleared', { name: heading?.name ?? '' });

function leaving(finished: Finished): NextStep {
  const { home, game } = finished;
  const run = (): void => finished.leave();
  if (typeof home === 'string')
    return { label: say(home === 'journey' ? 'pond.end.toMap' : 'pond.end.done'), purpose: 'home', run };
  return { label: say(game.data.rushId ? 'rush.end.back' : 'pond.end.toEditor'), purpose: 'back', run };
}

function playingAgain({ app, game: { data } }: Finished, label = say('pond.end.again')): NextStep {
  const { match, designId, rushId, isByCode } = data;
  return {
    label,
    purpose: 'again',
    run: () => startMatch(app, { ...match, moves: '' }, { designId, rushId, isByCode }),
  };
}

export function runResults(finished: Finished, { seed, level }: Match<'run'>): PondResults {
  const { app, state, game } = finished;
  const { won, line } = report(state.pond);
  const result = resultOf(state);
  const { bestRun } = app.progress.records;
  const isTop = bestRun && compareRuns(result, bestRun) <= 0;
  const best = isTop
    ? say(game.data.wasBest ? 'pond.run.bestYet' : 'pond.run.equalsBest')
    : bestRun && say('pond.run.yourBest', bestRun);
  return {
    headline: say(
      won ? 'pond.run.winTitle' : game.preview.isWon ? 'pond.run.lastTitle' : 'pond.run.overTitle',
    ),
    reason: hasLevelsEnough(state.pond)
      ? line
      : say('pond.run.part', { ...result, first: level, last: level + result.cleared - 1 }),
    aside: sentences(say('pond.run.seed', { seed }), best),
    isHappy: game.preview.isWon,
    figures: [
      { name: say('pond.levels'), value: result.cleared, outOf: LEVEL_COUNT - level + 1 },
      ...effortOf(result),
    ],
    steps: [
      { label: say('pond.run.new'), purpose: 'onward', run: () => startRun(app) },
      playingAgain(finished, say('pond.run.same')),
    ],
  };
}

/** For any pond that stands alone. */
export function pondResults(finished: Finished): PondResults {
  const { app, state } = finished;
  const sequel = rulesOf(state.match).sequel?.(state.match);
  return {
    headline: say('pond.cleared'),
    reason: clearedLine(finished),
    isHappy: true,
    figures: effortOf(resultOf(state)),
    steps: sequel
      ? [
          { label: say('pond.end.next'), purpose: 'onward', run: () => openMatch(app, sequel) },
          leaving(finished),
        ]
      : [leaving(finished), playingAgain(finished)],
  };
}

/** A day has one result, which is its first. */
export function dailyResults(finished: Finished, { day }: { day: Day }): PondResults {
  const { dailyPonds, offDayPonds } = finished.app.progress.records;
  const own = resultOf(finished.state);
  const result = dailyPonds[day] ?? offDayPonds[day] ?? own;
  const isRepeat = result.retries !== own.retries || result.hints !== own.hints;
  return {
    headline: say('pond.cleared'),
    reason: say('pond.daily.was', { date: dateOf(day) }),
    aside: sentences(isRepeat && say('pond.daily.firstStands'), !(day in dailyPonds) && say('today.tooLate')),
    isHappy: true,
    figures: effortOf(result),
    steps: [{ label: say('today.onward'), purpose: 'onward', run: () => finished.app.goTo('today') }],
  };
}

export function journeyResults(finished: Finished, stop: Match<'journey'>): PondResults {
  const { app, state, game } = finished;
  const { milestone } = game.data;
  const standing = new Standing(app.progress.records);
  const next = standing.next(stop);
  const star = state.hintsUsed === 0 ? 'won' : standing.hasStar(stop) ? 'kept' : 'missed';
  const onward: NextStep | undefined = next && {
    label:
      next.water === stop.water
        ? say('pond.end.next')
        : say('pond.end.onTo', { water: waterOf(next.water).name }),
    purpose: 'onward',
    run: () => openStop(app, next),
  };
  const opened =
    milestone === 'stars'
      ? JOURNEY.find(({ stars }) => stars > 0)
      : milestone === 'water' && JOURNEY[stop.water];
  const isFinale = milestone === 'all' || standing.isFinale(stop);
  const [cleared, total] = isFinale
    ? [standing.cleared().length, standing.total]
    : [standing.cleared(stop.water).length, waterOf(stop.water).ponds.length];
  return {
    headline: say(isFinale ? 'pond.end.finaleTitle' : 'pond.cleared'),
    reason: sentences(
      isFinale ? say(milestone === 'all' ? 'pond.end.all' : 'pond.end.finale') : clearedLine(finished),
      opened && say('pond.end.opened', { water: opened.name }),
    ),
    isHappy: true,
    isFinale,
    star,
    figures: [
      { name: say(isFinale ? 'pond.ponds' : 'pond.thisWater'), value: cleared, outOf: total },
      ...(isFinale ? [] : effortOf(resultOf(state))),
    ],
    steps: [onward, star === 'missed' && playingAgain(finished), leaving(finished)].flatMap(
      (step) => step || [],
    ),
  };
}
