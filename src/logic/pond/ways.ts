import * as v from 'valibot';
import { DAY, type Schema, wholeNumber } from '../progress/fields.ts';
import { createRandom } from '../random.ts';
import { dailyLevel } from './daily.ts';
import { JOURNEY, journeyPond, MAIN_WATERS } from './journey/index.ts';
import type { Source } from './layouts.ts';
import { LEVEL_COUNT } from './levels.ts';
import { faultInRows } from './rows.ts';
import { TO_WIN } from './run.ts';
import { MOST_PONDS, RUSH_MS } from './rush/rules.ts';

const [seed, level] = [v.string(), wholeNumber(1, LEVEL_COUNT)];
const rows = v.pipe(
  v.array(v.string()),
  v.check((drawn) => !faultInRows(drawn)),
  v.readonly(),
);

/** What each way to play is set up with. Levels, waters and their ponds count from 1. */
const SETUPS = {
  run: { seed, level },
  practice: { seed, level },
  daily: { day: DAY },
  /** A daily from before the pieces came, or one that was stored before they did. */
  plainDaily: { day: DAY },
  journey: { water: wholeNumber(1, JOURNEY.length), number: wholeNumber(1, 8) },
  endless: { seed, water: wholeNumber(1, MAIN_WATERS.length) },
  own: { rows, name: v.string() },
  /** `toBeat` is a friend's score, or 0. */
  rush: { seed, toBeat: wholeNumber(0, MOST_PONDS) },
  /** One pond of a Rush, tried again at leisure. */
  missed: { rows, nth: wholeNumber(1, MOST_PONDS) },
};

export type WayName = keyof typeof SETUPS;
type Outputs<Schemas> = {
  readonly [Key in keyof Schemas]: Schemas[Key] extends Schema<infer Value> ? Value : never;
};
type Setups = { [Name in WayName]: Outputs<(typeof SETUPS)[Name]> };

/** A game of Lily Pond as it is saved: its setup, and one letter for each move. */
export type Match<Name extends WayName = WayName> = {
  [Each in Name]: { readonly way: Each; readonly moves: string } & Setups[Each];
}[Name];

export const MATCH = v.variant(
  'way',
  Object.entries(SETUPS).map(([way, setup]) =>
    v.object({ way: v.literal(way), moves: v.string(), ...setup }),
  ),
) as Schema<Match>;

export function newMatch<Name extends WayName>(way: Name, setup: Setups[Name]): Match<Name> {
  return { way, ...setup, moves: '' };
}

/** The rules of one way to play. `play/pond/ways.ts` adds its words and its rewards. */
export interface WayRules<Name extends WayName = WayName> {
  /** Where its ponds come from, counted from 0. Null is past the last, and ends the match. */
  source(match: Match<Name>, index: number): Source | null;
  /** Null is no limit. */
  readonly hints: number | null;
  /** What follows getting stuck or giving up: the same pond again, or the next. */
  readonly afterLoss: 'retry' | 'next';
  /** What wins it. With a goal, retries count against it, and the player may end it early. */
  readonly goal?: typeof TO_WIN;
  /** How long it lasts, if it is played against the clock. */
  readonly clockMs?: number;
  /** Another match like it, to follow a cleared one. */
  sequel?(match: Match<Name>): Match<Name>;
  /** The sequel takes the match's place at once, so that its list of moves does not grow for ever. */
  readonly rollsOn?: boolean;
}

/** A way of one pond, tried until it is cleared. */
function single<Name extends WayName>(sourceOf: (match: Match<Name>) => Source): WayRules<Name> {
  return {
    source: (match, index) => (index === 0 ? sourceOf(match) : null),
    hints: null,
    afterLoss: 'retry',
  };
}

const WAYS: { readonly [Name in WayName]: WayRules<Name> } = {
  run: {
    source: ({ seed, level }, index) =>
      level + index <= LEVEL_COUNT ? { from: 'level', seed, level: level + index } : null,
    hints: 3,
    afterLoss: 'retry',
    goal: TO_WIN,
  },
  practice: {
    ...single(({ seed, level }) => ({ from: 'level', seed, level })),
    sequel: reseeded,
    rollsOn: true,
  },
  daily: { ...single(({ day }) => ({ from: 'daily', seed: day, level: dailyLevel(day) })), hints: 3 },
  plainDaily: { ...single(({ day }) => ({ from: 'level', seed: day, level: dailyLevel(day) })), hints: 3 },
  journey: single(({ water, number }) => ({
    from: journeyPond(water, number).rows,
    seed: `${water}-${number}`,
    level: water,
  })),
  endless: { ...single(({ seed, water }) => ({ from: 'endless', seed, level: water })), sequel: reseeded },
  own: single(({ rows }) => ({ from: rows, seed: '', level: 1 })),
  rush: {
    source: ({ seed }, index) => (index < MOST_PONDS ? { from: 'rush', seed, level: index + 1 } : null),
    hints: 0,
    afterLoss: 'next',
    clockMs: RUSH_MS,
  },
  missed: single(({ rows }) => ({ from: rows, seed: '', level: 1 })),
};

export function rulesOf({ way }: Pick<Match, 'way'>): WayRules {
  return WAYS[way] as WayRules;
}

function reseeded<Seeded extends { readonly seed: string }>(match: Seeded): Seeded {
  const random = createRandom('practice', match.seed);
  const letters = Array.from({ length: 8 }, () => random.below(36).toString(36));
  return { ...match, seed: letters.join(''), moves: '' };
}
