import type { KeyStore } from './environment.ts';

/**
 * What this tab has open, so that a reload returns to it. Anything may note a part of its own, such as the move
 * that a review is showing. `open-game` is the screen itself: a place, or a game's id.
 */
export class Bookmark {
  /** Where storage is denied, these last until the reload. */
  private readonly noted = new Map<string, string>();

  constructor(private readonly storage: KeyStore) {}

  /** Empty if it was never noted. */
  read(part: string): string {
    return this.noted.get(part) ?? this.storage.read(part) ?? '';
  }

  note(part: string, value: string | number): void {
    this.noted.set(part, String(value));
    this.storage.write(part, String(value));
  }
}
