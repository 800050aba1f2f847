import type { Point } from '../logic/grid.ts';

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** Every graphics card that runs WebGL today takes a texture this large. */
const LARGEST_CANVAS = 8192;

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The window, measured in the device pixels that the canvas is drawn in. */
export class Screen {
  constructor(private readonly frame: HTMLElement) {}

  get bounds(): Rect {
    const { width, height } = this.rectOf(this.frame);
    return { x: 0, y: 0, width: Math.max(1, width), height: Math.max(1, height) };
  }

  /** One `rem`, so that the scenery keeps in proportion with the controls. */
  get unit(): number {
    return Number.parseFloat(getComputedStyle(document.documentElement).fontSize) * this.ratio;
  }

  /** On the canvas, which scrolls with the page. */
  rectOf(element: Element): Rect {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { ratio } = this;
    const pixels = (length: number): number => Math.round(length * ratio);
    return { x: pixels(x + scrollX), y: pixels(y + scrollY), width: pixels(width), height: pixels(height) };
  }

  /** Resizing and rotating change the size. Zooming or moving to another screen may change only the ratio. */
  onChange(listener: () => void): void {
    new ResizeObserver(listener).observe(this.frame);
    const watchRatio = (): void => {
      const onRatio = (): void => {
        watchRatio();
        listener();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onRatio, { once: true });
    };
    watchRatio();
  }

  private get ratio(): number {
    return Math.min(devicePixelRatio, LARGEST_CANVAS / Math.max(innerWidth, innerHeight, 1));
  }
}

/** Rounding makes a page that fits look a little enlarged. */
const LEAST_ZOOM = 1.05;

/** Whether there is more of the game than is in view. One finger then pans, and does not swipe. */
export function isPanning(): boolean {
  return document.documentElement.classList.contains('panning');
}

/** Watches for a pinch, and for a window too small for the game at the size of text chosen. */
export function watchPanning(): void {
  const root = document.documentElement;
  // A frame is not told of its host's zoom, but two fingers show it: their gap on the screen against the page's.
  const pinch = { least: Infinity, latest: 0 };
  const update = (): void => {
    const zoom = window === top ? (visualViewport?.scale ?? 1) : pinch.latest / pinch.least;
    const isCutOff = root.scrollWidth > root.clientWidth || root.scrollHeight > root.clientHeight;
    root.classList.toggle('panning', zoom > LEAST_ZOOM || isCutOff);
  };
  const measure = ({ touches }: TouchEvent): void => {
    if (touches.length !== 2) return;
    const [one, other] = touches;
    const onPage = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (onPage < 1) return;
    pinch.latest = Math.hypot(one.screenX - other.screenX, one.screenY - other.screenY) / onPage;
    pinch.least = Math.min(pinch.least, pinch.latest);
    update();
  };
  for (const type of ['touchstart', 'touchmove'] as const) addEventListener(type, measure, { passive: true });
  visualViewport?.addEventListener('resize', update);
  new ResizeObserver(update).observe(document.body);
}

/** Returns a function that says whether the system asks for less motion, and calls back when that changes. */
export function watchReducedMotion(onChange: () => void): () => boolean {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  // Chromium sends no `change` to a query that has been read since, and this is asked at every frame.
  let isReduced = query.matches;
  query.addEventListener('change', ({ matches }) => {
    isReduced = matches;
    onChange();
  });
  return () => isReduced;
}
