interface Loop {
  readonly running: boolean;
  wake(): void;
  sleep(): void;
  resetDelta(): void;
}

const LIVELY_MS = 6000;
const SETTLING_MS = 2500;
const WAKING_EVENTS = ['pointerdown', 'pointermove', 'keydown', 'click', 'focusin', 'padinput'];

/** Stops drawing when the game is left alone or hidden, and starts again at the next input. */
export class Idle {
  private stirredAt = 0;
  private timer = 0;
  private loop: Loop | null = null;

  constructor() {
    // Capturing listeners run first, so the loop is awake by the time the input is handled.
    for (const type of WAKING_EVENTS)
      addEventListener(type, () => this.stir(), { capture: true, passive: true });
    document.addEventListener('visibilitychange', () => this.stir());
  }

  /** Takes charge of the engine's loop, once there is something to draw, and wakes it. */
  govern(loop: Loop): void {
    this.loop = loop;
    this.stir();
  }

  /** The pace of ambient motion: 1 while the player is there, easing to 0 before drawing stops. */
  get liveliness(): number {
    const settled = (performance.now() - this.stirredAt - LIVELY_MS) / SETTLING_MS;
    return 1 - Math.min(1, Math.max(0, settled));
  }

  /** Call before changing the picture for any cause but an input. */
  stir(): void {
    const { loop } = this;
    if (!loop) return;
    clearTimeout(this.timer);
    if (document.hidden) {
      loop.sleep();
      return;
    }
    this.stirredAt = performance.now();
    this.timer = window.setTimeout(() => loop.sleep(), LIVELY_MS + SETTLING_MS);
    if (loop.running) return;
    loop.resetDelta();
    loop.wake();
  }
}
