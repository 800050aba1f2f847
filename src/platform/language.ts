import { type Language, speak } from '../logic/say.ts';

const ENGLISH = 'en-GB';
/** As on Android, a browser set to this gets the lengthened pseudo-language. */
const PSEUDO = 'en-XA';

const FILES = import.meta.glob<Language['sentences']>(['../assets/lang/*.json', '!**/en.json'], {
  import: 'default',
});
const LOADERS = new Map(
  Object.entries(FILES).map(([path, load]) => [path.replace(/^.*\/|\.json$/g, ''), load]),
);

/** Every language that there is a catalogue for, by its tag. */
export const LANGUAGES = [ENGLISH, ...LOADERS.keys()];

/** Its name in itself: "Deutsch". */
export function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag === ENGLISH ? 'en' : tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

/** The first of the wishes that is on offer, in any region but only in the same script. */
export function languageFor(wishes: readonly string[], offered = LANGUAGES): string {
  // Chinese is the one language here whose regions write differently. `Intl.Locale` would know, but loads slowly.
  const familyOf = (tag: string): string =>
    /^zh-(?:Hant|(?:TW|HK|MO)$)/i.test(tag) ? 'zh-Hant' : tag.split('-')[0].toLowerCase();
  const matches = wishes.flatMap((wish) => [
    offered.find((tag) => tag === wish),
    offered.find((tag) => familyOf(tag) === familyOf(wish)),
  ]);
  return matches.find(Boolean) ?? ENGLISH;
}

export const wantedLanguage = (chosen: string): string => languageFor([chosen, ...navigator.languages]);

async function load(tag: string): Promise<Language> {
  if (navigator.language === PSEUDO) return (await import('../logic/pseudo.ts')).pseudoLanguage();
  const sentences = await LOADERS.get(tag)?.().catch(() => undefined);
  return sentences ? { tag, sentences } : { tag: ENGLISH, sentences: {} };
}

/** Keeps the game in the language that was chosen, or else the browser's, or in English if that cannot be loaded. */
export class Speaker {
  private wanted = '';

  /** True once another language is spoken. */
  async follow(chosen: string): Promise<boolean> {
    const tag = wantedLanguage(chosen);
    if (tag === this.wanted) return false;
    this.wanted = tag;
    const language = await load(tag);
    if (tag !== this.wanted) return false;
    speak(language);
    document.documentElement.lang = language.tag;
    return true;
  }
}
