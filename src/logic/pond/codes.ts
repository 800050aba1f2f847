import { isDay } from '../calendar.ts';
import { escaped } from '../codes/escapes.ts';
import { wordsFor } from '../codes/form.ts';
import { seedText } from '../random.ts';
import { CodeFault, type CodePart, type Codes } from '../rulebook.ts';
import { say } from '../say.ts';
import { quoted } from '../words.ts';
import { JOURNEY, MAIN_WATERS } from './journey/index.ts';
import { LEVEL_COUNT } from './levels.ts';
import { newDaily, newEndless, newJourney, newOwn, newPractice, newRun, newRush } from './match.ts';
import { matchOf, type Outing, outingOf } from './outing.ts';
import { packRows, pondName, unpackRows } from './own.ts';
import { MOST_PONDS } from './rush/rules.ts';
import type { Match, WayName } from './ways.ts';

export type Coded = { readonly kind: 'outing'; readonly outing: Outing };

export const codedOf = (match: Match): Coded => ({ kind: 'outing', outing: outingOf(match) });

/** One of the game's own seeds, such as `moli-482`, that has run into the words after it. */
const RUN_ON = /^[a-z]{4}-\d{3}\D/;
/** Any other seed could not be told from the words or signs after it, and so never ends a code. */
const isPlain = (seed: string): boolean => /^[a-z\d]+(?:-[a-z\d]+)*$/i.test(seed) && !RUN_ON.test(seed);

interface Form {
  /** What follows the keyword. */
  readonly form: string;
  /** The last part, where that may be left out. */
  readonly fallback?: CodePart;
  /** `first` is the first part as it was meant, and `last` the last, tidied and in lower case. */
  read(first: string, last: string): Match;
}

const READERS: Readonly<Record<string, Form>> = {
  pond: { form: 'SEED/LEVEL', read: (seed, level) => newRun(readSeed(seed), readLevel(level)) },
  practice: { form: 'SEED/LEVEL', read: (seed, level) => newPractice(readSeed(seed), readLevel(level)) },
  daily: { form: 'DATE', read: (_, day) => newDaily(readDay(day)) },
  journey: { form: 'WATER-NUMBER', read: (_, place) => readPlace(place) },
  endless: {
    form: 'SEED/WATER',
    read: (seed, water) => newEndless(upTo(MAIN_WATERS.length, water, 'pond.code.water'), readSeed(seed)),
  },
  own: { form: 'NAME/POND', read: (name, packed) => newOwn(unpackRows(packed), pondName(name)) },
  rush: {
    form: 'SEED/SCORE',
    fallback: { word: '0', exact: '0' },
    read: (seed, score) =>
      newRush(readSeed(seed), score === '0' ? 0 : upTo(MOST_PONDS, score, 'rush.code.score')),
  },
};

const WRITERS: { readonly [Name in WayName]: (match: Match<Name>) => string } = {
  run: ({ seed, level }) => `pond/${escaped(seed)}/${level}`,
  practice: ({ seed, level }) => `practice/${escaped(seed)}/${level}`,
  daily: ({ day }) => `daily/${day}`,
  plainDaily: ({ day }) => `daily/${day}`,
  journey: ({ water, number }) => `journey/${water}-${number}`,
  endless: ({ seed, water }) => `endless/${escaped(seed)}/${water}`,
  own: ({ name, rows }) => `own/${escaped(name)}/${packRows(rows)}`,
  rush: ({ seed, toBeat }) => `rush/${escaped(seed)}${toBeat > 0 || !isPlain(seed) ? `/${toBeat}` : ''}`,
  missed: ({ rows }) => write(newOwn(rows)),
};

const write = <Name extends WayName>(match: Match<Name>): string => WRITERS[match.way](match);

/** A pond's code holds its start but not its moves. */
export const CODES: Codes<Coded> = {
  keywords: Object.keys(READERS),
  kinds: ['outing'],
  read(keyword, parts) {
    const { form, fallback, read } = READERS[keyword];
    const words = wordsFor(`${keyword}/${form}`, fallback ? withOptional(parts, fallback) : parts);
    return codedOf(read(parts[0].exact, words[words.length - 1]));
  },
  make: ({ outing }) => write(matchOf(outing)),
};

/** A seed that may have run into a message is left a part short, so that the code is looked for within that message. */
function withOptional(parts: readonly CodePart[], fallback: CodePart): readonly CodePart[] {
  if (parts.length === 0) return parts;
  const [{ isLoose, exact }] = parts;
  if (parts.length === 1) return isLoose || RUN_ON.test(exact) ? parts : [...parts, fallback];
  return isLoose && RUN_ON.test(exact) ? parts.slice(0, 1) : parts;
}

export function readSeed(seed: string): string {
  try {
    return seedText(seed);
  } catch {
    throw new CodeFault(say('pond.code.seed'));
  }
}

function upTo(
  most: number,
  word: string,
  fault: 'pond.code.level' | 'pond.code.water' | 'pond.code.number' | 'rush.code.score',
): number {
  if (/^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= most) return Number(word);
  throw new CodeFault(say(fault, { most, word: quoted(word) }));
}

const readLevel = (word: string): number => upTo(LEVEL_COUNT, word, 'pond.code.level');

function readDay(word: string): string {
  if (!isDay(word)) throw new CodeFault(say('pond.code.day', { word: quoted(word) }));
  return word;
}

function readPlace(word: string): Match {
  const place = /^([1-9]\d*)-([1-9]\d*)$/.exec(word);
  if (!place) throw new CodeFault(say('pond.code.place', { word: quoted(word) }));
  const water = upTo(JOURNEY.length, place[1], 'pond.code.water');
  return newJourney(water, upTo(JOURNEY[water - 1].ponds.length, place[2], 'pond.code.number'));
}
