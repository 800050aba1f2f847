import { RULEBOOKS } from '../games.ts';
import type { CodePart } from '../rulebook.ts';
import { unescaped } from './escapes.ts';

/** Every word that a code can start with. Finding a code in a link or a message works from this list. */
export const KEYWORDS = RULEBOOKS.flatMap(({ codes }) => codes?.keywords ?? []);

const BARE_CODE = new RegExp(`^\\W*(?:${KEYWORDS.join('|')})\\s*(?:/|%2f)`, 'i');
const UP_TO_HASH = /^.*?(?:#|%23)/;
const LINE_BREAKS = /\s*[\r\n\u2028\u2029]\s*/g;
export const INVISIBLES = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
const TRACKING = /[?&]\w+=[^/]*$/;

/** As the game writes a code, which then needs no tidying. */
const CLEAN = /^[a-z\d]+(?:[/-][a-z\d]+)*$/i;

// A pattern with Unicode's classes is slow to make, so each is made only when it is used.
export const plainDashes = (text: string): string => text.replace(/[\p{Dash_Punctuation}\u2212]/gu, '-');
const withoutOpeners = (text: string): string => text.replace(/^[^\p{L}\p{N}]+/u, '');
const withoutClosers = (text: string): string =>
  text.replace(/[\s.,;:!?"'`*_<>\p{Pe}\p{Pi}\p{Pf}。-]+$/u, '');
const hasSpaceOrSign = (text: string): boolean => /[^\p{L}\p{M}\p{N}%_-]/u.test(text);
const isDigit = (sign: string): boolean => /\p{Nd}/u.test(sign);

export function tidied(text: string): string {
  return plainDashes(text.replace(INVISIBLES, '').replace(LINE_BREAKS, ''));
}

/** A code's parts, without the link, quotes, punctuation and line breaks that came with it. */
export function partsOf(pasted: string): CodePart[] {
  if (CLEAN.test(pasted)) return pasted.split('/').map((exact) => ({ word: exact.toLowerCase(), exact }));
  const text = tidied(pasted);
  const code = BARE_CODE.test(text) ? text : text.replace(UP_TO_HASH, '');
  // With no slash left, the whole code was escaped, on top of its seed's own escapes.
  const written = (code.includes('/') ? code : unescaped(code)).replace(TRACKING, '').split('/');
  const isEndBroken = /[\r\n]/.test(pasted.trim().replace(/^.*\//s, ''));
  const parts = written.map((part, index) => {
    const isLast = index === written.length - 1;
    const own = isLast ? withoutClosers(part) : part;
    const exact = unescaped(own);
    const word = withoutClosers(tidied(exact).toLowerCase()).trim();
    const isLoose = hasSpaceOrSign(own) || (isLast && isEndBroken);
    return { word: index === 0 ? withoutOpeners(word) : word, exact, isLoose };
  });
  const isFilled = ({ word }: CodePart): boolean => word !== '';
  return parts.slice(Math.max(0, parts.findIndex(isFilled)), parts.findLastIndex(isFilled) + 1);
}

const FULL_WIDTH_OFFSET = 0xfee0;

/** Every script's digits are in runs of ten, from zero. */
function digitOf(character: string): string {
  let value = 0;
  while (isDigit(String.fromCharCode(character.charCodeAt(0) - value - 1))) value++;
  return String(value % 10);
}

/**
 * The text as a Latin keyboard would have typed it, and of the same length: full-width signs, other
 * scripts' digits, and the dash and slash of a Japanese keyboard.
 */
export function latinised(text: string): string {
  return text
    .replace(/[！-～]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[^ -~]/g, (character) => (isDigit(character) ? digitOf(character) : character))
    .replace(/(?<=\w)[ー・](?=\w)/g, (sign) => (sign === 'ー' ? '-' : '/'));
}

/** A long dash ends a code as a comma would, unless more of the code follows: then it stands for a hyphen. */
export function endedAtDash(text: string): string {
  const latin = latinised(text);
  return text.replace(/—+/g, (dash, at: number) => {
    const [before, after] = [latin.slice(0, at), latin.slice(at + dash.length)];
    const isGust = /[/-][a-z]\d+$/i.test(before) && /^[NESW]{1,3}(?![\p{L}'’])/u.test(after);
    const isMore = isGust || /^(?:[a-z]*\d|[^\s/]*\/)/i.test(after) || /rocks$/i.test(before);
    return /\/[^\s/—]+$/.test(before) && !isMore ? ', ' : dash;
  });
}
