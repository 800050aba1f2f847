// Ideas for turtles, and pieces together.

import { withSign } from '../../src/logic/pond/drawing.ts';
import {
  count,
  FLOWS,
  holds,
  hops,
  lastOf,
  story,
  TURTLES,
  waits,
} from '../../src/logic/pond/setter/motif.ts';
import { neighboursOf, spotsOf } from '../../src/logic/pond/setter/study.ts';
import type { Random } from '../../src/logic/random.ts';
import { CLOSED, FIRST, LARGE, MEDIUM, type Motifs, motif, SMALL } from './scales.ts';

const FROG_SHAPE = ['o.o.o', 'ooooo', '.o#o.', 'oo@oo', 'o...o'].join('');

export const TURTLES_AND_MIXES: Motifs = {
  'first-turtle': motif(FIRST, TURTLES, (s) => [count(s, TURTLES) === 1]),
  'over-the-shell': motif({ ...SMALL, hasNoDeadEnd: true }, TURTLES, (s) => [
    hops(s, '', TURTLES, '').some(({ over }) => s.walk.indexOf(over ?? 0) > 3),
    s.strides.some(({ over }, at) => over !== null && holds(s, over, TURTLES) && s.walk.indexOf(over) > at),
    count(s, TURTLES) <= 2,
  ]),
  'long-way': motif({ ...CLOSED, pads: 11, odds: 12 }, TURTLES, (s) => [
    count(s, TURTLES) === 1,
    s.walk.findIndex((spot) => holds(s, spot, TURTLES)) >= 5,
  ]),
  'same-beat': motif(CLOSED, 'T', (s) => [
    count(s, 'T') >= 4,
    /(T.){3}T/.test(story(s)),
    spotsOf(s.signs, 'T').every((spot) => neighboursOf(s.signs, spot).some((other) => holds(s, other, 'T'))),
  ]),
  staircase: motif(CLOSED, TURTLES, (s) => [2, 3, 4].map((run) => new RegExp(`[Tt]{${run}}`).test(story(s)))),
  'last-shell': motif(CLOSED, TURTLES, (s) => [
    holds(s, lastOf(s), TURTLES),
    neighboursOf(s.signs, lastOf(s)).filter((spot) => s.signs[spot] !== s.signs[lastOf(s)]).length === 1,
    neighboursOf(s.signs, lastOf(s)).length >= 3,
  ]),
  'twice-over': motif(LARGE, TURTLES, (s) => {
    const dives = s.strides.filter(
      ({ over }, at) => holds(s, over, TURTLES) && s.walk.indexOf(over ?? 0) > at,
    );
    return [dives.length >= 2, new Set(dives.map(({ over }) => over)).size < dives.length];
  }),
  'all-turtles': motif(LARGE, 'TtTt', (s) => [3, 4, 5, 6].map((least) => count(s, TURTLES) >= least)),

  'current-opens': motif(CLOSED, `${FLOWS}bbb`, (s) => [
    hops(s, FLOWS, 'b', '').length > 0,
    count(s, 'b') >= 2,
    count(s, FLOWS) >= 2,
  ]),
  'lotus-beat': motif(CLOSED, 'LLTt', (s) => [
    count(s, 'L') === 1,
    waits(s, 'L')[0] === 3,
    /L.*[Tt].*L|L..L[Tt]/.test(story(s)),
    count(s, TURTLES) >= 2,
  ]),
  'lotus-opens': motif(CLOSED, 'Lb', (s) => [
    count(s, 'L') === 1,
    ...[1, 2].map((least) => hops(s, 'L', 'b', '').length >= least),
  ]),
  'current-dives': motif(CLOSED, `${FLOWS}TtTt`, (s) => [
    hops(s, FLOWS, TURTLES, '').some(({ from, over }) => s.walk.indexOf(over ?? 0) > s.walk.indexOf(from)),
    hops(s, FLOWS, '', TURTLES).length > 0,
  ]),
  'fed-lotus': motif({ ...MEDIUM, odds: 48 }, `${FLOWS}LL##`, (s) => [
    count(s, 'L') === 1,
    ...[1, 2].map((least) => hops(s, FLOWS, '', 'L').length >= least),
  ]),
  'turtle-opens': motif(CLOSED, 'Ttbb', (s) => [
    hops(s, TURTLES, 'b', '').length > 0,
    hops(s, TURTLES, 'b', TURTLES).length > 0,
  ]),
  'four-kinds': motif(LARGE, `${FLOWS}LLbb##`, (s) => [
    hops(s, '', 'b', 'L').length > 0,
    holds(s, lastOf(s), 'b'),
  ]),
  homecoming: motif(
    { ...LARGE, pads: 20, odds: 200, hasNoDeadEnd: false, outline: { signs: FROG_SHAPE, redressed } },
    `${FLOWS}LLbb##TtTt`,
    (s) => [holds(s, lastOf(s), 'L'), s.walk.indexOf(lastOf(s)) <= 2, count(s, 'L') <= 2],
  ),
};

/** The same outline, with other pieces on a few of its pads. */
function redressed(signs: string, things: readonly number[], palette: string, random: Random): string {
  let next = signs;
  for (let changes = 1 + random.below(3); changes > 0; changes--) {
    const spot = random.pick(things);
    const sign =
      random.below(3) > 0 ? random.pick(['o', 'o', 'o', '@']) : palette[random.below(palette.length)];
    if (sign === '#' || '@#'.includes(next[spot])) continue;
    next = withSign(sign === '@' ? next.replace('@', 'o') : next, spot, sign);
  }
  return next;
}
