import { type Cell, pointOf } from '../../logic/grid.ts';
import type { Mistake, PondHint, Refutation } from '../../logic/pond/index.ts';
import { type Mark, marksOn } from '../shared/marks.ts';

const DOTS_PER_CELL = 4;

function dotted(cells: readonly Cell[], dot: Pick<Mark, 'art' | 'size' | 'alpha'>): Mark[] {
  return cells.slice(1).flatMap((to, index) => {
    const cell = cells[index];
    const [a, b] = [pointOf(cell), pointOf(to)];
    const count = DOTS_PER_CELL * (Math.abs(a.x - b.x) + Math.abs(a.y - b.y));
    return Array.from({ length: count }, (_, step) => ({
      ...dot,
      cell,
      toward: { cell: to, share: (step + 1) / count },
    }));
  });
}

/** An earlier attempt, faintly. */
export function trailMarks(trail: readonly Cell[] | null): Mark[] {
  return dotted(trail ?? [], { art: 'dot', size: 0.07, alpha: 0.5 });
}

export function strandedMarks(cells: readonly Cell[]): Mark[] {
  return marksOn(cells, { art: 'markTrouble', size: 0.98, pulses: true });
}

function hopMarks(from: Cell, to: Cell): Mark[] {
  return [
    { art: 'markBest', cell: to, size: 1.06, pulses: true },
    { art: 'arrow', cell: from, size: 0.34, pulses: true, toward: { cell: to, share: 0.56 } },
  ];
}

/** A cross on the wrong hop, the line that follows from it, and rings on the pads that it dooms. */
function refutationMarks(from: Cell, { to, path, cells }: Refutation): Mark[] {
  return [
    ...dotted([from, to, ...path], { art: 'dotWrong', size: 0.11 }),
    ...marksOn(cells, { art: 'markTrouble', size: 0.7 }),
    { art: 'markWrong', cell: to, size: 0.42 },
  ];
}

export function mistakeMarks({ from, refutation, instead }: Mistake): Mark[] {
  return [...refutationMarks(from, refutation), ...hopMarks(from, instead.to)];
}

export function hintMarks(hint: PondHint, frog: Cell): Mark[] {
  if (hint.kind === 'doomed') return mistakeMarks(hint.mistake);
  return [...hint.others.flatMap((other) => refutationMarks(frog, other)), ...hopMarks(frog, hint.to)];
}
