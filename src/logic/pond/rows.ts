import { allCells, type Cell, cellAt } from '../grid.ts';
import { type Refusal, refuse } from '../outcome.ts';
import { say } from '../say.ts';
import { quoted } from '../words.ts';
import { frogIn, rowsOf } from './drawing.ts';
import { REACH } from './levels.ts';
import { FROG, isSign, PIECES, SIGNS } from './pieces.ts';
import { type Layout, type Pond, pondFrom, statusOf } from './pond.ts';
import { type Position, signAt } from './position.ts';

export const SMALLEST_POND = 3;
export const LARGEST_POND = 8;

/** Far more than the largest pond, however it is spaced. */
const LONGEST_TEXT = 2000;

/** The pond that rows of signs draw. Throws a `RangeError` that names the row and column at fault. */
export function fromRows(rows: readonly string[]): Pond {
  const fault = faultInRows(rows);
  if (fault) throw new RangeError(fault);
  const layout = layoutFromRows(rows);
  return { ...pondFrom(layout), status: statusOf(layout) };
}

const LINE_BREAK = /[\r\n\u2028]/;
/** What may part the rows. The first that is there does, and the rest then only space the signs. */
const ROW_BREAKS = [LINE_BREAK, /\//, /[,;|]/, /\s/];

/** A forum's `[code]` tags, a page's `<pre>`, and the fence of a block in Markdown. */
const WRAPPERS = /\[\/?(?:code|pre|tt|quote|spoiler)\b[^\]\n]*\]|<\/?(?:code|pre)>|^\s*(?:```|~~~)[a-z]*$/gim;

/**
 * Reads rows as people paste them: on lines or between slashes, from a list, a spreadsheet, a forum or a
 * quoted reply, and with words above or below them.
 */
export function parseRows(text: string | readonly string[]): { ok: true; rows: string[] } | Refusal {
  const whole = typeof text === 'string' ? text : text.join('\n');
  if (whole.length > LONGEST_TEXT) return refuse(say('rows.tooLong'));
  // This also undoes a word processor's turning three dots into one sign.
  const lines = whole
    .normalize('NFKC')
    .replace(WRAPPERS, '\n')
    .replace(/["'`“”‘’[\]\p{Cf}]/gu, '')
    .split(LINE_BREAK);
  const within = (isRow: (line: string) => boolean): string[] =>
    lines.some(isRow) ? lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1) : lines;
  const drawn = within((line) => !isAside(line));
  const read = readLines(drawn);
  // A first or last row with a slip in it may look like a word. Its length tells, and the fault is then its own.
  const width = marksIn(drawn[0]).length;
  return read.ok ? read : readLines(within((line) => !isAside(line) || marksIn(line).length === width));
}

const marksIn = (line: string): string => line.replace(/[\s,;|/]/g, '');
const isDrawn = (mark: string): boolean => mark === FROG || isSign(mark);

/** A title, a greeting or a reply's empty line: one with no sign, or with a word that is not all signs. */
function isAside(line: string): boolean {
  const marks = [...marksIn(line)];
  return /^\s*>\s*$/.test(line) || !marks.some(isDrawn) || (/\p{L}{2}/u.test(line) && !marks.every(isDrawn));
}

function readLines(lines: readonly string[]): { ok: true; rows: string[] } | Refusal {
  const bare = lines.join('\n').trim();
  const rows = bare
    .split(ROW_BREAKS.find((rowBreak) => rowBreak.test(bare)) ?? '\n')
    .map(marksIn)
    .filter((row) => row !== '');
  const fault = faultInRows(rows);
  if (!fault) return { ok: true, rows };
  // A reply sets `>` before each line. That is also a current, so it goes only if a pond is then left.
  const unquoted = rows.map((row) => row.slice(1));
  const isQuoted = rows.every((row) => row.startsWith('>')) && !faultInRows(unquoted);
  return isQuoted ? { ok: true, rows: unquoted } : refuse(fault);
}

/** The reverse of `fromRows`. The frog's sign hides any piece that it has landed on. */
export function toRows(position: Position): string[] {
  const signOf = (cell: Cell): string => (cell === position.frog ? FROG : signAt(position, cell));
  return rowsOf(allCells(position.size).map(signOf).join(''));
}

/** For rows that are known to be sound. */
export function layoutFromRows(rows: readonly string[]): Layout {
  const size = rows.length;
  const signs = [...rows.join('')].flatMap((sign, at) =>
    isSign(sign) ? [[cellAt(at, size), sign] as const] : [],
  );
  const pads = signs.filter(([, sign]) => PIECES[sign].landings > 0).map(([cell]) => cell);
  const special = signs.filter(([, sign]) => sign !== '.' && sign !== 'o');
  const pieces = special.length > 0 && { pieces: Object.fromEntries(special) };
  return { size, reach: REACH, frog: frogIn(rows), pads, ...pieces, route: [] };
}

export function faultInRows(rows: readonly string[]): string | null {
  const size = rows.length;
  if (size < SMALLEST_POND || size > LARGEST_POND)
    return say('rows.size', { least: SMALLEST_POND, most: LARGEST_POND, size });
  let frogs = 0;
  for (const [y, row] of rows.entries()) {
    let column = 0;
    for (const sign of row) {
      const place = { row: y + 1, column: ++column };
      if (sign !== FROG && !isSign(sign))
        return say('rows.sign', { ...place, sign: quoted(sign), signs: [FROG, ...SIGNS].join(' ') });
      if (column > size) return say('rows.long', { ...place, size });
      if (sign === FROG && ++frogs > 1) return say('rows.secondFrog', place);
    }
    if (column < size) return say('rows.short', { row: y + 1, column: column + 1, size });
  }
  return frogs === 0 ? say('rows.noFrog') : null;
}
