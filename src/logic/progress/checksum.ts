import { hashWord } from '../random.ts';
import { isObject } from './fields.ts';

export function checksumOf(text: string): string {
  return [0, 1].map((lane) => (hashWord(text, lane) >>> 0).toString(36)).join('');
}

/** JSON that is the same for equal values, whatever the order of their fields. */
export function canonical(value: unknown): string {
  const inOrder = (_: string, part: unknown): unknown =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part;
  return JSON.stringify(value, inOrder);
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || canonical(a) === canonical(b);
}
