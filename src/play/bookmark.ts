import type { KeyStore } from './environment.ts';

/**
 * `open-game` is a place or a game's id, `last-place` the place that was open last, `review-move` the move that
 * a review is showing, and `sitting` the game that is being played, with the day it was opened.
 * `day` is the earlier day that Today is showing, and `clock` a timed game's id with the time that it has used.
 */
type Part = 'open-game' | 'last-place' | 'review-move' | 'sitting' | 'day' | 'clock';

/** What this tab has open, so that a reload returns to it. */
export class Bookmark {
  constructor(private readonly storage: KeyStore) {}

  /** Empty if it was never noted. */
  read(part: Part): string {
    return this.storage.read(part) ?? '';
  }

  note(part: Part, value: string | number): void {
    this.storage.write(part, String(value));
  }
}
