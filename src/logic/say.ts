import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import ENGLISH from '../assets/lang/en.json' with { type: 'json' };
import type { Values } from '../assets/lang/values.ts';
import type { Day } from './calendar.ts';

export type Key = keyof typeof ENGLISH;
/** A sentence that takes no values, and so can stand in a table. */
export type PlainKey = Exclude<Key, keyof Values>;

/** A choice of keys needs the values of them all. */
type ValuesOf<Keys> = (Keys extends keyof Values ? (values: Values[Keys]) => void : never) extends (
  values: infer All,
) => void
  ? All
  : never;

export interface Language {
  /** For `Intl` and `<html lang>`. */
  readonly tag: string;
  readonly sentences: Readonly<Partial<Record<Key, string>>>;
}

let language: Language = { tag: 'en-GB', sentences: {} };
/** Formats are slow to make, so each is made once, when it is first needed. */
const formats = new Map<string, unknown>();

function made<Format>(name: string, make: () => Format): Format {
  if (!formats.has(name)) formats.set(name, make());
  return formats.get(name) as Format;
}

// The first `NumberFormat` lists every locale, which takes longer than a screen does to open. So the library is
// kept from asking it for the locale, and small whole numbers, which all our languages write alike, do without it.
IntlMessageFormat.resolveLocale = () => undefined;
const FORMATTERS: Formatters = {
  getPluralRules: (tag, options) => made(`plural ${options?.type}`, () => new Intl.PluralRules(tag, options)),
  getDateTimeFormat: (tag, options) =>
    made(JSON.stringify(options), () => new Intl.DateTimeFormat(tag, options)),
  getNumberFormat(tag, options) {
    const whole = (): Intl.NumberFormat =>
      made(`number ${JSON.stringify(options)}`, () => new Intl.NumberFormat(tag, options));
    const format = (value: number): string =>
      !options && /^\d{1,3}$/.test(`${value}`) ? `${value}` : whole().format(value);
    return { format } as Intl.NumberFormat;
  },
};

export function speak(next: Language): void {
  language = next;
  formats.clear();
}

export function spoken(): Language {
  return language;
}

/** A whole sentence from the catalogue, in the player's language. */
export function say<Keys extends Key>(
  key: Keys,
  ...[values]: [Keys] extends [PlainKey] ? [values?: object] : [values: ValuesOf<Keys>]
): string {
  const text = language.sentences[key] ?? ENGLISH[key];
  if (!text.includes('{')) return text;
  const format = made(
    key,
    () => new IntlMessageFormat(text, language.tag, undefined, { ignoreTag: true, formatters: FORMATTERS }),
  );
  return format.format(values as Record<string, string>) as string;
}

/** The sentences that are there, as one text. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  // Chinese sets no space after its full stops.
  return parts
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');
}

/** "a", "a or b", "a, b or c". */
export function listOf(items: readonly (string | number)[], joint: 'and' | 'or' = 'and'): string {
  const type = joint === 'and' ? 'conjunction' : 'disjunction';
  return made(type, () => new Intl.ListFormat(language.tag, { type })).format(items.map(String));
}

export function formatDay(day: Day, options: Intl.DateTimeFormatOptions): string {
  const format = FORMATTERS.getDateTimeFormat(language.tag, { ...options, timeZone: 'UTC' });
  // biome-ignore lint/style/noRestrictedGlobals: parsing a date reads no clock.
  return format.format(Date.parse(day));
}
