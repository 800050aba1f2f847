import { checkedDay } from '../calendar.ts';
import type { Match, PuzzleId } from '../dandelion/match.ts';
import { PUZZLE_COUNT } from '../dandelion/puzzles/index.ts';
import { checkOneOf } from '../one-of.ts';
import { type Refusal, refuse } from '../outcome.ts';
import type { Outing } from '../pond/sources.ts';
import { listOf } from '../say.ts';
import { quoted } from '../words.ts';
import { makeMatchCode, readMatch } from './match-code.ts';
import { codeInMessage } from './message.ts';
import { makeOutingCode, OUTING_CODES } from './outing-code.ts';
import { CUT_SHORT, KEYWORDS, type Part, partsOf } from './pasted.ts';

/** What a code opens. */
export type Game =
  | { readonly kind: 'match'; readonly match: Match }
  | { readonly kind: 'puzzle'; readonly id: PuzzleId }
  | { readonly kind: 'outing'; readonly outing: Outing };

export const LONGEST_CODE = 2000;

/** A match's code holds its position but not its players. An outing's holds its start but not its moves. */
export function makeCode(game: Game): string {
  checkOneOf('kind of game', game?.kind, ['match', 'puzzle', 'outing']);
  if (game.kind === 'match') return makeMatchCode(game.match);
  if (game.kind === 'puzzle') return `puzzle/${checkedPuzzleId(game.id)}`;
  return makeOutingCode(game.outing);
}

/** Reads a code, a link, or a message with one in it, as people paste them. It never throws. */
export function parseCode(text: string): { ok: true; game: Game } | Refusal {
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
function readPasted(text: string): Game {
  try {
    if (/(?:…|\.\.\.)\W*$/.test(text)) throw new RangeError(CUT_SHORT);
    return readGame(partsOf(text));
  } catch (error) {
    const found = codeInMessage(text, (code) => makeCode(readGame(partsOf(code))));
    if (found === null) throw error;
    return readGame(partsOf(found));
  }
}

function readGame([first, ...rest]: readonly Part[]): Game {
  if (!first) throw new RangeError('There is no code here. One looks like normal/c3-NE or pond/42/1.');
  const keyword = KEYWORDS.find((name) => name === first.word.replace(/\s/g, ''));
  const last = rest.at(-1)?.word.replace(/\s/g, '') ?? '';
  const expectForm = (form: string): void => {
    if (form.split('/').length === rest.length) return;
    const fault = form.split('/').length > rest.length ? 'a part missing' : 'too many parts';
    throw new RangeError(`This code has ${fault}: it should read ${keyword}/${form}.`);
  };
  switch (keyword) {
    case undefined:
      if (/^(?:https?|file)$/.test(first.word)) throw new RangeError('That link has no code after a #.');
      throw new RangeError(`A code starts with ${listOf(KEYWORDS, 'or')}, not ${quoted(first.word)}.`);
    case 'pond':
    case 'practice':
    case 'daily':
    case 'journey':
    case 'endless':
    case 'own':
      expectForm(OUTING_CODES[keyword].form);
      return { kind: 'outing', outing: OUTING_CODES[keyword].read(rest[0].exact, last) };
    case 'puzzle':
      expectForm('NUMBER');
      return { kind: 'puzzle', id: checkedPuzzleId(/^\d+$/.test(last) ? Number(last) : last) };
    default: {
      const words = rest.map(({ word }) => word);
      return { kind: 'match', match: readMatch(keyword, words) };
    }
  }
}

function checkedPuzzleId(id: PuzzleId): PuzzleId {
  if (typeof id === 'string' && /^\d+-/.test(id)) return checkedDay(id);
  if (typeof id === 'number' && Number.isInteger(id) && id >= 1 && id <= PUZZLE_COUNT) return id;
  throw new RangeError(`A puzzle is a number from 1 to ${PUZZLE_COUNT} or a date, not ${quoted(id)}.`);
}
