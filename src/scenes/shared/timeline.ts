/** A stretch of animation. Times are in milliseconds. */
export interface Clip {
  readonly delay?: number;
  readonly duration: number;
  /** What it moves, so that a later move can take over. */
  readonly owner?: object;
  /** Called with the progress from 0 to 1, and always last with exactly 1. */
  step?(progress: number): void;
  end?(): void;
}

interface Playing {
  readonly clip: Clip;
  elapsed: number;
}

/** Clips that can be finished at once, so that animation catches up and never holds a move back. */
export class Timeline {
  private readonly playing = new Set<Playing>();

  play(clip: Clip): void {
    this.playing.add({ clip, elapsed: -(clip.delay ?? 0) });
  }

  after(delay: number, end: () => void): void {
    this.play({ duration: delay, end });
  }

  advance(delta: number): void {
    for (const entry of [...this.playing]) {
      if (!this.playing.has(entry)) continue;
      entry.elapsed += delta;
      if (entry.elapsed >= entry.clip.duration) this.complete(entry);
      else if (entry.elapsed >= 0) entry.clip.step?.(entry.elapsed / entry.clip.duration);
    }
  }

  /** Jumps to the end of one owner's clips, or of all. */
  finish(owner?: object): void {
    const remaining = ({ clip, elapsed }: Playing): number => clip.duration - elapsed;
    const due = [...this.playing].filter(({ clip }) => !owner || clip.owner === owner);
    for (const entry of due.sort((a, b) => remaining(a) - remaining(b))) this.complete(entry);
  }

  /** Drops every clip without ending it. */
  clear(): void {
    this.playing.clear();
  }

  private complete(entry: Playing): void {
    if (!this.playing.delete(entry)) return;
    entry.clip.step?.(1);
    entry.clip.end?.();
  }
}
