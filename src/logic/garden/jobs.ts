// What searches or generates, and so runs in the worker.
import type { Design } from './design.ts';
import { start } from './rules.ts';
import { winningLine } from './solver.ts';

export { dailyGarden } from './daily.ts';
export { adviceFor as gardenAdvice } from './hints.ts';

/** The moves that win each garden. */
export function solveGardens(designs: readonly Design[]): string[][] {
  return designs.map((design) => winningLine(start(design)));
}
