import * as v from 'valibot';
import { formatOf, type GameData } from '../games.ts';
import { canonical, checksumOf, isSame } from './checksum.ts';
import { type Fields, isObject, type Section, sectionOf } from './fields.ts';
import {
  isKeptGame,
  type KeptGame,
  keptGame,
  type Progress,
  RECORDS,
  SETTINGS,
  TUTORIAL_DONE,
  VERSION,
} from './progress.ts';

/** All that is sound in a save of version 1 or 2, which was one JSON text. */
export interface Recovery {
  readonly progress: Progress;
  /** Whether that is all of it, just as a release wrote it. */
  readonly isWhole: boolean;
}

/** Version 1 kept one game in each of these. Those that its menu continued come first. */
const SLOTS = ['match', 'run', 'puzzle', 'dailyPuzzle', 'practice', 'daily'];

const SECTION_STARTS = /"(version|settings|lessons|records|games)":/;
const GAME_STARTS = /(?=\{"id":"[^"]*","begunOn")/;
const UP_TO_SEAL = /^.*?"seal":"\w*"\}/;

/** Undefined, which no JSON gives, if the text is not JSON. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Text that is cut short or garbled in one place may still be whole in the others. */
export function recoverText(text: string): Recovery {
  const whole = parsed(text);
  if (whole !== undefined) return recover(whole);
  const [, ...pieces] = text.split(SECTION_STARTS);
  const sections: Record<string, unknown> = {};
  for (let index = 0; index < pieces.length; index += 2) {
    // A section ends with a comma, or the last with the save's closing brace.
    const body = pieces[index + 1].trimEnd();
    sections[pieces[index]] = parsed(body.slice(0, -1)) ?? parsed(body);
  }
  sections.games ??= text.split(GAME_STARTS).map((piece) => parsed(piece.match(UP_TO_SEAL)?.[0] ?? ''));
  return { ...recover(sections), isWhole: false };
}

export function recover(found: unknown): Recovery {
  const given = isObject(found) ? found : {};
  const isFirst = isObject(given.games);
  const save = isFirst ? fromVersion1(given) : given;
  const [settings, records] = [readSection(SETTINGS, save.settings), readSection(RECORDS, save.records)];
  const games = Array.isArray(save.games) ? save.games.map(readGame) : [null];
  return {
    progress: {
      version: VERSION,
      settings: settings.section,
      records: records.section,
      games: games.flatMap((read) => read?.game ?? []),
    },
    isWhole:
      given.version === (isFirst ? 1 : 2) && [settings, records, ...games].every((part) => part?.isWhole),
  };
}

/** A field that is left out is no fault. One that is unknown is kept, but may be a misspelt one. */
function readSection<Some extends Fields>(
  fields: Some,
  found: unknown,
): { section: Section<Some>; isWhole: boolean } {
  const given = isObject(found) ? found : {};
  const known: Record<string, unknown> = sectionOf(fields, (name) => given[name]);
  return {
    section: { ...given, ...(known as Section<Some>) },
    isWhole: isObject(found) && Object.entries(given).every(([name, value]) => isSame(known[name], value)),
  };
}

/** Version 2 sealed each game and its preview with a checksum. Without a sound one, the game is replayed. */
function readGame(found: unknown): { game: KeptGame; isWhole: boolean } | null {
  if (!isObject(found) || !isObject(found.data)) return null;
  const { seal, ...entry } = found;
  const format = formatOf(found.data.kind);
  try {
    const data = format?.upgrade ? format.upgrade(found.data) : found.data;
    if (!format || !v.is(format.schema, data)) return null;
    const isSealed = seal === checksumOf(canonical([found.data, found.preview]));
    const game = isSealed ? { ...entry, data } : keptGame(entry as Omit<KeptGame, 'data'>, data as GameData);
    return isKeptGame(game) ? { game, isWhole: isSealed || !('seal' in found || 'preview' in found) } : null;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** What is unsound stays so, for the reader to find. A game's id is its slot, which is how a tab noted it too. */
function fromVersion1({
  settings,
  lessons,
  records,
  games,
}: Record<string, unknown>): Record<string, unknown> {
  const tutorials = v.is(v.array(v.string()), lessons) && lessons.map((id) => [id, TUTORIAL_DONE]);
  const entryOf = (id: string, game: unknown): object => {
    const { seed, puzzle } = isObject(game) ? game : ({} as Record<string, unknown>);
    const isPond = ['run', 'practice', 'daily'].includes(id);
    return {
      id,
      // Version 1 counted every daily for its own day.
      begunOn: { daily: seed, dailyPuzzle: isObject(puzzle) ? puzzle.id : null }[id] ?? null,
      playedOn: null,
      isSeen: true,
      data: isPond ? { kind: 'pond', outing: game } : { kind: 'dandelion', match: game },
    };
  };
  const slots = games as Record<string, unknown>;
  return {
    settings,
    records: isObject(records)
      ? { ...records, tutorials: tutorials && Object.fromEntries(tutorials) }
      : records,
    games: SLOTS.flatMap((slot) => (slots[slot] === null ? [] : [entryOf(slot, slots[slot])])),
  };
}
