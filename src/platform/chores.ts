/** A task begins no new chore after this long. */
const TASK_MS = 4;
/** Chromium only notes a canvas's strokes, and draws them when the task ends, so the clock does not tell all. */
const MOST_IN_A_TASK = 60;

const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Lets the browser answer input and draw. A chain of timers would wait 4 ms at every link, and a message does not. */
export function nextTask(): Promise<void> {
  // A channel is slow to make, so one serves all.
  channel ??= new MessageChannel();
  channel.port1.onmessage ??= () => waiting.shift()?.();
  channel.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

/** Waits until the next frame has been drawn, and what was waiting on it has run. A hidden tab has no frames. */
export async function nextFrame(): Promise<void> {
  await new Promise((resolve) => {
    setTimeout(resolve, document.hidden ? 0 : 500);
    requestAnimationFrame(() => setTimeout(resolve));
  });
  await nextTask();
}

/** Work that is done in order and a little at a time, so that no task holds the page long. */
export class Chores {
  private queue: (() => void)[] = [];
  private isDue = false;
  private isBusy = false;
  private rest: Promise<unknown> | null = null;

  add(...chores: (() => void)[]): void {
    this.queue.push(...chores);
    this.goOn();
  }

  /** Those still to do when `signal` is aborted are dropped. */
  addUntil(signal: AbortSignal, chores: readonly (() => void)[]): void {
    this.add(...chores.map((chore) => () => signal.aborted || chore()));
  }

  /** After all the others, and any that they add. */
  addLast(chore: () => void): void {
    this.add(() => (this.queue.length > 0 ? this.addLast(chore) : chore()));
  }

  /** Call before adding any. They wait for this, unless they are finished first. */
  restUntil(end: Promise<unknown>): void {
    this.rest = end;
  }

  /** Does them all now. A chore that leads back here carries on first. */
  finish(): void {
    this.workWhile(() => true);
  }

  private async goOn(): Promise<void> {
    if (this.isDue || this.queue.length === 0) return;
    this.isDue = true;
    await (this.rest ?? nextTask());
    this.rest = null;
    this.isDue = false;
    const until = performance.now() + TASK_MS;
    this.workWhile((done) => done < MOST_IN_A_TASK && performance.now() < until);
  }

  private workWhile(hasTime: (done: number) => boolean): void {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      for (let done = 0; this.queue.length > 0 && hasTime(done); done++) this.queue.shift()?.();
    } finally {
      this.isBusy = false;
      this.goOn();
    }
  }
}
