import { CARDINALS, type Cell, nearestDirection, pointOf } from '../../logic/grid.ts';
import type { Hop, HopHint, Mistake, Refutation } from '../../logic/pond/index.ts';
import { type Mark, marksOn } from '../shared/marks.ts';

const DOTS_PER_CELL = 4;

/** Dots along a path, with an arrowhead on each hop. */
function pathMarks(cells: readonly Cell[], dot: Omit<Mark, 'cell'>, arrow = dot): Mark[] {
  return cells.slice(1).flatMap((to, index) => {
    const cell = cells[index];
    const travel = { x: pointOf(to).x - pointOf(cell).x, y: pointOf(to).y - pointOf(cell).y };
    const direction = nearestDirection(travel, CARDINALS);
    return Array.from({ length: DOTS_PER_CELL * Math.abs(travel.x + travel.y) }, (_, step) => {
      const distance = (step + 1) / DOTS_PER_CELL;
      return { ...(distance === 0.5 ? arrow : dot), cell, toward: { direction, distance } };
    });
  });
}

/** An earlier attempt, faintly. */
export function trailMarks(trail: readonly Cell[] | null): Mark[] {
  const dot = { art: 'dot', size: 0.06, atLeast: 0.26, alpha: 0.6 } as const;
  return pathMarks(trail ?? [], dot, { art: 'arrow', size: 0.17, atLeast: 0.7, alpha: 0.7 });
}

export function strandedMarks(cells: readonly Cell[]): Mark[] {
  return marksOn(cells, { art: 'markTrouble', size: 0.98, pulses: true });
}

function rightHop(from: Cell, { direction, to }: Hop): Mark[] {
  return [
    { art: 'markBest', cell: to, size: 1.08, pulses: true },
    { art: 'arrow', cell: from, size: 0.36, pulses: true, toward: { direction, distance: 0.56 } },
  ];
}

function wrongHop({ to }: Hop): Mark {
  return { art: 'markWrong', cell: to, size: 0.42, atLeast: 1.2 };
}

/** The line that follows from a wrong hop, and rings on the pads that it dooms. */
function reason(from: Cell, { to, path, cells }: Refutation): Mark[] {
  return [
    ...pathMarks([from, to, ...path], { art: 'dotWrong', size: 0.11, atLeast: 0.4 }),
    ...marksOn(cells, { art: 'markTrouble', size: 0.66 }),
  ];
}

export function mistakeMarks({ from, refutation, instead }: Mistake): Mark[] {
  return [...reason(from, refutation), wrongHop(refutation), ...rightHop(from, instead)];
}

/** Every wrong hop is crossed, but the reasons would tangle, so only one is drawn. */
export function hintMarks(hint: HopHint, frog: Cell, drawn: Refutation | undefined): Mark[] {
  return [...(drawn ? reason(frog, drawn) : []), ...hint.others.map(wrongHop), ...rightHop(frog, hint)];
}
