import { SIDES, type Side } from '../modes.ts';

const FIRST_SLOTS = 256;
const MOST_WORDS = 1 << 22;

/**
 * Remembers who wins from packed positions. It keeps each position whole, so a clash of hashes
 * can lose an answer but never give a wrong one. It starts small and grows to at most 16 MB.
 */
export class Memo {
  private slots = FIRST_SLOTS;
  private stored = 0;
  /** Each slot is a position and then its winner, from 1; 0 marks an empty slot. */
  private entries: Int32Array;

  constructor(private readonly words: number) {
    this.entries = new Int32Array(this.slots * (words + 1));
  }

  get(stack: Int32Array, at: number): Side | null {
    const { entries, words } = this;
    const slot = this.slotOf(stack, at);
    for (let word = 0; word < words; word++) {
      if (entries[slot + word] !== stack[at + word]) return null;
    }
    return SIDES[entries[slot + words] - 1] ?? null;
  }

  set(stack: Int32Array, at: number, winner: Side): void {
    if (++this.stored > this.slots / 2 && 4 * this.entries.length <= MOST_WORDS) this.grow();
    this.write(stack, at, winner === SIDES[0] ? 1 : 2);
  }

  private write(source: Int32Array, at: number, mark: number): void {
    const { entries, words } = this;
    const slot = this.slotOf(source, at);
    for (let word = 0; word < words; word++) entries[slot + word] = source[at + word];
    entries[slot + words] = mark;
  }

  private grow(): void {
    const { entries, words } = this;
    this.slots *= 4;
    this.entries = new Int32Array(4 * entries.length);
    for (let at = 0; at < entries.length; at += words + 1) {
      if (entries[at + words] !== 0) this.write(entries, at, entries[at + words]);
    }
  }

  private slotOf(source: Int32Array, at: number): number {
    let hash = 0;
    for (let word = 0; word < this.words; word++) {
      hash = Math.imul(hash ^ source[at + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return (hash & (this.slots - 1)) * (this.words + 1);
  }
}
