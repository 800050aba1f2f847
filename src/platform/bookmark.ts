export const BOOKMARK_KEY = 'drift-and-hop:open-game';

/** Which saved game this tab has open, so that a reload returns to it. Without storage there is none. */
export function readBookmark(): string | null {
  try {
    return sessionStorage.getItem(BOOKMARK_KEY);
  } catch {
    return null;
  }
}

export function writeBookmark(slot: string | null): void {
  try {
    sessionStorage.setItem(BOOKMARK_KEY, slot ?? '');
  } catch {
    // The store has already said that progress is not being kept.
  }
}
