import type { DesignData } from '../../../logic/editor/saved.ts';
import type { Rows } from '../../../logic/pond/drawing.ts';
import { packDrawing } from '../../../logic/pond/own.ts';

/** How far back undo reaches. */
export const STEPS_KEPT = 100;

export function newDesign(rows: Rows, name: string): DesignData {
  return { kind: 'design', name, drawings: [packDrawing(rows)], at: 0 };
}

/** One step on. A drawing that changes nothing is no step, and keeps what could be redone. */
export function withDrawing(design: DesignData, rows: Rows): DesignData {
  const drawing = packDrawing(rows);
  if (drawing === design.drawings[design.at]) return design;
  const drawings = [...design.drawings.slice(0, design.at + 1).slice(-STEPS_KEPT), drawing];
  return { ...design, drawings, at: drawings.length - 1 };
}
