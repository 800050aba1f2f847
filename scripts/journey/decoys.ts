// Ideas where a route that looks whole is spoilt by one piece.

import { count, FLOWS, holds, lastOf, TURTLES, tempts, waits } from '../../src/logic/pond/setter/motif.ts';
import { scout } from '../../src/logic/pond/setter/scout.ts';
import { neighboursOf, type Study, spotsOf } from '../../src/logic/pond/setter/study.ts';
import { CLOSED, LARGE, type Motifs, motif } from './scales.ts';

/** Whether a turtle has just two neighbours, once those that dive with it are left out. */
function isPinned({ signs }: Study, turtle: number): boolean {
  const near = neighboursOf(signs, turtle);
  return near.length > 2 && near.filter((spot) => signs[spot] !== signs[turtle]).length === 2;
}

/** How many routes there would be if turtles never dived, up to 6. */
const untimedRoutes = ({ signs }: Study): number => scout(signs.replace(/[Tt]/g, 'o'), 6).routes;

const isTempting = (s: Study, wanted: string, depth: number): boolean =>
  spotsOf(s.signs, wanted).some((spot) => tempts(s, spot, depth));

export const DECOYS: Motifs = {
  'reed-detour': motif({ ...CLOSED, pads: 11, odds: 12 }, '#', (s) => [
    count(s, '#') === 1,
    scout(s.signs.replace('#', '.'), 4).routes >= 4,
  ]),
  'false-exit': motif({ ...LARGE, pads: 14 }, FLOWS, (s) => [
    count(s, FLOWS) <= 3,
    holds(s, lastOf(s), FLOWS),
    tempts(s, lastOf(s), 2),
  ]),
  'two-loops': motif({ ...CLOSED, pads: 11, odds: 16, hasNoDeadEnd: false }, 'L', (s) => [
    count(s, 'L') === 1,
    waits(s, 'L')[0] >= 4,
    !holds(s, lastOf(s), 'L'),
    spotsOf(s.signs, 'L').every((spot) => neighboursOf(s.signs, spot).length >= 4),
    isTempting(s, 'L', 2),
  ]),
  'off-by-one': motif({ ...CLOSED, pads: 11, odds: 12, depth: 6 }, TURTLES, (s) => [
    count(s, TURTLES) === 1,
    s.walk.findIndex((spot) => holds(s, spot, TURTLES)) >= 5,
    [2, 3].includes(untimedRoutes(s)),
    s.strides.some(({ wrong }) => wrong.some(({ depth }) => depth >= 4)),
  ]),
  'false-links': motif({ ...LARGE, size: 6, depth: 3 }, 'TtTt', (s) => [
    count(s, TURTLES) <= 5,
    ...[1, 2, 3].map(
      (least) => spotsOf(s.signs, TURTLES).filter((spot) => isPinned(s, spot)).length >= least,
    ),
  ]),
};
