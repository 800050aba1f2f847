const ESCAPES = /(?:%[\da-f]{2})+|%u(d[\da-f]{3})/gi;

/** Letters, digits, `_` and a lone `-` pass through links, chats and word processors. Nothing else is trusted to. */
export function escaped(seed: string): string {
  return seed.replace(/[^\p{L}\p{N}_-]|(?<=-)-/gu, (character) => {
    const hex = character.charCodeAt(0).toString(16).toUpperCase();
    // Half a surrogate pair has no UTF-8 form.
    if (/\p{Surrogate}/u.test(character)) return `%u${hex}`;
    return hex.length === 2 && character < '\x80' ? `%${hex}` : encodeURIComponent(character);
  });
}

/** Undoes one layer of percent-escapes. A `%` that begins none, as in `100%`, is just a per cent sign. */
export function unescaped(text: string): string {
  return text.replace(ESCAPES, (run, surrogate?: string) => {
    if (surrogate) return String.fromCharCode(Number.parseInt(surrogate, 16));
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
}
