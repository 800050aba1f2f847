import { CodeFault } from '../rulebook.ts';
import { say } from '../say.ts';
import { rowsOf } from './drawing.ts';
import { FROG, SIGNS } from './pieces.ts';
import { faultInRows, fromRows } from './rows.ts';

export const LONGEST_NAME = 32;
/** Composing accents is slow on a flood of them. */
const LONGEST_RAW_NAME = 20 * LONGEST_NAME;

// A cell is 0 for water, 10 for a pad, or 11 and four more bits.
const RARE_SIGNS = [FROG, ...SIGNS.slice(2)];
const CELL_BITS = /0|10|11.{4}|.+/g;
/** The number is a multiple of this prime, so a mistyped or swapped letter never opens another pond. */
const CHECK = 1297n;
const PACKED = /^[\da-z]{1,80}$/;

/** Whether the frog has anything to land on. A pond without that can be drawn, but not played or shared. */
export function hasPads(rows: readonly string[]): boolean {
  return fromRows(rows).pads.length > 0;
}

/** A playable pond's rows as a short word. Throws a `RangeError` for any other rows. */
export function packRows(rows: readonly string[]): string {
  if (!hasPads(rows)) throw new RangeError('A pond needs a pad for the frog to hop to.');
  return packDrawing(rows);
}

/** Throws a `CodeFault` for any word that `packRows` does not give. */
export function unpackRows(packed: string): string[] {
  const rows = unpackDrawing(packed);
  if (!hasPads(rows)) throw new CodeFault(say('own.damaged'));
  return rows;
}

/** Any sound rows, as digits and small letters. */
export function packDrawing(rows: readonly string[]): string {
  fromRows(rows);
  const bits = [...rows.join('')].map((sign) => {
    if (sign === '.') return '0';
    return sign === 'o' ? '10' : `11${RARE_SIGNS.indexOf(sign).toString(2).padStart(4, '0')}`;
  });
  return (BigInt(`0b1${bits.join('')}`) * CHECK).toString(36);
}

/** Throws a `CodeFault` for any word that `packDrawing` does not give. */
export function unpackDrawing(packed: string): string[] {
  const letters = PACKED.test(packed) ? [...packed] : [];
  const number = letters.reduce((sum, letter) => 36n * sum + BigInt(Number.parseInt(letter, 36)), 0n);
  const cells = (number / CHECK).toString(2).slice(1).match(CELL_BITS) ?? [];
  const signs = cells.map((bits) =>
    bits.length > 2 ? RARE_SIGNS[Number.parseInt(bits.slice(2), 2)] : SIGNS[bits.length - 1],
  );
  const rows = rowsOf(signs.join(''));
  if (!faultInRows(rows) && packDrawing(rows) === packed) return rows;
  throw new CodeFault(say('own.damaged'));
}

/** What a pond is called, whether or not it has been given a name. */
export function pondName(name: string): string {
  return tidyName(name) || say('own.noName');
}

/** Throws a `CodeFault` for a name that is too long. */
export function tidyName(name: string): string {
  const letters = lettersOf(name);
  if (name.length > LONGEST_RAW_NAME || letters.length > LONGEST_NAME)
    throw new CodeFault(say('own.longName', { most: LONGEST_NAME }));
  return letters.join('');
}

/** As much of a name as fits. */
export function clippedName(name: string): string {
  return lettersOf(name).slice(0, LONGEST_NAME).join('').trim();
}

/** A name on one line, without the unseen marks that could reorder the text around it. */
function lettersOf(name: string): string[] {
  const line = name
    .slice(0, LONGEST_RAW_NAME)
    .replace(/[\p{Bidi_Control}\p{Surrogate}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return [...line.trim().normalize('NFC')];
}
