// Draws SVG with canvas paths. As an image, each picture would be a document of its own, which is slow to load.
import { numberOf, type Part, type Shape, type Svg } from './svg-parts.ts';

type Brush = CanvasRenderingContext2D;

/** Fills the brush's canvas with the picture, turned about its middle. */
export function drawSvg(brush: Brush, { viewBox, whole }: Svg, turn = 0): void {
  brush.save();
  brush.scale(brush.canvas.width / viewBox.width, brush.canvas.height / viewBox.height);
  brush.translate(viewBox.width / 2, viewBox.height / 2);
  brush.rotate(turn);
  brush.translate(-viewBox.x - viewBox.width / 2, -viewBox.y - viewBox.height / 2);
  drawPart(brush, whole);
  brush.restore();
}

function drawPart(brush: Brush, part: Part): void {
  const { matrix, opacity, shape } = part;
  const isOneCoat = shape?.style.fill === 'none' || shape?.style.stroke === 'none';
  brush.save();
  if (matrix) brush.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  brush.globalAlpha *= opacity;
  if (opacity === 1 || isOneCoat) drawContents(brush, part);
  else drawAsOne(brush, part);
  brush.restore();
}

/** Parts that overlap must not show through each other, so they fade together, on a sheet of their own. */
function drawAsOne(brush: Brush, part: Part): void {
  const sheet = (brush.canvas.cloneNode() as HTMLCanvasElement).getContext('2d', {
    willReadFrequently: true,
  });
  if (!sheet) return;
  sheet.setTransform(brush.getTransform());
  drawContents(sheet, part);
  brush.resetTransform();
  brush.drawImage(sheet.canvas, 0, 0);
}

function drawContents(brush: Brush, { shape, parts }: Part): void {
  if (shape) drawShape(brush, shape);
  for (const part of parts) drawPart(brush, part);
}

function drawShape(brush: Brush, { outline, style, gradient }: Shape): void {
  const alpha = brush.globalAlpha;
  brush.globalAlpha = alpha * Number(style['fill-opacity']);
  if (gradient) fillWithGradient(brush, outline, gradient);
  else if (style.fill !== 'none') {
    brush.fillStyle = style.fill;
    brush.fill(outline, style['fill-rule'] as CanvasFillRule);
  }
  const width = Number(style['stroke-width']);
  if (style.stroke === 'none' || width === 0) return;
  brush.globalAlpha = alpha * Number(style['stroke-opacity']);
  brush.strokeStyle = style.stroke;
  brush.lineWidth = width;
  brush.lineCap = style['stroke-linecap'] as CanvasLineCap;
  brush.lineJoin = style['stroke-linejoin'] as CanvasLineJoin;
  brush.setLineDash(style['stroke-dasharray'].match(/[\d.]+/g)?.map(Number) ?? []);
  brush.stroke(outline);
}

function fillWithGradient(brush: Brush, outline: Path2D, { source, box }: Required<Shape>['gradient']): void {
  const read = (name: string, otherwise?: number): number => numberOf(source, name, otherwise);
  const [cx, cy] = [read('cx', 0.5), read('cy', 0.5)];
  const gradient =
    source.localName === 'radialGradient'
      ? brush.createRadialGradient(cx, cy, 0, cx, cy, read('r', 0.5))
      : brush.createLinearGradient(read('x1'), read('y1'), read('x2', 1), read('y2'));
  for (const stop of source.children) {
    // Setting a colour and reading it back gives it as six hex digits.
    brush.fillStyle = stop.getAttribute('stop-color') ?? '#000';
    const alpha = Math.round(255 * numberOf(stop, 'stop-opacity', 1));
    gradient.addColorStop(numberOf(stop, 'offset'), brush.fillStyle + alpha.toString(16).padStart(2, '0'));
  }
  const [x, y, width, height] = box;
  brush.save();
  brush.clip(outline);
  brush.transform(width, 0, 0, height, x, y);
  brush.fillStyle = gradient;
  brush.fillRect(0, 0, 1, 1);
  brush.restore();
}
