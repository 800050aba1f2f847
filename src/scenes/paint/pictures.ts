import { type ArtName, heightOf, svgOf } from '../../assets/art.ts';
import { drawSvg } from './svg.ts';
import { parseSvg, type Svg } from './svg-parts.ts';

export interface Finish {
  /** A see-through colour laid over the picture. */
  readonly wash?: string;
  /** For a round picture, in radians. Without a graphics card, a sprite that is turned is slow to draw. */
  readonly turn?: number;
}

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
function evenPixels(length: number): number {
  return 2 * Math.max(1, Math.round(length / 2));
}

export function sheetId(name: ArtName, width: number, { wash = '', turn = 0 }: Finish): string {
  return `${name} ${evenPixels(width)} ${wash} ${turn}`;
}

/** A picture's canvas, which is shared and must not be drawn on. It may be blank until it is `inked`. */
export function sheetOf(name: ArtName, width: number, finish: Finish = {}): HTMLCanvasElement {
  const id = sheetId(name, width, finish);
  const canvas = rasters.get(id) ?? blank(name, evenPixels(width), finish);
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

function blank(name: ArtName, width: number, finish: Finish): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = evenPixels(heightOf(name, width));
  blanks.set(canvas, () => blanks.delete(canvas) && drawOn(canvas, name, finish));
  return canvas;
}

function drawOn(canvas: HTMLCanvasElement, name: ArtName, { wash, turn }: Finish): void {
  // This keeps it off the graphics card, where it would be slower to make and could be wiped while it is kept.
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) return;
  drawSvg(brush, pictureOf(name), turn);
  if (wash) {
    brush.globalCompositeOperation = 'source-atop';
    brush.fillStyle = wash;
    brush.fillRect(0, 0, canvas.width, canvas.height);
  }
  // Chromium only notes strokes until a canvas is first used, which would leave them all to one frame.
  brush.createPattern(canvas, null);
}
