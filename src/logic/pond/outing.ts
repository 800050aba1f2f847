import * as v from 'valibot';
import { wholeNumber } from '../progress/fields.ts';
import { seedText } from '../random.ts';
import { quoted } from '../words.ts';
import { waterOf } from './journey/index.ts';
import { recipeOf } from './levels.ts';
import { newDaily, newEndless, newJourney, newOwn, newRush, sourceOf } from './match.ts';
import { packRows, pondName, unpackRows } from './own.ts';
import { MOST_PONDS } from './rush/rules.ts';
import { type Match, newMatch } from './ways.ts';

const KINDS = ['run', 'practice', 'daily', 'journey', 'endless', 'own', 'rush'] as const;

export const OUTING = v.object(
  {
    kind: v.picklist(KINDS, `A game of Lily Pond is one of ${KINDS.join(', ')}.`),
    /** What the pond is made from: a seed, a day, a place such as `3-4`, or a packed pond and its name. */
    seed: v.pipe(v.union([v.string(), v.number()], 'A seed is text or a number.'), v.transform(String)),
    /** The level that it began on, or its water. */
    level: v.number('A level is a whole number.'),
    moves: v.string('A game of Lily Pond has its moves as text.'),
    /** Without this, a daily of any date is the plain pond that it was first released with. */
    hasPieces: v.optional(v.literal(true)),
    /** In a Rush, a friend's score. */
    toBeat: v.optional(wholeNumber(0, MOST_PONDS)),
  },
  'A game of Lily Pond has a kind, a seed, a level and its moves as text.',
);

/** A match in the flat form that programs are given, and that saves of versions 1 and 2 hold. */
export type Outing = v.InferOutput<typeof OUTING>;

export function outingOf(match: Match): Outing {
  const { seed, level } = sourceOf(match);
  const flat = { seed, level, moves: match.moves };
  if ('day' in match) return { kind: 'daily', ...flat, ...(match.way === 'daily' && { hasPieces: true }) };
  if ('rows' in match)
    return {
      kind: 'own',
      ...flat,
      seed: `${packRows(match.rows)}/${pondName('name' in match ? match.name : '')}`,
    };
  return { kind: match.way, ...flat, ...('toBeat' in match && match.toBeat > 0 && { toBeat: match.toBeat }) };
}

/** Throws a `RangeError` for a setup that cannot exist. It generates nothing. */
export function matchOf(outing: Outing): Match {
  const match = setupOf(outing);
  const { level } = sourceOf(match);
  if (level !== outing.level)
    throw new RangeError(`This pond is level ${level}, not ${quoted(outing.level)}.`);
  return { ...match, moves: outing.moves };
}

function setupOf({ kind, seed, level, hasPieces, toBeat }: Outing): Match {
  switch (kind) {
    case 'run':
    case 'practice':
      recipeOf(level);
      return newMatch(kind, { seed: seedText(seed), level });
    case 'daily':
      return hasPieces ? newDaily(seed) : newMatch('plainDaily', { day: seed });
    case 'journey': {
      const place = /^([1-9]\d*)-([1-9]\d*)$/.exec(seed);
      if (!place) throw new RangeError(`A pond of the Journey is a place such as 3-4, not ${quoted(seed)}.`);
      return newJourney(Number(place[1]), Number(place[2]));
    }
    case 'endless':
      if (waterOf(level).stars > 0) throw new RangeError(`Water ${level} has no endless ponds.`);
      return newEndless(level, seedText(seed));
    case 'rush':
      return newRush(seedText(seed), toBeat);
    case 'own': {
      const [packed, ...name] = seed.split('/');
      return newOwn(unpackRows(packed), pondName(name.join('/')));
    }
  }
}
