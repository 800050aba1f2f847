import * as v from 'valibot';
import { COUNT, DAY, mapOf, setOf, single, wholeNumber } from '../progress/fields.ts';
import type { Format, Preview } from '../rulebook.ts';
import { LEVEL_COUNT } from './levels.ts';
import { type Outing, type OutingState, stateOf } from './outing.ts';
import type { Sketch } from './pencil/sketch.ts';
import { rewound } from './pond.ts';
import { report } from './report.ts';
import { compareRuns, type RunResult, resultOf } from './results.ts';
import { toRows } from './rows.ts';
import { ALL_OUTING_KINDS } from './sources.ts';

export interface OutingData {
  readonly kind: 'pond';
  readonly outing: Outing;
  /** A hint has said that this attempt can no longer clear the pond. */
  readonly isDoomed?: boolean;
  /** The pencil marks on the pond being played. */
  readonly sketch?: Sketch;
  /** Saved so that a key meant to draw never hops, even after a reload. */
  readonly isPencilHeld?: boolean;
  /** The run beat the best when it ended. */
  readonly wasBest?: boolean;
  /** Clearing this pond opened the next water, or left none of the Journey to clear. */
  readonly milestone?: 'water' | 'all';
  /** The pond in the editor that this is a try of. */
  readonly designId?: string;
}

export function previewOfOuting(state: OutingState): Preview {
  const { pond } = state;
  const isOver = pond.status === 'ended';
  return {
    // A cleared pond is only water, so a finished game shows its last pond from the start.
    rows: toRows(isOver ? rewound(pond, 0) : pond),
    isOver,
    isWon: isOver && (state.history.at(-1)?.level === pond.level || report(pond).won),
    counts: { level: pond.level, ...resultOf(state) },
  };
}

const CELL = v.pipe(v.string(), v.regex(/^[a-h][1-8]$/));
const LINK = v.pipe(v.string(), v.regex(/^[a-h][1-8]-[a-h][1-8]$/));

export const FORMAT: Format<OutingData> = {
  schema: v.object({
    kind: v.literal('pond'),
    outing: v.object({
      kind: v.picklist(ALL_OUTING_KINDS),
      seed: v.string(),
      level: wholeNumber(1, LEVEL_COUNT),
      moves: v.string(),
    }),
    isDoomed: v.optional(v.boolean()),
    sketch: v.optional(v.object({ links: v.array(LINK), last: v.optional(CELL) })),
    isPencilHeld: v.optional(v.boolean()),
    wasBest: v.optional(v.boolean()),
    milestone: v.optional(v.picklist(['water', 'all'])),
    designId: v.optional(v.string()),
  }),
  replay: ({ outing }) => previewOfOuting(stateOf(outing)),
  leadsTo({ outing: earlier, sketch }, { outing: later, sketch: laterSketch }) {
    const losesMarks = later.moves === earlier.moves && sketch !== undefined && !laterSketch;
    return isSameStart(earlier, later) && later.moves.startsWith(earlier.moves) && !losesMarks;
  },
  isTouched: ({ outing, sketch }) => outing.moves !== '' || sketch !== undefined,
};

export function isSameStart(a: Outing, b: Outing): boolean {
  return a.kind === b.kind && a.seed === b.seed && a.level === b.level;
}

export type DailyResult = Pick<RunResult, 'retries' | 'hints'>;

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
  highestLevel: single(wholeNumber(1, LEVEL_COUNT), 1, Math.max),
  /** The Journey's ponds, such as `3-4`: those cleared, and those cleared with no hint. */
  journeyCleared: setOf(JOURNEY_POND),
  journeyUnaided: setOf(JOURNEY_POND),
  /** The dailies cleared in time for the streak, and those cleared late. */
  dailyPonds: mapOf(DAY, v.object(EFFORT)),
  offDayPonds: mapOf(DAY, v.object(EFFORT)),
};
