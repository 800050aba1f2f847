import type { Point } from '../../logic/grid.ts';
import type { Random } from '../../logic/random.ts';
import type { Brush } from '../paint/brush.ts';
import { arch, bearing, between, towards } from '../shared/curves.ts';

/** A path from 0 to 1. */
export type Curve = (share: number) => Point;

const STEPS = 40;
const LEAD = '#fffdf2';
/** Keeps white pencil legible on a pale pad. */
const GROOVE = '#0c3432';

/** From one point to another, bowing `by` this far to the left. */
export function bowed(from: Point, to: Point, by: number): Curve {
  return (share) => towards(between(from, to, share), bearing(from, to) - Math.PI / 2, by * arch(share));
}

/** A line that wanders a little either side of a curve, as a hand does. */
function wavering(curve: Curve, by: number, random: Random): Path2D {
  const [a, b] = [random.fraction() * 7, random.fraction() * 7];
  const line = new Path2D();
  for (let step = 0; step <= STEPS; step++) {
    const share = step / STEPS;
    const { x, y } = curve(share);
    line.lineTo(x + by * Math.sin(share * 7 + a), y + by * Math.sin(share * 6 + b));
  }
  return line;
}

interface Drawing {
  readonly curve: Curve;
  readonly dots: readonly Point[];
  readonly width: number;
}

/** Draws in white pencil, on a sheet of its own: a few light passes, then the grain of the paper. */
export function crayon(brush: Brush, { curve, dots, width }: Drawing, random: Random): void {
  const line = wavering(curve, width * 0.2, random);
  for (const { x, y } of dots) {
    line.moveTo(x, y);
    line.arc(x, y, width * 0.55, 0, 2 * Math.PI);
  }
  const stroke = (path: Path2D, weight: number, alpha: number): void => {
    brush.globalAlpha = alpha;
    brush.lineWidth = width * weight;
    brush.stroke(path);
  };
  brush.lineCap = brush.lineJoin = 'round';
  brush.strokeStyle = LEAD;
  stroke(line, 0.85, 0.95);
  for (let pass = 0; pass < 2; pass++) stroke(wavering(curve, width * 0.7, random), 0.3, 0.65);

  brush.globalCompositeOperation = 'destination-out';
  const off = (): number => (random.fraction() - 0.5) * width * 1.5;
  for (let speck = 0; speck < 260; speck++) {
    const { x, y } = curve(random.fraction());
    brush.globalAlpha = 0.25 + 0.5 * random.fraction();
    brush.fillRect(x + off(), y + off(), width * 0.2, width * 0.2);
  }

  brush.globalCompositeOperation = 'destination-over';
  brush.strokeStyle = GROOVE;
  stroke(line, 1.45, 0.45);
}
