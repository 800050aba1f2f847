import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { type Refusal, refuse } from '../outcome.ts';
import { type PlainKey, say } from '../say.ts';
import { checksumOf } from './checksum.ts';
import { isObject, sectionOf } from './fields.ts';
import { parsed, recover } from './older.ts';
import { isKeptGame, type Progress, RECORDS, SETTINGS, VERSION } from './progress.ts';

export type { Progress };

/** In characters, packed or unpacked: about 100,000 games. */
export const LARGEST_IMPORT = 50_000_000;

const START = /DriftAndHop(\d+)\./g;
const END = '.End';
const OLDER_START = /\{\s*"(?:version|settings|lessons|records|games)"\s*:/g;
/** What is left of an export that has lost its start. */
const REMNANT = /\.[\da-z]{8,14}\.End|"(?:seal|records)":/;
/** Each start may be read to the end of the text, so a flood of them is not followed up. */
const MOST_STARTS = 10;
/** This much unpacks to at most a thousand times as much. */
const CHUNK = 4096;

/** The progress that some text holds, or why it holds none. */
type Reading = Progress | PlainKey;

/** Deflated JSON in Base64, then a checksum of it all. White space means nothing in it, so mail cannot change it. */
export function exportProgress({ settings, records, games }: Progress): string {
  const packed = deflateSync(strToU8(JSON.stringify({ settings, records, games })));
  const body = `DriftAndHop${VERSION}.${btoa(strFromU8(packed, true)).replaceAll('=', '')}`;
  return `${`${body}.${checksumOf(body)}${END}`.replace(/.{64}(?=.)/g, '$&\n')}\n`;
}

/** Reads an export of any release, from a file or within a message. It is all or nothing, and never throws. */
export function importProgress(text: string): { ok: true; progress: Progress } | Refusal {
  const reading = read(text);
  return typeof reading === 'string' ? refuse(say(reading)) : { ok: true, progress: reading };
}

function read(text: string): Reading {
  if (typeof text !== 'string' || text.trim() === '') return 'import.empty';
  if (text.length > LARGEST_IMPORT) return 'import.tooLarge';
  const bare = text.replace(/[\s>\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]+/g, '');
  const found = stretchesOf(bare, START, (start) => bare.indexOf(END, checksumAt(bare, start)));
  if (found.length > 1) return 'import.several';
  if (found.length === 1) return unpack(found[0]);
  return readOlder(text) ?? (REMNANT.test(bare) ? 'import.cutShort' : 'import.foreign');
}

/** Base64 may itself begin with the letters of the end mark. */
function checksumAt(text: string, start: number): number {
  return text.indexOf('.', start) + 1;
}

/** The different stretches that begin with `starts`. One with no end runs to the end of the text. */
function stretchesOf(text: string, starts: RegExp, endOf: (start: number) => number): string[] {
  const stretches: string[] = [];
  for (const { index } of text.matchAll(starts)) {
    const end = endOf(index);
    if (stretches.push(end < 0 ? `${text.slice(index)}…` : text.slice(index, end)) === MOST_STARTS) break;
  }
  return [...new Set(stretches)];
}

function unpack(stretch: string): Reading {
  if (stretch.endsWith('…')) return 'import.cutShort';
  const [head, body, checksum, more] = stretch.split('.', 4);
  if (more !== undefined || checksum !== checksumOf(`${head}.${body}`)) return 'import.changed';
  if (head !== `DriftAndHop${VERSION}`) return 'import.newer';
  const decoder = new TextDecoder();
  let json = '';
  try {
    const packed = strToU8(atob(body), true);
    const inflate = new Inflate((bytes) => {
      json += decoder.decode(bytes, { stream: true });
    });
    for (let at = 0; at < packed.length && json.length <= LARGEST_IMPORT; at += CHUNK)
      inflate.push(packed.subarray(at, at + CHUNK), at + CHUNK >= packed.length);
  } catch {
    return 'import.changed';
  }
  if (json.length > LARGEST_IMPORT) return 'import.tooLarge';
  const save = parsed(json);
  const { settings, records, games } = isObject(save) ? save : ({} as Record<string, unknown>);
  if (!isObject(settings) || !isObject(records) || !Array.isArray(games)) return 'import.changed';
  // The checksum holds, so a game that cannot be read is of a kind that came later.
  if (!games.every(isKeptGame)) return 'import.newer';
  return {
    version: VERSION,
    settings: { ...settings, ...sectionOf(SETTINGS, (name) => settings[name]) },
    records: { ...records, ...sectionOf(RECORDS, (name) => records[name]) },
    games,
  };
}

/** Versions 1 and 2 were JSON. A line broken inside a string may or may not stand for a space, so it is refused. */
function readOlder(message: string): Reading | null {
  const asWritten = parsed(message.slice(message.indexOf('{'), message.lastIndexOf('}') + 1));
  const text = message
    .replace(/^[> \t]+/gm, '')
    .replace(/\p{Cf}/gu, '')
    .replace(/[^\S\r\n]/g, ' ')
    .replace(/[“”„]/g, '"');
  const isAsWritten = isObject(asWritten) && 'version' in asWritten;
  const found = isAsWritten
    ? [asWritten]
    : stretchesOf(text, OLDER_START, (at) => endOfObject(text, at)).map(parsed);
  if (found.length === 0) return null;
  if (found.includes(undefined)) return 'import.broken';
  if (found.some((other) => JSON.stringify(other) !== JSON.stringify(found[0]))) return 'import.several';
  if (Number((found[0] as Record<string, unknown>).version) > VERSION) return 'import.newer';
  const { progress, isWhole } = recover(found[0]);
  return isWhole ? progress : 'import.changed';
}

function endOfObject(text: string, start: number): number {
  let [depth, isInString] = [0, false];
  for (let at = start; at < text.length; at++) {
    const sign = text[at];
    if (sign === '\\') at++;
    else if (sign === '"') isInString = !isInString;
    else if (sign === '{' && !isInString) depth++;
    else if (sign === '}' && !isInString && --depth === 0) return at + 1;
  }
  return -1;
}
