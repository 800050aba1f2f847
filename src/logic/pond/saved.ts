import * as v from 'valibot';
import { CARDINALS, type Cardinal, type Cell } from '../grid.ts';
import { COUNT, DAY, mapOf, type Schema, setOf, single, wholeNumber } from '../progress/fields.ts';
import type { Format, Preview } from '../rulebook.ts';
import { JOURNEY, MAIN_WATERS } from './journey/index.ts';
import { LEVEL_COUNT } from './levels.ts';
import { isSameStart, type MatchState, replay, resultOf, stateOf } from './match.ts';
import { matchOf, OUTING } from './outing.ts';
import { BLANK, holds, type Sketch } from './pencil/sketch.ts';
import { rewound } from './pond.ts';
import { parseRows, toRows } from './rows.ts';
import { compareRuns, type RunResult, report } from './run.ts';
import { MOST_PONDS } from './rush/rules.ts';
import { type Match, rulesOf } from './ways.ts';

export interface PondData {
  readonly kind: 'pond';
  readonly match: Match;
  /** It came by a code, so no door continues it. */
  readonly isByCode?: boolean;
  /** A hint has shown the mistake in this attempt, or in the one that has just got stuck. */
  readonly isDoomed?: boolean;
  /** The mistakes shown on the pond being played: each one's trail, which ends in the wrong hop, and the better hop. */
  readonly mistakes?: readonly { readonly trail: readonly Cell[]; readonly instead: Cardinal }[];
  /** The pencil marks on the pond being played. */
  readonly sketch?: Sketch;
  /** Saved so that a key meant to draw never hops, even after a reload. */
  readonly isPencilHeld?: boolean;
  /** The run or the Rush beat the best before it. */
  readonly wasBest?: boolean;
  /** Clearing this pond opened the next water, or the one that stars open, or left none to clear. */
  readonly milestone?: 'water' | 'stars' | 'all';
  /** The pond in the editor that this is a try of. */
  readonly designId?: string;
  /** The Rush that this pond was missed in. */
  readonly rushId?: string;
  /** How long a Rush's clock has run, in milliseconds. */
  readonly spent?: number;
}

export function previewOf(state: MatchState): Preview {
  const { pond } = state;
  const isOver = pond.status === 'ended';
  return {
    // A cleared pond is only water, so a finished game shows its last pond from the start.
    rows: toRows(isOver ? rewound(pond, 0) : pond),
    isOver,
    isWon:
      isOver && (pond.pads.length === 0 || (rulesOf(state.match).goal !== undefined && report(pond).won)),
    counts: { level: pond.level, ...resultOf(state) },
  };
}

const CELL = v.pipe(v.string(), v.regex(/^[a-h][1-8]$/));
const LINK = v.pipe(v.string(), v.regex(/^[a-h][1-8]-[a-h][1-8]$/));
const ROWS = v.pipe(
  v.array(v.string()),
  v.check((rows) => {
    const parsed = parseRows(rows);
    return parsed.ok && `${parsed.rows}` === `${rows}`;
  }),
);
const [moves, seed, level] = [v.string(), v.string(), wholeNumber(1, LEVEL_COUNT)];

const MATCH: Schema<Match> = v.variant('way', [
  v.object({ way: v.literal('run'), moves, seed, level }),
  v.object({ way: v.literal('practice'), moves, seed, level }),
  v.object({ way: v.literal('daily'), moves, day: DAY }),
  v.object({ way: v.literal('plainDaily'), moves, day: DAY }),
  v.object({
    way: v.literal('journey'),
    moves,
    water: wholeNumber(1, JOURNEY.length),
    number: wholeNumber(1, 8),
  }),
  v.object({ way: v.literal('endless'), moves, seed, water: wholeNumber(1, MAIN_WATERS.length) }),
  v.object({ way: v.literal('own'), moves, rows: ROWS, name: v.string() }),
  v.object({ way: v.literal('rush'), moves, seed, toBeat: wholeNumber(0, MOST_PONDS) }),
  v.object({ way: v.literal('missed'), moves, rows: ROWS, nth: wholeNumber(1, MOST_PONDS) }),
]);

export const FORMAT: Format<PondData> = {
  schema: v.object({
    kind: v.literal('pond'),
    match: MATCH,
    isByCode: v.optional(v.boolean()),
    isDoomed: v.optional(v.boolean()),
    mistakes: v.optional(v.array(v.object({ trail: v.array(CELL), instead: v.picklist(CARDINALS) }))),
    sketch: v.optional(v.object({ links: v.array(LINK), last: v.optional(CELL) })),
    isPencilHeld: v.optional(v.boolean()),
    wasBest: v.optional(v.boolean()),
    milestone: v.optional(v.picklist(['water', 'stars', 'all'])),
    designId: v.optional(v.string()),
    rushId: v.optional(v.string()),
    spent: v.optional(COUNT),
  }),
  upgrade: ({ outing, ...rest }) => ({
    ...rest,
    match: v.is(OUTING, outing) ? matchOf(v.parse(OUTING, outing)) : null,
  }),
  replay: ({ match }) => previewOf(stateOf(match)),
  leadsTo(earlier, later) {
    if (!isSameStart(earlier.match, later.match) || !later.match.moves.startsWith(earlier.match.moves))
      return false;
    if (later.match.moves === earlier.match.moves && (later.spent ?? 0) < (earlier.spent ?? 0)) return false;
    // Pencil marks go with their pond, and in no other way.
    return holds(later.sketch ?? BLANK, earlier.sketch ?? BLANK) || pondsBehind(later) > pondsBehind(earlier);
  },
  isTouched: ({ match, sketch }) => match.moves !== '' || sketch !== undefined,
};

function pondsBehind({ match }: PondData): number {
  const turn = replay(match);
  return turn.ok ? turn.state.history.length + Number(turn.state.pond.status === 'ended') : 0;
}

/** A tie does not. */
export function beats(run: RunResult, best: RunResult | null): boolean {
  return !best || compareRuns(run, best) < 0;
}

const JOURNEY_POND = v.pipe(v.string(), v.regex(/^\d-\d$/));
const EFFORT = { retries: COUNT, hints: COUNT };

export const RECORDS = {
  bestRun: single<RunResult | null>(
    v.nullable(v.object({ cleared: wholeNumber(0, LEVEL_COUNT), ...EFFORT })),
    null,
    (held, run) => (run && beats(run, held) ? run : held),
  ),
  /** Each day's best Rush. */
  rushBests: mapOf(DAY, COUNT, Math.max),
  highestLevel: single(level, 1, Math.max),
  /** The Journey's ponds, such as `3-4`: those cleared, those cleared with no hint, and those cleared in a shut water. */
  journeyCleared: setOf(JOURNEY_POND),
  journeyUnaided: setOf(JOURNEY_POND),
  journeyAhead: setOf(JOURNEY_POND),
  /** The dailies cleared in time for the streak, and those cleared on another day. */
  dailyPonds: mapOf(DAY, v.object(EFFORT)),
  offDayPonds: mapOf(DAY, v.object(EFFORT)),
  /** The dailies deleted unfinished. Each goes on from there, so deleting it wipes no retry or hint. */
  leftDailyPonds: mapOf(DAY, MATCH, (held, added) => (added.moves.length > held.moves.length ? added : held)),
};
