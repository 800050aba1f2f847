import { type ArtName, svgOf } from '../../assets/art.ts';
import { drawSvg } from './svg.ts';
import { parseSvg, type Svg } from './svg-parts.ts';

/** About 16 MB of pictures are kept, which is several scenes' worth. */
const MOST_PIXELS_KEPT = 4_000_000;

const svgs = new Map<ArtName, Svg>();
/** Height over width. */
const shapes = new Map<ArtName, number>();
/** In order of last use. */
const rasters = new Map<string, HTMLCanvasElement>();
let pixelsKept = 0;
/** Pictures that have their size but not yet their pixels, each with the work that draws it. */
const blanks = new WeakMap<HTMLCanvasElement, () => void>();
/** The drawing that is owed, while it is being put off. */
let owed: Set<() => void> | null = null;

function pictureOf(name: ArtName): Svg {
  const svg = svgs.get(name) ?? parseSvg(svgOf(name));
  svgs.set(name, svg);
  return svg;
}

export function heightOf(name: ArtName, width: number): number {
  // Read from the text, since parsing can wait until the picture is drawn.
  const length = (side: RegExp): number => Number(side.exec(svgOf(name))?.[1]);
  const shape = shapes.get(name) ?? length(/ height="([\d.]+)"/) / length(/ width="([\d.]+)"/);
  shapes.set(name, shape);
  return width * shape;
}

/** An even size keeps a picture that is centred on a pixel corner sharp. */
export function evenPixels(length: number): number {
  return 2 * Math.max(1, Math.round(length / 2));
}

/** A picture's pixels, which are shared and must not be drawn on. `wash` is a see-through colour laid over it. */
export function rasterise(name: ArtName, width: number, wash = ''): HTMLCanvasElement {
  const id = `${name} ${evenPixels(width)} ${wash}`;
  const canvas = rasters.get(id) ?? blank(name, evenPixels(width), wash);
  if (!rasters.delete(id)) pixelsKept += canvas.width * canvas.height;
  rasters.set(id, canvas);
  if (pixelsKept > MOST_PIXELS_KEPT) forgetOldest();
  const draw = blanks.get(canvas);
  if (draw && owed) owed.add(draw);
  else draw?.();
  return canvas;
}

/** Runs `work` with every new picture left blank, and returns with its result the steps that draw them. */
export function puttingOff<Result>(work: () => Result): [result: Result, steps: (() => void)[]] {
  const steps = new Set<() => void>();
  owed = steps;
  try {
    return [work(), [...steps]];
  } finally {
    owed = null;
  }
}

function forgetOldest(): void {
  for (const [id, { width, height }] of rasters) {
    if (pixelsKept <= MOST_PIXELS_KEPT) return;
    rasters.delete(id);
    pixelsKept -= width * height;
  }
}

function blank(name: ArtName, width: number, wash: string): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = evenPixels(heightOf(name, width));
  blanks.set(canvas, () => blanks.delete(canvas) && drawOn(canvas, name, wash));
  return canvas;
}

function drawOn(canvas: HTMLCanvasElement, name: ArtName, wash: string): void {
  // This keeps it off the graphics card, where it would be slower to make and could be wiped while it is kept.
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) return;
  drawSvg(brush, pictureOf(name));
  if (wash) {
    brush.globalCompositeOperation = 'source-atop';
    brush.fillStyle = wash;
    brush.fillRect(0, 0, canvas.width, canvas.height);
  }
  dry(canvas);
}

/** Chromium only notes strokes until a canvas is first used, which would leave them all to a scene's first frame. */
export function dry(canvas: HTMLCanvasElement): void {
  canvas.getContext('2d')?.createPattern(canvas, null);
}
