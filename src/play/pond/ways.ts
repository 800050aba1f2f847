import type { Day } from '../../logic/calendar.ts';
import { codedOf } from '../../logic/pond/codes.ts';
import { dailyDifficulty, dailyHint, dailyName } from '../../logic/pond/daily.ts';
import { journeyPond, waterOf } from '../../logic/pond/journey/index.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { type MatchState, newPractice, newRun, newRush, resultOf } from '../../logic/pond/match.ts';
import { pondName } from '../../logic/pond/own.ts';
import { beats, type PondData } from '../../logic/pond/saved.ts';
import { type Match, rulesOf, type WayName, type WayRules } from '../../logic/pond/ways.ts';
import type { Records } from '../../logic/progress/progress.ts';
import type { Preview } from '../../logic/rulebook.ts';
import { formatDay, type PlainKey, say } from '../../logic/say.ts';
import type { App, Place, Sharing, Summary } from '../app.ts';
import {
  dailyResults,
  dateOf,
  type Finished,
  journeyResults,
  type PondResults,
  pondResults,
  runResults,
} from './results.ts';
import { bestRush, rushResults } from './rush/results.ts';
import { placeOnPath, Standing } from './standing.ts';

/** What a pond that stands alone is called, and where it lies. */
export interface Heading {
  readonly name: string;
  readonly place: string;
  /** From 1 to 5. */
  readonly difficulty?: number;
}

/** What a reward needs of a session. Its records are still those from before. */
interface Occasion {
  readonly app: App;
  countsFor(day: Day): boolean;
}

interface Reward {
  readonly earned: Partial<Records>;
  /** What only the records from before can tell, and the results will need. */
  readonly feats?: Pick<PondData, 'wasBest' | 'milestone'>;
}

/** How one way to play looks, and what it earns. Its rules are a row of `logic/pond/ways.ts`. */
interface Row<Name extends WayName = WayName> {
  readonly title: PlainKey;
  /** Where leaving leads. Without one, it is back to the map if the game was opened there. */
  readonly home?: Place;
  /** Whether the frog can be sent along its last try. */
  readonly hasWake: boolean;
  /** Whether retries are part of its result, and so stay in view. */
  readonly countsRetries?: boolean;
  heading?(match: Match<Name>): Heading;
  /** For a way of many ponds, which has no heading. */
  summary?(match: Match<Name>, preview: Preview): Summary;
  /** By default, its own code. */
  sharings?(match: Match<Name>, preview: Preview): Sharing[];
  /** The water that it is set in. Without one, it is the summer pond. */
  water?(match: Match<Name>): number;
  /** The one thought that solves it, worded as a first hint. */
  idea?(match: Match<Name>): string;
  /** Whether clearing it with no help would earn a new star. */
  hasStarToWin?(match: Match<Name>, records: Records): boolean;
  /** For a match that has just left a pond behind, or ended. */
  reward?(match: Match<Name>, state: MatchState, occasion: Occasion): Reward;
  /** What it leaves in the records if it is deleted unfinished. */
  legacy?(match: Match<Name>, preview: Preview): Partial<Records>;
  results(finished: Finished, match: Match<Name>): PondResults;
}

/** The lotus garden at noon. The summer pond's fish would pass for dived turtles. */
export const PLAYERS_WATER = 3;

const SINGLE = { hasWake: true, results: pondResults };

type DailyMatch = Extract<Match, { day: Day }>;

const DAILY = {
  title: 'pond.way.daily',
  home: 'today',
  hasWake: true,
  countsRetries: true,
  reward({ day }: DailyMatch, state: MatchState, occasion: Occasion): Reward {
    const { retries, hints } = resultOf(state);
    return {
      earned: { [occasion.countsFor(day) ? 'dailyPonds' : 'offDayPonds']: { [day]: { retries, hints } } },
    };
  },
  legacy: (match: DailyMatch) => (match.moves ? { leftDailyPonds: { [match.day]: match } } : {}),
  results: dailyResults,
} as const;

const WAYS: { readonly [Name in WayName]: Row<Name> } = {
  run: {
    title: 'pond.way.run',
    home: 'menu',
    hasWake: false,
    countsRetries: true,
    summary: ({ seed }, { isOver, counts: { level, cleared, retries } }) => ({
      title: say('pond.way.run'),
      detail: say('pond.seed', { seed }),
      standing: isOver
        ? say('pond.list.run', { cleared, retries })
        : say('pond.levelOf', { level, total: LEVEL_COUNT }),
    }),
    // From a later level, a run could not be won.
    sharings: ({ seed }, { counts }) => [
      { label: say('pond.share.run'), game: codedOf(newRun(seed)) },
      { label: say('pond.share.alone'), game: codedOf(newPractice(seed, counts.level)) },
    ],
    reward(_, state, { app }) {
      const bestRun = state.pond.status === 'ended' ? resultOf(state) : null;
      const feats = bestRun && beats(bestRun, app.progress.records.bestRun) ? { wasBest: true } : {};
      return { earned: { highestLevel: state.pond.level, bestRun }, feats };
    },
    legacy: (_, { counts: { cleared, retries, hints } }) =>
      cleared > 0 ? { bestRun: { cleared, retries, hints } } : {},
    results: runResults,
  },
  practice: {
    ...SINGLE,
    title: 'pond.way.practice',
    heading: ({ level, seed }) => ({
      name: say('pond.levelNumber', { level }),
      place: say('pond.seed', { seed }),
    }),
  },
  daily: {
    ...DAILY,
    heading: ({ day }) => ({
      name: dailyName(day),
      place: formatDay(day, { day: 'numeric', month: 'short' }),
      difficulty: dailyDifficulty(day),
    }),
    // The days get harder, as the waters do.
    water: ({ day }) => dailyDifficulty(day) + 1,
    idea: ({ day }) => dailyHint(day),
  },
  plainDaily: { ...DAILY, heading: ({ day }) => ({ name: say('pond.way.daily'), place: dateOf(day) }) },
  journey: {
    title: 'pond.way.journey',
    home: 'journey',
    hasWake: true,
    heading: (stop) => ({
      name: journeyPond(stop.water, stop.number).name,
      place: say('pond.stop', { water: waterOf(stop.water).name, place: placeOnPath(stop) }),
    }),
    water: ({ water }) => water,
    idea: ({ water, number }) => journeyPond(water, number).idea,
    hasStarToWin: (stop, records) => !new Standing(records).hasStar(stop),
    reward(stop, state, { app }) {
      const [standing, isUnaided] = [new Standing(app.progress.records), state.hintsUsed === 0];
      return {
        earned: standing.earnedAt(stop, isUnaided),
        feats: { milestone: standing.milestoneAt(stop, isUnaided) },
      };
    },
    results: journeyResults,
  },
  endless: {
    ...SINGLE,
    title: 'pond.way.endless',
    home: 'journey',
    heading: ({ water, seed }) => ({ name: waterOf(water).name, place: say('pond.seed', { seed }) }),
    water: ({ water }) => water,
    results: (finished) => ({ ...pondResults(finished), reason: say('pond.end.endless') }),
  },
  own: {
    ...SINGLE,
    title: 'menu.pond',
    heading: ({ name }) => ({ name: pondName(name), place: say('pond.own.place') }),
    water: () => PLAYERS_WATER,
  },
  rush: {
    title: 'rush.title',
    home: 'menu',
    hasWake: false,
    water: () => PLAYERS_WATER,
    summary: ({ seed }, { isOver, counts }) => ({
      title: say('rush.title'),
      detail: say('pond.seed', { seed }),
      standing: say(isOver ? 'rush.list' : 'rush.list.paused', { score: counts.cleared }),
    }),
    // Once it is over, its code holds the score to beat.
    sharings: ({ seed }, { isOver, counts }) => [
      { label: say('rush.share'), game: codedOf(newRush(seed, isOver ? counts.cleared : 0)) },
    ],
    // Each pond counts at once, so a Rush that is never finished keeps its score.
    reward(_, state, { app }) {
      const { cleared } = resultOf(state);
      if (state.pond.status === 'ended' || state.history.at(-1)?.isMissed) return { earned: {} };
      return {
        earned: { rushBests: { [app.today]: cleared } },
        feats: cleared > bestRush(app.progress.records) ? { wasBest: true } : {},
      };
    },
    results: rushResults,
  },
  missed: {
    ...SINGLE,
    title: 'rush.title',
    heading: ({ nth }) => ({ name: say('rush.pond', { number: nth }), place: say('rush.noClock') }),
    water: () => PLAYERS_WATER,
  },
};

export type Way = WayRules & Row;

export function wayOf(match: Pick<Match, 'way'>): Way {
  return { ...rulesOf(match), ...(WAYS[match.way] as Row) };
}
