import ENGLISH from '../assets/lang/en.json' with { type: 'json' };
import type { Language } from './say.ts';

const VOWELS = 'aeiouAEIOU';
const ACCENTED = 'àéîõüÀÉÎÕÜ';

/** Doubles each vowel, which makes English about a third longer, and accents it, which no English word has. */
export function lengthened(sentence: string): string {
  let depth = 0;
  return sentence.replace(/[{}aeiou]/gi, (sign) => {
    if (sign === '{' || sign === '}') depth += sign === '{' ? 1 : -1;
    // Within an odd number of braces is ICU's own syntax.
    return depth % 2 === 0 ? (ACCENTED[VOWELS.indexOf(sign)]?.repeat(2) ?? sign) : sign;
  });
}

/** Shows what a translation would clip, and which words escaped the catalogue. Its dates and lists are Greek. */
export function pseudoLanguage(): Language {
  // The build writes a sentence that has values as a JSON list of parts, in which type 0 is text.
  const revive = (_: string, part: { type?: number; value?: string } | null): unknown =>
    part?.type === 0 && part.value ? { ...part, value: lengthened(part.value) } : part;
  const sentences = Object.fromEntries(
    Object.entries(ENGLISH).map(([key, text]) => [
      key,
      text.startsWith('[{"') ? JSON.stringify(JSON.parse(text, revive)) : lengthened(text),
    ]),
  );
  return { tag: 'el', sentences };
}
