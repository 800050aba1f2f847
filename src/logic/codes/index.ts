import { type CodedGame, RULEBOOKS } from '../games.ts';
import { checkOneOf } from '../one-of.ts';
import { type Refusal, refuse } from '../outcome.ts';
import type { CodePart } from '../rulebook.ts';
import { listOf } from '../say.ts';
import { quoted } from '../words.ts';
import { codeInMessage } from './message.ts';
import { CUT_SHORT, KEYWORDS, partsOf } from './pasted.ts';

const CODES = RULEBOOKS.flatMap(({ codes }) => codes ?? []);

export const LONGEST_CODE = 2000;

export function makeCode(game: CodedGame): string {
  checkOneOf(
    'kind of game',
    game?.kind,
    CODES.flatMap(({ kinds }) => kinds),
  );
  return CODES.find(({ kinds }) => kinds.includes(game.kind))?.make(game) as string;
}

/** Reads a code, a link, or a message with one in it, as people paste them. It never throws. */
export function parseCode(text: string): { ok: true; game: CodedGame } | Refusal {
  if (typeof text !== 'string') return refuse(`A code is text, not ${quoted(text)}.`);
  if (text.length > LONGEST_CODE) return refuse('That is too long: a code has at most 2,000 characters.');
  try {
    return { ok: true, game: readPasted(text) };
  } catch (error) {
    // The rules turn down a setup that cannot exist with a RangeError, worded for players.
    if (error instanceof RangeError) return refuse(error.message);
    throw error;
  }
}

/** Text that is a code as it stands means that, whatever else might be read into it. */
function readPasted(text: string): CodedGame {
  try {
    if (/(?:…|\.\.\.)\W*$/.test(text)) throw new RangeError(CUT_SHORT);
    return readGame(partsOf(text));
  } catch (error) {
    const found = codeInMessage(text, (code) => makeCode(readGame(partsOf(code))));
    if (found === null) throw error;
    return readGame(partsOf(found));
  }
}

function readGame([first, ...rest]: readonly CodePart[]): CodedGame {
  if (!first) throw new RangeError('There is no code here. One looks like normal/c3-NE or pond/42/1.');
  const keyword = first.word.replace(/\s/g, '');
  const codes = CODES.find(({ keywords }) => keywords.includes(keyword));
  if (codes) return codes.read(keyword, rest) as CodedGame;
  if (/^(?:https?|file)$/.test(first.word)) throw new RangeError('That link has no code after a #.');
  throw new RangeError(`A code starts with ${listOf(KEYWORDS, 'or')}, not ${quoted(first.word)}.`);
}
