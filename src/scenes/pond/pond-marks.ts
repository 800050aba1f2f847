import { CARDINALS, type Cardinal, type Cell, nearestDirection, pointOf } from '../../logic/grid.ts';
import { PIECES } from '../../logic/pond/pieces.ts';
import type { Hop } from '../../logic/pond/position.ts';
import type { GhostScene } from '../../play/pond/ghost.ts';
import type { ShownHint } from '../../play/pond/hints.ts';
import type { PondSession } from '../../play/pond/session.ts';
import { type Mark, marksOn } from '../shared/marks.ts';

const DOTS_PER_CELL = 4;

/** What is pointed out now: the ghost's way, a hint, or else the pieces that the note is teaching. */
export function marksOf({ hints, pondInView: pond, commentary, note }: PondSession): Mark[] {
  if (hints.ghost.scene) return ghostMarks(hints.ghost.scene);
  const taught = note.tone === 'lesson' && commentary.unmet[0];
  const pieces = Object.entries(pond.pieces ?? {}).filter(([, sign]) => PIECES[sign].kind === taught);
  const marks = hints.shown ? hintMarks(hints.shown, pond.frog) : ideaMarks(pieces.map(([cell]) => cell));
  if (hints.betterHop && hints.shown?.stage !== 'hop') marks.push(goldArrow(pond.frog, hints.betterHop));
  return marks;
}

/** Dots along a path, with an arrowhead on each hop. */
export function pathMarks(cells: readonly Cell[], dot: Omit<Mark, 'cell'>, arrow = dot): Mark[] {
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

export function strandedMarks(cells: readonly Cell[]): Mark[] {
  return marksOn(cells, { art: 'markTrouble', size: 0.98, pulses: true });
}

function arrowFrom(cell: Cell, direction: Cardinal): Mark {
  return { art: 'arrow', cell, size: 0.36, pulses: true, toward: { direction, distance: 0.56 } };
}

function goldArrow(cell: Cell, direction: Cardinal): Mark {
  return { ...arrowFrom(cell, direction), art: 'arrowGold', size: 0.5, atLeast: 1.4 };
}

function wrongHop({ to }: Hop): Mark {
  return { art: 'markWrong', cell: to, size: 0.42, atLeast: 1.2 };
}

function ideaMarks(cells: readonly Cell[]): Mark[] {
  return marksOn(cells, { art: 'markIdea', size: 1.16, pulses: true });
}

function hintMarks(shown: ShownHint, frog: Cell): Mark[] {
  if (shown.stage === 'idea') return ideaMarks(shown.cells);
  const { others, to, direction } = shown.hint;
  const star: Mark = { art: 'markBest', cell: to, size: 1.08, pulses: true };
  return [...others.map(wrongHop), star, arrowFrom(frog, direction)];
}

/** The way that the ghost has come. At its end: the hop to blame, the better one, and what is wrong. */
function ghostMarks({ before, pond, refutation, instead, isOver }: GhostScene): Mark[] {
  const { frog } = before;
  const path = pathMarks(pond.trail.slice(before.trail.length - 1), { art: 'dot', size: 0.11, atLeast: 0.4 });
  if (!isOver) return path;
  const toward = { direction: refutation.direction, distance: 0.5 };
  return [
    ...path,
    { art: 'markNote', cell: frog, size: 0.5 },
    { art: 'markWrong', cell: frog, size: 0.34, atLeast: 1, toward },
    ...marksOn(refutation.cells, { art: 'markAlarm', size: 1.1, pulses: true }),
    goldArrow(frog, instead.direction),
  ];
}
