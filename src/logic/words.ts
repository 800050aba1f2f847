const LONGEST_QUOTE = 24;

/** Few enough cells to name one by one. */
export const MOST_NAMED = 3;

/** A message without the `>` that a reply sets before each of its lines. */
export function unquoted(message: string): string {
  return message.replace(/^(?:[^\S\r\n]*>)+/gm, '');
}

/** An object's own `toString` may throw. */
function spelt(value: unknown): string {
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

/** Bad input, cut short enough to repeat in a message. */
export function quoted(input: unknown): string {
  const text = Array.isArray(input) ? `[${input.slice(0, LONGEST_QUOTE).map(spelt)}]` : spelt(input);
  const letters = [...text.slice(0, 2 * LONGEST_QUOTE + 1)];
  return `“${letters.slice(0, LONGEST_QUOTE).join('')}${letters.length > LONGEST_QUOTE ? '…' : ''}”`;
}
