import { readdirSync, readFileSync } from 'node:fs';
import ENGLISH from '../../src/assets/lang/en.json' with { type: 'json' };
import { pseudoLanguage } from '../../src/logic/pseudo.ts';
import type { Key, Language } from '../../src/logic/say.ts';

const FOLDER = new URL('../../src/assets/lang/', import.meta.url);

export const PSEUDO = 'en-XA';

/** Each language's sentences, by the locale that a browser asks for it with. */
export const CATALOGUES: Readonly<Record<string, Language['sentences']>> = {
  [PSEUDO]: pseudoLanguage().sentences,
  'en-GB': ENGLISH,
  ...Object.fromEntries(
    readdirSync(FOLDER)
      .filter((file) => file.endsWith('.json') && file !== 'en.json')
      .map((file) => [file.replace('.json', ''), JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'))]),
  ),
};

/** Matches an English sentence in another language, where it may have several translations. */
export function translated(name: string, locale: string): string | RegExp {
  if (locale === 'en-GB') return name;
  const keys = (Object.keys(ENGLISH) as Key[]).filter((key) => ENGLISH[key] === name);
  if (keys.length === 0) throw new Error(`“${name}” is no whole sentence of the catalogue.`);
  const names = keys.map((key) =>
    (CATALOGUES[locale][key] ?? name).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s/g, '\\s'),
  );
  return new RegExp(`(?<!\\p{L})(${names.join('|')})(?!\\p{L})`, 'u');
}
