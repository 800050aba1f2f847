// Reads the art's SVG into canvas paths. tests/page/art.test.ts keeps the art to what is read here.

const DEFAULT_STYLE = {
  fill: '#000',
  'fill-opacity': '1',
  'fill-rule': 'nonzero',
  stroke: 'none',
  'stroke-opacity': '1',
  'stroke-width': '1',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'stroke-dasharray': '',
};
type Style = typeof DEFAULT_STYLE;

type Box = readonly [x: number, y: number, width: number, height: number];

export interface Shape {
  readonly outline: Path2D;
  readonly style: Style;
  /** A `<radialGradient>` or `<linearGradient>`, and the box that it spans. */
  readonly gradient?: { readonly source: Element; readonly box: Box };
}

/** A shape or a group. */
export interface Part {
  readonly matrix?: DOMMatrix;
  readonly opacity: number;
  readonly shape?: Shape;
  readonly parts: readonly Part[];
}

export interface Svg {
  readonly viewBox: DOMRect;
  readonly whole: Part;
}

export function numberOf(element: Element, name: string, otherwise = 0): number {
  return Number(element.getAttribute(name) ?? otherwise);
}

/** The box that a circle, an ellipse or a rect fills. */
function boxOf(shape: Element): Box {
  const read = (name: string, otherwise?: number): number => numberOf(shape, name, otherwise);
  if (shape.localName === 'rect') return [read('x'), read('y'), read('width'), read('height')];
  const [across, down] = [read('rx', read('r')), read('ry', read('r'))];
  return [read('cx') - across, read('cy') - down, 2 * across, 2 * down];
}

function outlineOf(shape: Element): Path2D {
  if (shape.localName === 'path') return new Path2D(shape.getAttribute('d') ?? '');
  const outline = new Path2D();
  const [x, y, width, height] = boxOf(shape);
  if (shape.localName === 'rect') outline.roundRect(x, y, width, height, numberOf(shape, 'rx'));
  else outline.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
  return outline;
}

function partOf(root: Element, element: SVGGraphicsElement, inherited: Style): Part {
  const style = { ...inherited };
  for (const name of element.getAttributeNames()) {
    if (name in style) style[name as keyof Style] = element.getAttribute(name) ?? '';
  }
  const opacity = numberOf(element, 'opacity', 1);
  const matrix = element.hasAttribute('transform')
    ? element.transform.baseVal.consolidate()?.matrix
    : undefined;
  if (element instanceof SVGGeometryElement) {
    const source = style.fill.startsWith('url(') && root.querySelector(style.fill.slice('url('.length, -1));
    const gradient = source ? { source, box: boxOf(element) } : undefined;
    return { matrix, opacity, shape: { outline: outlineOf(element), style, gradient }, parts: [] };
  }
  const href = element.getAttribute('href');
  const parts = (href ? [root.querySelector(href)] : [...element.children]).flatMap((child) =>
    child instanceof SVGGraphicsElement && child.localName !== 'defs' ? [partOf(root, child, style)] : [],
  );
  const [x, y] = [numberOf(element, 'x'), numberOf(element, 'y')];
  return { matrix: x || y ? (matrix ?? new DOMMatrix()).translate(x, y) : matrix, opacity, parts };
}

export function parseSvg(source: string): Svg {
  const template = document.createElement('template');
  template.innerHTML = source;
  const root = template.content.firstElementChild as SVGSVGElement;
  return { viewBox: root.viewBox.baseVal, whole: partOf(root, root, DEFAULT_STYLE) };
}
