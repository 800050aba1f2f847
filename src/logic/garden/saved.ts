import * as v from 'valibot';
import { isDay } from '../calendar.ts';
import { COUNT, DAY, mapOf, setOf } from '../progress/fields.ts';
import type { Format, Preview } from '../rulebook.ts';
import { stopOf } from './campaign.ts';
import { DESIGN, type Design } from './design.ts';
import { type Garden, isGustDue, replay, start, toRows } from './rules.ts';

export interface GardenData {
  readonly kind: 'garden';
  /** Its place in the campaign, such as `2-5`, or its date. */
  readonly id: string;
  /** Kept whole, so that a saved garden never changes with the campaign or the generator. */
  readonly design: Design;
  readonly moves: readonly string[];
  readonly hints: number;
  /** How often flowers have been taken back. */
  readonly retries: number;
}

export function isGardenId(id: unknown): boolean {
  return isDay(id) || stopOf(id as string) !== undefined;
}

export function newGarden(id: string, design: Design): GardenData {
  return { kind: 'garden', id, design: start(design).design, moves: [], hints: 0, retries: 0 };
}

export function gardenOf({ design, moves }: GardenData): Garden {
  const garden = replay(design, moves);
  if (!garden.ending && isGustDue(garden)) throw new RangeError('A saved flower is followed by its gust.');
  return garden;
}

/** A lost garden is not over: its flowers can be taken back. */
export function previewOf(garden: Garden): Preview {
  const isWon = garden.status === 'won';
  return {
    rows: toRows(garden),
    isOver: isWon,
    isWon,
    counts: { planted: Math.ceil(garden.moves.length / 2) },
  };
}

export const FORMAT: Format<GardenData> = {
  schema: v.object({
    kind: v.literal('garden'),
    id: v.custom<string>(isGardenId),
    design: DESIGN,
    moves: v.array(v.string()),
    hints: COUNT,
    retries: COUNT,
  }),
  replay: (data) => previewOf(gardenOf(data)),
  leadsTo: (earlier, later) =>
    earlier.id === later.id &&
    earlier.hints <= later.hints &&
    earlier.retries <= later.retries &&
    earlier.moves.every((move, index) => move === later.moves[index]),
  isTouched: ({ moves, hints, retries }) => moves.length + hints + retries > 0,
};

const PLACE = v.pipe(v.string(), v.regex(/^\d+-\d+$/));
const EFFORT = v.object({ retries: COUNT, hints: COUNT });

export const RECORDS = {
  /** The campaign's gardens, such as `2-5`: those solved, and those solved with no hint. */
  gardensSolved: setOf(PLACE),
  gardensUnaided: setOf(PLACE),
  /** The dailies solved in time for the streak, and those solved late. */
  dailyGardens: mapOf(DAY, EFFORT),
  offDayGardens: mapOf(DAY, EFFORT),
};
