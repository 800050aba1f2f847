import * as v from 'valibot';
import { COUNT, DAY, mapOf, setOf, single, wholeNumber } from '../progress/fields.ts';
import { seedText } from '../random.ts';
import type { Format, Preview } from '../rulebook.ts';
import { checkMatch, type Match, meadowOf, victorOf } from './match.ts';
import { BARE, cellsWith, type Meadow, type Move, roundOf, toRows } from './meadow.ts';
import { ALL_MODE_NAMES, GOAL_NAMES, LEVELS, MODE_NAMES, MODES, SCORED_MODE_NAMES, SIDES } from './modes.ts';
import { PUZZLE_COUNT } from './puzzles/numbered.ts';
import type { Setup } from './setup.ts';

export interface MatchData {
  readonly kind: 'dandelion';
  readonly match: Match;
  /** The moves that Restart cleared, until the player moves again. */
  readonly beforeRestart?: readonly Move[];
  /** How many moves there were when a code last brought some. */
  readonly arrivedAt?: number;
  /** Played on from move `at` of a finished game, where `better` would have won. It counts for no score. */
  readonly fork?: { readonly at: number; readonly better: readonly Move[] };
  /** A hint has been asked for. */
  readonly isAided?: boolean;
  /** The School's stop whose game this is. */
  readonly stop?: string;
}

const BOARD = { mode: v.picklist(MODE_NAMES), size: COUNT, goal: v.picklist(GOAL_NAMES) };
const PLAYERS = { side: v.picklist(SIDES), computer: v.nullable(v.picklist(LEVELS)) };

const MOVES = v.array(v.string());

export function previewOfMatch(match: Match, meadow: Meadow): Preview {
  return {
    rows: toRows(meadow),
    isOver: meadow.winner !== null,
    isWon: meadow.winner !== null && victorOf(match) === match.side,
    counts: { round: roundOf(meadow), bare: cellsWith(meadow, BARE).length },
  };
}

/** Whether `later` is played on the same board, and begins with all of `earlier`'s moves. */
export function isContinuedBy(earlier: Match, later: Match): boolean {
  const board = ({ setup, firstScore }: Match): string =>
    [setup.mode, setup.size, setup.goal, firstScore, setup.obstacles].join();
  return board(earlier) === board(later) && earlier.moves.every((move, index) => move === later.moves[index]);
}

export const FORMAT: Format<MatchData> = {
  schema: v.object({
    kind: v.literal('dandelion'),
    match: v.object({
      setup: v.object({ ...BOARD, mode: v.picklist(ALL_MODE_NAMES), obstacles: MOVES }),
      moves: MOVES,
      ...PLAYERS,
      seed: v.string(),
      tally: v.tuple([COUNT, COUNT]),
      firstScore: v.optional(COUNT),
      puzzle: v.nullable(v.object({ id: v.union([wholeNumber(1, PUZZLE_COUNT), DAY]), opening: COUNT })),
    }),
    beforeRestart: v.optional(MOVES),
    arrivedAt: v.optional(COUNT),
    fork: v.optional(v.object({ at: COUNT, better: MOVES })),
    isAided: v.optional(v.boolean()),
    stop: v.optional(v.string()),
  }),
  replay({ match, beforeRestart = [] }) {
    const { setup, moves, seed, puzzle } = match;
    checkMatch(match);
    seedText(seed);
    meadowOf({ setup, moves: beforeRestart });
    if (puzzle && puzzle.opening > moves.length)
      throw new RangeError('The puzzle’s first moves are missing.');
    return previewOfMatch(match, meadowOf(match));
  },
  leadsTo({ match: earlier, beforeRestart }, { match: later }) {
    const players = ({ seed, side, computer, tally }: Match): string => [seed, side, computer, tally].join();
    return !beforeRestart && players(earlier) === players(later) && isContinuedBy(earlier, later);
  },
  isTouched: ({ match, beforeRestart }) =>
    Boolean(beforeRestart) || match.moves.length > (match.puzzle?.opening ?? 0),
};

export const SETTINGS = {
  sureCells: single(v.boolean(), false),
  /** What New game offers next. */
  setup: single<Pick<Setup, 'mode' | 'size' | 'goal'>>(
    v.pipe(
      v.object(BOARD),
      v.check(({ mode, size, goal }) => MODES[mode].sizes.includes(size) && MODES[mode].goals.includes(goal)),
    ),
    { mode: 'normal', size: 5, goal: 'last-cell' },
  ),
  players: single(v.object(PLAYERS), { side: 'dandelion', computer: 'easy' }),
  /** What More ways to play offers next. Until one is chosen, it follows New game and the Solo records. */
  moreWays: single(
    v.object({
      mode: v.picklist(SCORED_MODE_NAMES),
      players: v.optional(v.object(PLAYERS)),
      size: v.optional(v.picklist(MODES.solo.sizes)),
    }),
    { mode: 'scored' },
  ),
  /** The School's stop that was opened last. */
  schoolStop: single(v.string(), ''),
  /** The lesson that was opened last, and how far it was read. */
  lesson: single(v.nullable(v.object({ id: v.string(), page: COUNT })), null),
};

const SOLO_SCORES = mapOf(v.picklist(MODES.solo.sizes.map(String)), COUNT, Math.max);

export const RECORDS = {
  /** The numbered puzzles solved, and those solved with no hint. */
  puzzles: setOf(wholeNumber(1, PUZZLE_COUNT)),
  puzzlesUnaided: setOf(wholeNumber(1, PUZZLE_COUNT)),
  /** The School's exercises solved, such as `classic-aim-1`. */
  exercises: setOf(v.string()),
  /** The computer's levels beaten, such as `classic wind medium`, and those beaten with no hint. */
  beaten: setOf(v.string()),
  beatenUnaided: setOf(v.string()),
  /** The dailies solved in time for the streak, and those solved late. */
  dailyPuzzles: setOf(DAY),
  offDayPuzzles: setOf(DAY),
  /** The most cells covered in Solo, by the board's size: alone, and with a hint or a code's moves. */
  soloBests: SOLO_SCORES,
  soloHelped: SOLO_SCORES,
};
