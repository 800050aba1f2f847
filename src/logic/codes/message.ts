import { CodeFault } from '../rulebook.ts';
import { say } from '../say.ts';
import { quoted, unquoted } from '../words.ts';
import { INVISIBLES, KEYWORDS, latinised, plainDashes } from './pasted.ts';

/** Gives the code in its standard spelling, or throws a `CodeFault`. */
type Spell = (code: string) => string;

/** What some text was found to say: a code in its standard spelling, or what is wrong with it. */
type Reading = string | CodeFault;

const KEYWORD = `(?:${KEYWORDS.join('|')})`;
const SLASH = '(?:/|%2f)';
/** Within a word, what may come before a code: a link up to its `#`, anything but a path, or an escaped link. */
const LEAD_INS = [
  `^.+?#(?=${KEYWORD}(?![a-z\\d]))`,
  `^(?:[^/]*?[^a-z\\d/])??(?=${KEYWORD}${SLASH})`,
  `^.*?%23(?=${KEYWORD}(?![a-z\\d]))`,
].map((source) => new RegExp(source, 'i'));

const LONE_KEYWORD = new RegExp(`\\n${KEYWORD}\\s*$`);

const UNSPACED_SCRIPT = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}]';
const SIGNS = '[^\\p{L}\\p{N}\\s/%-]';
/** Enough for the longest game's moves, with spaces round every dash. */
const MOST_STOPS = 320;

/** Words that no sentence has: they can only be the rest of a code that was broken in two. */
const REST_OF_CODE = /^[/-]\w|\b[a-z]?\d+-[nesw]{1,2}\b|-[a-z]\d|\dx\d/i;
const LIKE_A_MOVE = /^(?:[a-z]{1,3}\d|(?:[ns][ew]?|[ew]|(?:north|south)?-?(?:east|west)|north|south)$)/i;

/** The one code in a message, or null if it has none. Throws a `CodeFault` if that is faulty or in doubt. */
export function codeInMessage(message: string, spell: Spell): string | null {
  const text = unquoted(plainDashes(message.replace(/\p{Bidi_Control}/gu, '').replace(INVISIBLES, '')));
  const starts = [...latinised(text).matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
    const leadIn = LEAD_INS.map((pattern) => word.match(pattern)).find(Boolean);
    return leadIn ? [index + leadIn[0].length] : [];
  });
  // A new game's code is one ordinary word, so it counts only as the last line of a message with no other.
  if (starts.length === 0 && LONE_KEYWORD.test(text)) starts.push(text.search(/\S+\s*$/));
  const stretches = starts.map((start, index) => text.trimEnd().slice(start, starts[index + 1]));
  const readings = stretches.map((stretch) => readFromStart(stretch, spell));
  const codes = [...new Set(readings.filter((reading) => typeof reading === 'string'))];
  // Beside a good code, words such as "daily/weekly" are not taken for a faulty one.
  const isMeant = (stretch: string): boolean => codes.length === 0 || /^\S*\p{Nd}/u.test(stretch);
  const fault = readings.find((reading, index) => reading instanceof CodeFault && isMeant(stretches[index]));
  if (fault) throw fault;
  if (codes.length > 1) throw inDoubt(codes);
  return codes[0] ?? null;
}

function inDoubt([one, other]: readonly string[]): CodeFault {
  return new CodeFault(say('code.either', { one, other }));
}

/** Where a code may stop. A sign in the midst of moves or digits, as in `c3.NE` or `1.5`, is a slip and no stop. */
function stopsIn(text: string): number[] {
  const stop = new RegExp(
    `(?<=\\S)(?=\\s|$)|(?<=[\\w/])(?=${UNSPACED_SCRIPT}|<|[?&]\\w+=)|` +
      `(?<=[\\p{L}\\p{N}])(?=${SIGNS}+(?:\\s|$|[a-z]{3}|${UNSPACED_SCRIPT}))`,
    'giu',
  );
  return [...text.matchAll(stop)].slice(0, MOST_STOPS).map(({ index }) => index);
}

/** The code that this text starts with: its shortest reading, unless what follows is more of it. */
function readFromStart(text: string, spell: Spell): Reading {
  const latin = latinised(text);
  const stops = stopsIn(latin);
  const readTo = (stop: number): Reading =>
    /^(?:…|\.\.\.)/.test(latin.slice(stop)) || /(?:…|\.\.\.)$/.test(latin.slice(0, stop))
      ? new CodeFault(say('code.cutShort'))
      : readTyped(text.slice(0, stop), spell);
  // A seed may have spaces, but only closing punctuation or the message's end shows that it is no sentence.
  const isWhole = (stop: number): boolean =>
    !/\s/.test(latin.slice(0, stop).replace(/\s*\n\s*/g, '')) || !/^\s+\S/.test(latin.slice(stop));

  let stop = stops.find((each) => isWhole(each) && typeof readTo(each) === 'string');
  if (stop === undefined) {
    const lastPart = latin.lastIndexOf('/', latin.search(/\n|\d\s|$/));
    return readTo(stops.find((each) => each > lastPart && isWhole(each)) ?? stops[0]);
  }

  const shortest = readTo(stop) as string;
  let [code, isSure] = [shortest, true];
  for (;;) {
    const [before, after]: string[] = [latin.slice(0, stop), latin.slice(stop)];
    const [gap, word]: string[] = after.match(/^[\s,]+(?:-\s+)?([\p{L}\p{N}/-]+(?:['’]\p{L}+)?)/u) ?? [];
    if (!word) break;
    const longer = readTo(stop + gap.length);
    const isRest = REST_OF_CODE.test(word) || /[/-]$/.test(before);
    const isDoubtful = looksLikeMore(before, word, after.slice(gap.length));
    if (typeof longer !== 'string') {
      if (!isDoubtful) break;
      if (!/\w-\w/.test(before)) return longer;
      return new CodeFault(say('code.mayGoOn', { code, word: quoted(word) }));
    }
    const mayBeWrapped = /^\d+$/.test(word) || /^[^\S\n]*\n[^\S\n]*\S+$/.test(gap);
    if (!isRest && !isDoubtful && !mayBeWrapped) break;
    isSure &&= isRest;
    code = longer;
    stop += gap.length;
  }
  const isJustMoves = code.startsWith(`${shortest}-`) && !/[\p{L}\p{N}]/u.test(latin.slice(stop));
  return isSure || isJustMoves || code === shortest ? code : inDoubt([shortest, code]);
}

/** Whether the word after a code could be a further move, even a mistyped one. */
function looksLikeMore(code: string, word: string, after: string): boolean {
  if (REST_OF_CODE.test(word)) return true;
  const takesMoves = !/\/[\d-]+$/.test(code);
  const hasDashes = /\w-\w/.test(code);
  const isLastLetters = after === '' && word.length <= (hasDashes ? 1 : 2);
  const isBetweenMoves = !hasDashes && /^[\s,]+[a-z]\d/i.test(after);
  return takesMoves && (LIKE_A_MOVE.test(word) || isLastLetters || isBetweenMoves);
}

/** Reads a code from any keyboard. A seed is exact, so there full-width digits may or may not be meant. */
function readTyped(code: string, spell: Spell): Reading {
  const attempt = (text: string): Reading => {
    try {
      return spell(text);
    } catch (error) {
      if (error instanceof CodeFault) return error;
      throw error;
    }
  };
  const [asTyped, latin] = [attempt(code), latinised(code)];
  if (typeof asTyped === 'string' || latin === code) return asTyped;
  const [from, to] = [latin.indexOf('/') + 1, latin.lastIndexOf('/')];
  const reading = attempt(latin);
  const seedKept =
    from < to ? attempt(latin.slice(0, from) + code.slice(from, to) + latin.slice(to)) : reading;
  const isInDoubt = typeof reading === 'string' && typeof seedKept === 'string' && reading !== seedKept;
  return isInDoubt ? inDoubt([reading, seedKept]) : reading;
}
