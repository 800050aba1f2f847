import { type ArtName, heightOf, svgOf } from '../../assets/art.ts';
import { drawSvg } from './svg.ts';
import { parseSvg, type Svg } from './svg-parts.ts';

/** About 16 MB of pictures are kept, which is several scenes' worth. */
const MOST_PIXELS_KEPT = 4_000_000;

const svgs = new Map<ArtName, Svg>();
/** In order of last use. */
const rasters = new Map<string, HTMLCanvasElement>();
let pixelsKept = 0;
/** Pictures that have their size but not yet their pixels, each with the work that draws it. */
const blanks = new WeakMap<HTMLCanvasElement, () => void>();

function pictureOf(name: ArtName): Svg {
  const svg = svgs.get(name) ?? parseSvg(svgOf(name));
  svgs.set(name, svg);
  return svg;
}

/** An even size keeps a picture that is centred on a pixel corner sharp. */
export function evenPixels(length: number): number {
  return 2 * Math.max(1, Math.round(length / 2));
}

/**
 * A picture's canvas, which is shared and must not be drawn on. It may be blank until it is `inked`.
 * `wash` is a see-through colour laid over it.
 */
export function sheetOf(name: ArtName, width: number, wash = ''): HTMLCanvasElement {
  const id = `${name} ${evenPixels(width)} ${wash}`;
  const canvas = rasters.get(id) ?? blank(name, evenPixels(width), wash);
  if (!rasters.delete(id)) pixelsKept += canvas.width * canvas.height;
  rasters.set(id, canvas);
  if (pixelsKept > MOST_PIXELS_KEPT) forgetOldest();
  return canvas;
}

export function inked(sheet: HTMLCanvasElement): HTMLCanvasElement {
  blanks.get(sheet)?.();
  return sheet;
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
  // Chromium only notes strokes until a canvas is first used, which would leave them all to one frame.
  brush.createPattern(canvas, null);
}
