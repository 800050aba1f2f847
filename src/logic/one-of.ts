import { listOf } from './say.ts';
import { quoted } from './words.ts';

/** Throws a `RangeError` that names what is allowed. */
export function checkOneOf(name: string, value: unknown, allowed: readonly string[]): void {
  if (!allowed.includes(value as string)) {
    throw new RangeError(`The ${name} is ${listOf(allowed, 'or')}, not ${quoted(value)}.`);
  }
}
