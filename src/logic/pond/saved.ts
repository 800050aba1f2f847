import * as v from 'valibot';
import { CARDINALS } from '../grid.ts';
import { COUNT, DAY, mapOf, type Schema, setOf, single, wholeNumber } from '../progress/fields.ts';
import type { Format, Preview } from '../rulebook.ts';
import { LEVEL_COUNT } from './levels.ts';
import { isSameStart, type MatchState, replay, resultOf, stateOf } from './match.ts';
import { matchOf, OUTING } from './outing.ts';
import { BLANK, holds, type Sketch } from './pencil/sketch.ts';
import { rewound } from './pond.ts';
import { toRows } from './rows.ts';
import { compareRuns, type RunResult, report } from './run.ts';
import { MATCH, rulesOf } from './ways.ts';

const CELL = v.pipe(v.string(), v.regex(/^[a-h][1-8]$/));
const LINK = v.pipe(v.string(), v.regex(/^[a-h][1-8]-[a-h][1-8]$/));
const SKETCH: Schema<Sketch> = v.object({ links: v.array(LINK), last: v.optional(CELL) });

const POND_DATA = v.object({
  kind: v.literal('pond'),
  match: MATCH,
  /** It came by a code, so no door continues it. */
  isByCode: v.optional(v.boolean()),
  /** A hint has shown the mistake in this attempt, or in the one that has just got stuck. */
  isDoomed: v.optional(v.boolean()),
  /** The mistakes shown on the pond being played: each one's trail, which ends in the wrong hop, and the better hop. */
  mistakes: v.optional(v.array(v.object({ trail: v.array(CELL), instead: v.picklist(CARDINALS) }))),
  /** The pencil marks on the pond being played. */
  sketch: v.optional(SKETCH),
  /** Saved so that a key meant to draw never hops, even after a reload. */
  isPencilHeld: v.optional(v.boolean()),
  /** The run or the Rush beat the best before it. */
  wasBest: v.optional(v.boolean()),
  /** Clearing this pond opened the next water, or the one that stars open, or left none to clear. */
  milestone: v.optional(v.picklist(['water', 'stars', 'all'])),
  /** The pond in the editor that this is a try of. */
  designId: v.optional(v.string()),
  /** The Rush that this pond was missed in. */
  rushId: v.optional(v.string()),
  /** How long a Rush's clock has run, in milliseconds. */
  spent: v.optional(COUNT),
});

export type PondData = Readonly<v.InferOutput<typeof POND_DATA>>;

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

export const FORMAT: Format<PondData> = {
  schema: POND_DATA,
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
  highestLevel: single(wholeNumber(1, LEVEL_COUNT), 1, Math.max),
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
