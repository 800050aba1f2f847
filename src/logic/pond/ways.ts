import type { Day } from '../calendar.ts';
import { createRandom } from '../random.ts';
import { dailyLevel } from './daily.ts';
import { journeyPond } from './journey/index.ts';
import type { Source } from './layouts.ts';
import { LEVEL_COUNT } from './levels.ts';
import { TO_WIN } from './run.ts';
import { MOST_PONDS, RUSH_MS } from './rush/rules.ts';

/** What each way to play is set up with. Levels, waters and their ponds count from 1. */
interface Setups {
  run: { readonly seed: string; readonly level: number };
  practice: { readonly seed: string; readonly level: number };
  daily: { readonly day: Day };
  /** A daily from before the pieces came, or one that was stored before they did. */
  plainDaily: { readonly day: Day };
  journey: { readonly water: number; readonly number: number };
  endless: { readonly seed: string; readonly water: number };
  own: { readonly rows: readonly string[]; readonly name: string };
  /** `toBeat` is a friend's score, or 0. */
  rush: { readonly seed: string; readonly toBeat: number };
  /** One pond of a Rush, tried again at leisure. */
  missed: { readonly rows: readonly string[]; readonly nth: number };
}

export type WayName = keyof Setups;

/** A game of Lily Pond as it is saved: its setup, and one letter for each move. */
export type Match<Name extends WayName = WayName> = {
  [Each in Name]: { readonly way: Each; readonly moves: string } & Setups[Each];
}[Name];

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

const SINGLE = { hints: null, afterLoss: 'retry' } as const;

const only =
  <Setup>(sourceOf: (setup: Setup) => Source) =>
  (setup: Setup, index: number): Source | null =>
    index === 0 ? sourceOf(setup) : null;

const WAYS: { readonly [Name in WayName]: WayRules<Name> } = {
  run: {
    source: ({ seed, level }, index) =>
      level + index <= LEVEL_COUNT ? { from: 'level', seed, level: level + index } : null,
    hints: 3,
    afterLoss: 'retry',
    goal: TO_WIN,
  },
  practice: {
    ...SINGLE,
    source: only(({ seed, level }) => ({ from: 'level', seed, level })),
    sequel: reseeded,
    rollsOn: true,
  },
  daily: {
    ...SINGLE,
    source: only(({ day }) => ({ from: 'daily', seed: day, level: dailyLevel(day) })),
    hints: 3,
  },
  plainDaily: {
    ...SINGLE,
    source: only(({ day }) => ({ from: 'level', seed: day, level: dailyLevel(day) })),
    hints: 3,
  },
  journey: {
    ...SINGLE,
    source: only(({ water, number }) => ({
      from: journeyPond(water, number).rows,
      seed: `${water}-${number}`,
      level: water,
    })),
  },
  endless: {
    ...SINGLE,
    source: only(({ seed, water }) => ({ from: 'endless', seed, level: water })),
    sequel: reseeded,
  },
  own: { ...SINGLE, source: only(({ rows }) => ({ from: rows, seed: '', level: 1 })) },
  rush: {
    source: ({ seed }, index) => (index < MOST_PONDS ? { from: 'rush', seed, level: index + 1 } : null),
    hints: 0,
    afterLoss: 'next',
    clockMs: RUSH_MS,
  },
  missed: { ...SINGLE, source: only(({ rows }) => ({ from: rows, seed: '', level: 1 })) },
};

export function rulesOf({ way }: Pick<Match, 'way'>): WayRules {
  return WAYS[way] as WayRules;
}

function reseeded<Seeded extends { readonly seed: string }>(match: Seeded): Seeded {
  const random = createRandom('practice', match.seed);
  return {
    ...match,
    seed: Array.from({ length: 8 }, () => random.below(36).toString(36)).join(''),
    moves: '',
  };
}
