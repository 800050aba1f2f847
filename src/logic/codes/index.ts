import { type CodedGame, RULEBOOKS } from '../games.ts';
import { type Refusal, refuse } from '../outcome.ts';
import { CodeFault, type CodePart } from '../rulebook.ts';
import { listOf, say } from '../say.ts';
import { quoted } from '../words.ts';
import { codeInMessage } from './message.ts';
import { endedAtDash, KEYWORDS, partsOf, tidied } from './pasted.ts';

const CODES = RULEBOOKS.flatMap(({ codes }) => codes ?? []);

export const LONGEST_CODE = 2000;

export function makeCode(game: CodedGame): string {
  const codes = CODES.find(({ kinds }) => kinds.includes(game?.kind));
  if (codes) return codes.make(game);
  const kinds = CODES.flatMap(({ kinds }) => kinds);
  throw new RangeError(`The kind of game is ${listOf(kinds, 'or')}, not ${quoted(game?.kind)}.`);
}

/** Reads a code, a link, or a message with one in it, as people paste them. It never throws. */
export function parseCode(text: string): { ok: true; game: CodedGame } | Refusal {
  // Only a program can hand over anything else.
  if (typeof text !== 'string') return refuse(`A code is text, not ${quoted(text)}.`);
  if (text.length > LONGEST_CODE) return refuse(say('code.tooLong', { most: LONGEST_CODE }));
  try {
    return { ok: true, game: readPasted(endedAtDash(text)) };
  } catch (error) {
    if (error instanceof CodeFault) return refuse(error.message);
    throw error;
  }
}

/** Text that is a code as it stands means that, whatever else might be read into it. */
function readPasted(text: string): CodedGame {
  try {
    if (/(?:…|\.\.\.)\W*$/.test(text)) throw new CodeFault(say('code.cutShort'));
    return readGame(partsOf(text));
  } catch (error) {
    const found = codeInMessage(text, (code) => makeCode(readGame(partsOf(tidied(code)))));
    if (found === null) throw error;
    return readGame(partsOf(found));
  }
}

function readGame([first, ...rest]: readonly CodePart[]): CodedGame {
  if (!first) throw new CodeFault(say('code.empty'));
  if (/^(?:https?|file)$/.test(first.word)) throw new CodeFault(say('code.bareLink'));
  const keyword = first.word.replace(/\s/g, '');
  const codes = CODES.find(({ keywords }) => keywords.includes(keyword));
  if (!codes)
    throw new CodeFault(say('code.keyword', { keywords: listOf(KEYWORDS, 'or'), word: quoted(first.word) }));
  try {
    return codes.read(keyword, rest) as CodedGame;
  } catch (error) {
    // What the rules throw is worded for programmers.
    const isFromRules = error instanceof RangeError && !(error instanceof CodeFault);
    throw isFromRules ? new CodeFault(say('code.noSuchGame')) : error;
  }
}
