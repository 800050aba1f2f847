import type { ArtName } from '../../assets/art.ts';
import type { Point } from '../../logic/grid.ts';
import { createRandom, type Random } from '../../logic/random.ts';
import { centreOf, type Rect } from '../../platform/screen.ts';
import { inked, sheetOf } from './pictures.ts';

type Context = CanvasRenderingContext2D;
type Stroke = () => void;

/** A canvas's context that only notes what it is told, so nothing can be read from it. */
export type Brush = Context & { note(stroke: (context: Context) => void): void };

interface StampOptions {
  readonly turn?: number;
  readonly isFlipped?: boolean;
  /** Stands the picture on the point, instead of centring it there. */
  readonly isStanding?: boolean;
  /** A see-through colour laid over the picture. */
  readonly wash?: string;
}

/** What `paint` would do to `context`, a stroke at a time. */
export function strokesOf(context: Context, paint: (brush: Brush) => void): Stroke[] {
  const strokes: Stroke[] = [];
  const atOnce: Partial<Brush> = {
    note: (stroke) => void strokes.push(() => stroke(context)),
    createLinearGradient: context.createLinearGradient.bind(context),
    createRadialGradient: context.createRadialGradient.bind(context),
  };
  const noting =
    (name: keyof Brush) =>
    (...values: unknown[]) =>
      strokes.push(() => Reflect.apply(Reflect.get(context, name), context, values));
  paint(
    new Proxy({} as Brush, {
      get: (_, name: keyof Brush) => atOnce[name] ?? noting(name),
      set: (_, name, value) => strokes.push(() => Reflect.set(context, name, value)) > 0,
    }),
  );
  return strokes;
}

export function stamp(
  brush: Brush,
  name: ArtName,
  at: Point,
  width: number,
  options: StampOptions = {},
): void {
  brush.note((context) => {
    const picture = inked(sheetOf(name, width, { wash: options.wash }));
    context.save();
    context.translate(Math.round(at.x), Math.round(at.y));
    if (options.turn) context.rotate(options.turn);
    if (options.isFlipped) context.scale(-1, 1);
    context.drawImage(picture, -picture.width / 2, -picture.height / (options.isStanding ? 1 : 2));
    context.restore();
  });
}

/** A sheet of cut paper, `lift` above what is under it. Stacked offsets are far cheaper than a blur. */
export function cutOut(brush: Brush, shape: Path2D, fill: string | CanvasGradient, lift = 0): void {
  brush.fillStyle = 'rgb(20 60 45 / 7%)';
  for (const share of lift ? [1, 0.6, 0.3] : []) {
    brush.translate(0, lift * share);
    brush.fill(shape);
    brush.translate(0, -lift * share);
  }
  brush.fillStyle = fill;
  brush.fill(shape);
}

/** A rectangle made larger on every side, or smaller if `by` is negative. */
export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** The point a share of the way across a rectangle and a share of the way down. */
export function within({ x, y, width, height }: Rect, across: number, down: number): Point {
  return { x: x + width * across, y: y + height * down };
}

/** How far a point lies outside a rectangle, or 0 within it. */
export function distanceTo({ x, y, width, height }: Rect, at: Point): number {
  return Math.hypot(Math.max(x - at.x, 0, at.x - x - width), Math.max(y - at.y, 0, at.y - y - height));
}

export function rounded({ x, y, width, height }: Rect, radius: number): Path2D {
  const shape = new Path2D();
  shape.roundRect(x, y, width, height, Math.max(0, radius));
  return shape;
}

export function fade(brush: Brush, { y, height }: Rect, top: string, bottom: string): CanvasGradient {
  const gradient = brush.createLinearGradient(0, y, 0, y + height);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, bottom);
  return gradient;
}

export function outline(points: readonly Point[]): Path2D {
  const shape = new Path2D();
  for (const { x, y } of points) shape.lineTo(x, y);
  shape.closePath();
  return shape;
}

/** The edge of a hand-cut blob. A `squareness` of 2 is an ellipse; more fills the corners. */
export function blobEdge(rect: Rect, wobble: number, squareness: number, phase = 0): Point[] {
  const centre = centreOf(rect);
  return Array.from({ length: 180 }, (_, index) => {
    const angle = (index / 90) * Math.PI;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const reach = (Math.abs(cos) ** squareness + Math.abs(sin) ** squareness) ** (-1 / squareness);
    const swell = wobble * (0.6 * Math.sin(angle * 7 + phase) + 0.4 * Math.sin(angle * 12 + 2 * phase + 1));
    return {
      x: centre.x + cos * ((rect.width / 2) * reach + swell),
      y: centre.y + sin * ((rect.height / 2) * reach + swell),
    };
  });
}

export function isInBlob(rect: Rect, squareness: number, at: Point): boolean {
  const { x, y } = centreOf(rect);
  const [across, down] = [(2 * (at.x - x)) / rect.width, (2 * (at.y - y)) / rect.height];
  return Math.abs(across) ** squareness + Math.abs(down) ** squareness < 1;
}

/** Points spread over an area without clumps, from the top down, and the same every time. */
export function scatter(area: Rect, spacing: number, visit: (at: Point, random: Random) => void): void {
  // A slot that has collapsed gives no spacing, and the loops would never end.
  if (spacing < 1) return;
  const random = createRandom('scatter');
  for (let y = area.y; y < area.y + area.height; y += spacing) {
    for (let x = area.x; x < area.x + area.width; x += spacing) {
      visit({ x: x + spacing * 0.85 * random.fraction(), y: y + spacing * 0.85 * random.fraction() }, random);
    }
  }
}
