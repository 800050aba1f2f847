import { CARDINALS, type Cardinal, type Cell, ray } from '../../grid.ts';
import type { Pond } from '../pond.ts';
import { sightLine, signAt } from '../position.ts';

/** Two cells in alphabetical order, such as `a1-a3`. It says nothing of which way the frog goes. */
export type Link = string;

/** A player's pencil marks on one pond. Nothing that reads or changes them knows the pond's route. */
export interface Sketch {
  /** A hop out from a lotus and back is the same link twice. */
  readonly links: readonly Link[];
  /** A pad that was flagged as the last. Only saves of version 2 bring one. */
  readonly last?: Cell;
}

export const BLANK: Sketch = { links: [] };

function linkOf(a: Cell, b: Cell): Link {
  return [a, b].sort().join('-');
}

export function endsOf(link: Link): Cell[] {
  return link.split('-');
}

export function linksAlong(trail: readonly Cell[]): Link[] {
  return trail.slice(1).map((to, index) => linkOf(trail[index], to));
}

/** The far end of each link at a cell. */
export function linkedTo(links: readonly Link[], cell: Cell): Cell[] {
  return links.map(endsOf).flatMap(([a, b]) => (a === cell ? [b] : b === cell ? [a] : []));
}

/** Takes out one link for each that is `taken`. */
function without(links: readonly Link[], taken: readonly Link[]): Link[] {
  return taken.reduce(
    (rest, link) => (rest.includes(link) ? rest.toSpliced(rest.indexOf(link), 1) : rest),
    [...links],
  );
}

/** Whether the pencil can mark a cell: it holds the frog, or is owed a landing. */
export function isStanding({ frog, pads }: Pond, cell: Cell): boolean {
  return cell === frog || pads.includes(cell);
}

/** The marks still ahead of the frog. The rest come back with the pads, at a retry. */
export function inView({ links, last }: Sketch, pond: Pond): Sketch {
  return {
    links: without(links, linksAlong(pond.trail)).filter((link) =>
      endsOf(link).every((cell) => isStanding(pond, cell)),
    ),
    last: last && pond.pads.includes(last) ? last : undefined,
  };
}

/** The pads that a hop from a cell could join it to, nearest first, once any between have sunk. */
export function partners(pond: Pond, cell: Cell, direction: Cardinal): Cell[] {
  return sightLine(pond, cell, direction).filter((other) => isStanding(pond, other));
}

export function canLink(pond: Pond, a: Cell, b: Cell): boolean {
  return isStanding(pond, a) && CARDINALS.some((direction) => partners(pond, a, direction).includes(b));
}

/** The cell that a hop of two passes over. */
export function middleOf(a: Cell, b: Cell, size: number): Cell | undefined {
  return CARDINALS.map((direction) => ray(a, direction, size)).find((line) => line[1] === b)?.[0];
}

/** Brings into view whichever of the links are not. One can be drawn again for each lotus at its ends. */
export function withLinks(sketch: Sketch, pond: Pond, links: readonly Link[]): Sketch {
  const allowed = links.filter(
    (link, at) =>
      links.slice(0, at).filter((other) => other === link).length <=
      endsOf(link).filter((cell) => signAt(pond, cell) === 'L').length,
  );
  const hopped = linksAlong(pond.trail).filter((link) => links.includes(link));
  return { ...sketch, links: [...sketch.links, ...without([...hopped, ...allowed], sketch.links)] };
}

/** Without the marks in view on one cell. */
export function rubbed(sketch: Sketch, pond: Pond, cell: Cell): Sketch {
  const here = inView(sketch, pond).links.filter((link) => endsOf(link).includes(cell));
  return { links: without(sketch.links, here), last: sketch.last === cell ? undefined : sketch.last };
}

/** Whether one sketch has every mark of another. */
export function holds(sketch: Sketch, other: Sketch): boolean {
  return without(other.links, sketch.links).length === 0 && (other.last ?? sketch.last) === sketch.last;
}
