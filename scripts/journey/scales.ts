// The sizes of the Journey's ponds, and the tests that only its motifs use.
import { holds, type Motif } from '../../src/logic/pond/setter/motif.ts';
import { neighboursOf, type Study, spotsOf } from '../../src/logic/pond/setter/study.ts';

export type Motifs = Readonly<Record<string, Motif>>;

export const FIRST = { size: 4, pads: 7, odds: 3, depth: 2, hasNoDeadEnd: false };
export const SMALL = { size: 5, pads: 10, odds: 6, depth: 3, hasNoDeadEnd: false };
export const MEDIUM = { size: 5, pads: 13, odds: 24, depth: 4, hasNoDeadEnd: false };
export const CLOSED = { ...MEDIUM, hasNoDeadEnd: true };
export const LARGE = { size: 5, pads: 15, odds: 100, depth: 6, hasNoDeadEnd: true };

export const motif = (
  scale: Omit<Motif, 'signs' | 'wants'>,
  signs: string,
  wants: Motif['wants'],
): Motif => ({ ...scale, signs, wants });

/** For each place where the route could be cut in two, how many links join the parts. */
export function necks({ signs, walk }: Study, parts: (index: number) => number[][]): number[] {
  return walk.flatMap((_, index) =>
    parts(index)
      .filter((part) => part.length >= 5 && walk.length - part.length >= 5)
      .map(
        (part) => part.flatMap((spot) => neighboursOf(signs, spot)).filter((to) => !part.includes(to)).length,
      ),
  );
}

/** Whether a bud has a pad on both sides, along its row and along its column. */
export const isCrossed = ({ signs, size }: Study, bud: number): boolean =>
  [1, -1, size, -size].every((step) => neighboursOf(signs, bud).includes(bud + step));

export const hasTwins = (s: Study): boolean =>
  spotsOf(s.signs, 'L').some((spot) => neighboursOf(s.signs, spot).some((other) => holds(s, other, 'L')));
