import { escaped } from '../codes/escapes.ts';
import { wordsFor } from '../codes/form.ts';
import type { Codes } from '../rulebook.ts';
import { unpackRows } from './own.ts';
import {
  newDaily,
  newEndless,
  newJourney,
  newOwn,
  newPractice,
  newRun,
  type Outing,
  placeOf,
  sourceOf,
} from './sources.ts';

interface OutingCode {
  /** What follows the keyword. */
  readonly form: string;
  /** `first` is the first part as it was meant, and `last` the last, tidied and in lower case. */
  read(first: string, last: string): Outing;
}

/** A word that is no number goes to the rules as it is, so that their refusal quotes it. */
const numberOf = (word: string): number => (/^\d+$/.test(word) ? Number(word) : word) as number;

const OUTING_CODES: Record<string, OutingCode> = {
  pond: { form: 'SEED/LEVEL', read: (seed, level) => newRun(seed, numberOf(level)) },
  practice: { form: 'SEED/LEVEL', read: (seed, level) => newPractice(seed, numberOf(level)) },
  daily: { form: 'DATE', read: (_, day) => newDaily(day) },
  journey: { form: 'WATER-NUMBER', read: (_, place) => newJourney(...placeOf(place)) },
  endless: { form: 'SEED/WATER', read: (seed, water) => newEndless(numberOf(water), seed) },
  own: { form: 'NAME/POND', read: (name, packed) => newOwn(unpackRows(packed), name) },
};

function makeOutingCode(outing: Outing): string {
  const source = sourceOf(outing);
  const { kind, seed, level } = outing;
  if (source.kind === 'own') return `own/${escaped(source.name)}/${seed.split('/')[0]}`;
  if (kind === 'daily' || kind === 'journey') return `${kind}/${seed}`;
  return `${kind === 'run' ? 'pond' : kind}/${escaped(seed)}/${level}`;
}

export type Coded = { readonly kind: 'outing'; readonly outing: Outing };

/** A pond's code holds its start but not its moves. */
export const CODES: Codes<Coded> = {
  keywords: Object.keys(OUTING_CODES),
  kinds: ['outing'],
  read(keyword, parts) {
    const { form, read } = OUTING_CODES[keyword];
    const words = wordsFor(`${keyword}/${form}`, parts);
    return { kind: 'outing', outing: read(parts[0].exact, words[words.length - 1]) };
  },
  make: ({ outing }) => makeOutingCode(outing),
};
