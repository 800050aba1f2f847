import type { Cancel, Clock } from '../../environment.ts';

/** Time is read from the clock, never added up from frames or timers, so a late one changes nothing. */
export class Stopwatch {
  private banked = 0;
  /** Null while it is stopped. */
  private since: number | null = null;
  private cancelAlarm: Cancel | undefined;

  constructor(private readonly clock: Clock) {}

  /** In whole milliseconds. */
  get spent(): number {
    return this.banked + (this.since === null ? 0 : Math.round(this.clock.now() - this.since));
  }

  start(): void {
    this.since ??= this.clock.now();
  }

  stop(): void {
    this.reset(this.spent);
  }

  reset(spent: number): void {
    this.cancelAlarm?.();
    this.banked = spent;
    this.since = null;
  }

  /** There is one alarm, which stopping cancels. */
  alarm(delay: number, ring: () => void): void {
    this.cancelAlarm?.();
    this.cancelAlarm = this.clock.after(delay, ring);
  }
}
