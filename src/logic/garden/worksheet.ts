import type { Design } from './design.ts';
import { start } from './rules.ts';
import { winningLine } from './solver.ts';

/** The moves that win each garden. */
export function solveGardens(designs: readonly Design[]): string[][] {
  return designs.map((design) => winningLine(start(design)));
}
