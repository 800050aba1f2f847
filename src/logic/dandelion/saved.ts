import * as v from 'valibot';
import { isSame } from '../progress/checksum.ts';
import { COUNT, DAY, mapOf, type Schema, setOf, single, wholeNumber } from '../progress/fields.ts';
import { seedText } from '../random.ts';
import type { Format, Preview } from '../rulebook.ts';
import { faultInMatch, givenMoves, type Match, meadowOf, victorOf } from './match.ts';
import { BARE, countOf, type Meadow, type Move, roundOf, toRows } from './meadow.ts';
import { ALL_MODE_NAMES, GOAL_NAMES, LEVELS, MODES, SCORED_MODE_NAMES, SIDES } from './modes.ts';
import { PUZZLE_COUNT } from './puzzles/numbered.ts';
import type { Setup } from './setup.ts';

const BOARD = { mode: v.picklist(ALL_MODE_NAMES), size: COUNT, goal: v.picklist(GOAL_NAMES) };
const PLAYERS = { side: v.picklist(SIDES), computer: v.nullable(v.picklist(LEVELS)) };

const MOVES: Schema<readonly Move[]> = v.array(v.string());

const MATCH: Schema<Match> = v.object({
  setup: v.object({ ...BOARD, obstacles: MOVES }),
  moves: MOVES,
  ...PLAYERS,
  seed: v.string(),
  tally: v.tuple([COUNT, COUNT]),
  firstScore: v.optional(COUNT),
  puzzle: v.nullable(v.object({ id: v.union([wholeNumber(1, PUZZLE_COUNT), DAY]), opening: COUNT })),
});

const MATCH_DATA = v.object({
  kind: v.literal('dandelion'),
  match: MATCH,
  /** The moves that Restart cleared, until the player moves again. */
  beforeRestart: v.optional(MOVES),
  /** How many moves there were when a code last brought some. A game begun for codes starts at 0. */
  arrivedAt: v.optional(COUNT),
  /** Its code has been given away, so a reply may come. */
  isShared: v.optional(v.boolean()),
  /** How many moves there were when Finish played the rest. */
  finishedAt: v.optional(COUNT),
  /** Played on from move `at` of a finished game, where `better` would have won. It counts for no score. */
  fork: v.optional(v.object({ at: COUNT, better: MOVES })),
  /** It has had a hint, or a review's help. */
  isAided: v.optional(v.boolean()),
  /** The School's stop whose game this is. */
  stop: v.optional(v.string()),
});

export type MatchData = Readonly<v.InferOutput<typeof MATCH_DATA>>;

export function previewOfMatch(match: Match, meadow: Meadow): Preview {
  return {
    rows: toRows(meadow),
    isOver: meadow.winner !== null,
    isWon: victorOf(match, meadow) === match.side,
    counts: { round: roundOf(meadow), bare: countOf(meadow, BARE) },
  };
}

/** Whether `later` is played on the same board, and begins with all of `earlier`'s moves. */
export function isContinuedBy(earlier: Match, later: Match): boolean {
  const board = ({ setup, firstScore }: Match): string =>
    [setup.mode, setup.size, setup.goal, firstScore, setup.obstacles].join();
  return board(earlier) === board(later) && earlier.moves.every((move, index) => move === later.moves[index]);
}

export const FORMAT: Format<MatchData> = {
  schema: MATCH_DATA,
  replay({ match, beforeRestart = [] }) {
    const fault = faultInMatch(match);
    if (fault) throw new RangeError(fault);
    if (givenMoves(match) > match.moves.length) throw new RangeError('The puzzle’s first moves are missing.');
    seedText(match.seed);
    meadowOf({ ...match, moves: beforeRestart });
    return previewOfMatch(match, meadowOf(match));
  },
  leadsTo({ match, arrivedAt = -1, ...marks }, later) {
    const isKept = ([name, mark]: [string, unknown]): boolean =>
      !mark || isSame(mark, later[name as keyof MatchData]);
    return (
      isSame({ ...match, moves: [] }, { ...later.match, moves: [] }) &&
      isContinuedBy(match, later.match) &&
      arrivedAt <= (later.arrivedAt ?? -1) &&
      Object.entries(marks).every(isKept)
    );
  },
  isTouched: ({ match, beforeRestart }) => Boolean(beforeRestart) || match.moves.length > givenMoves(match),
};

export const SETTINGS = {
  sureCells: single(v.boolean(), false),
  /** What Versus offers next. */
  setup: single<Pick<Setup, 'mode' | 'size' | 'goal'>>(
    v.pipe(
      v.object(BOARD),
      v.check(({ mode, size, goal }) => MODES[mode].sizes.includes(size) && MODES[mode].goals.includes(goal)),
    ),
    { mode: 'normal', size: 5, goal: 'last-cell' },
  ),
  players: single(v.object({ ...PLAYERS, isByCode: v.optional(v.boolean()) }), {
    side: 'dandelion',
    computer: 'easy',
  }),
  /** Solo's size, once one is chosen. The rest is what version 2 kept beside it. */
  moreWays: single(
    v.object({
      mode: v.picklist(SCORED_MODE_NAMES),
      players: v.optional(v.object(PLAYERS)),
      size: v.optional(v.picklist(MODES.solo.sizes)),
    }),
    { mode: 'scored' },
  ),
  /** The School's stop that was opened last. */
  schoolStop: single(v.string(), '', (held, added) => held || added),
  /** The lesson that was opened last, how far it was read, and the move of a review that led to it. */
  lesson: single(
    v.nullable(
      v.object({
        id: v.string(),
        page: COUNT,
        from: v.optional(v.object({ game: v.string(), move: COUNT })),
      }),
    ),
    null,
    (held, added) => held ?? added,
  ),
};

const OPPONENT = v.picklist(
  ALL_MODE_NAMES.flatMap((mode) =>
    SIDES.flatMap((side) => LEVELS.map((level) => `${mode} ${side} ${level}`)),
  ),
);
const SOLO_SCORES = mapOf(v.picklist(MODES.solo.sizes.map(String)), COUNT, Math.max);

/** What all the tries at one puzzle have taken. `hintsSpent` is what `hints` was when it was last solved. */
const EFFORT = v.object({ hints: COUNT, retries: COUNT, hintsSpent: COUNT });
export type Effort = v.InferOutput<typeof EFFORT>;

export const RECORDS = {
  /** The numbered puzzles solved, and those solved with no hint. */
  puzzles: setOf(wholeNumber(1, PUZZLE_COUNT)),
  puzzlesUnaided: setOf(wholeNumber(1, PUZZLE_COUNT)),
  /** By a puzzle's number or day. */
  puzzleEfforts: mapOf<Effort>(v.string(), EFFORT, (held, added) => ({
    ...held,
    hints: Math.max(held.hints, added.hints),
    retries: Math.max(held.retries, added.retries),
    hintsSpent: Math.max(held.hintsSpent, added.hintsSpent),
  })),
  /** The School's exercises solved, such as `classic-aim-1`. */
  exercises: setOf(v.string()),
  /** The computer's levels beaten, such as `classic wind medium`, and those beaten with no hint. */
  beaten: setOf(OPPONENT),
  beatenUnaided: setOf(OPPONENT),
  /** The dailies solved in time for the streak, and those solved late. */
  dailyPuzzles: setOf(DAY),
  offDayPuzzles: setOf(DAY),
  /** The most cells covered in Solo, by the board's size: alone, and with a hint or a code's moves. */
  soloBests: SOLO_SCORES,
  soloHelped: SOLO_SCORES,
};
