// Ideas for lotuses and buds.

import { gapOf } from '../../src/logic/pond/search/board.ts';
import { count, holds, hops, lastOf, story, tempts, waits } from '../../src/logic/pond/setter/motif.ts';
import { deadEndsOf, neighboursOf, type Study, spotsOf } from '../../src/logic/pond/setter/study.ts';
import { CLOSED, FIRST, hasTwins, isCrossed, LARGE, type Motifs, motif, SMALL } from './scales.ts';

/** The buds that a jump from this spot could open. */
const budsBeside = (s: Study, spot: number): number[] =>
  neighboursOf(s.signs, spot).flatMap((to) => {
    const gap = gapOf(spot, to, s.size);
    return gap !== null && holds(s, gap, 'b') ? [gap] : [];
  });

export const FLOWERS: Motifs = {
  'first-lotus': motif(FIRST, 'L', (s) => [count(s, 'L') === 1]),
  spurs: motif(SMALL, 'L', (s) => [
    count(s, 'L') <= 2,
    ...[2, 3].map((least) => deadEndsOf(s.signs).filter((spot) => spot !== s.walk[0]).length >= least),
  ]),
  door: motif({ ...CLOSED, odds: 12 }, 'L', (s) => {
    const lotus = s.signs.indexOf('L');
    const room = s.walk.slice(s.walk.indexOf(lotus) + 1, s.walk.lastIndexOf(lotus));
    const links = room.flatMap((spot) =>
      neighboursOf(s.signs, spot).filter(
        (to) => to !== lotus && !room.includes(to) && gapOf(spot, to, s.size) !== lotus,
      ),
    );
    return [
      count(s, 'L') === 1,
      room.length >= 4,
      lastOf(s) !== lotus,
      ...[0, 1, 2].map((most) => links.length <= most),
    ];
  }),
  'lotus-wall': motif(CLOSED, 'L', (s) => [
    count(s, 'L') <= 2,
    hops(s, '', 'L', '').length > 0,
    hops(s, '', 'L', '').some(({ from }) => tempts(s, from, 1)),
  ]),
  twins: motif({ ...CLOSED, pads: 11 }, 'L', (s) => [
    count(s, 'L') === 2,
    /LLL/.test(story(s)),
    /LLLL/.test(story(s)),
  ]),
  strangers: motif({ ...CLOSED, depth: 5 }, 'L', (s) => [
    count(s, 'L') === 2,
    hasTwins(s),
    !/LL.*LL|LLL/.test(story(s)),
    waits(s, 'L').every((wait) => wait > 2),
  ]),
  'lotus-last': motif({ ...LARGE, hasNoDeadEnd: false, pads: 14 }, 'L', (s) => [
    holds(s, lastOf(s), 'L'),
    deadEndsOf(s.signs).some((spot) => s.walk.indexOf(spot) > 0 && s.walk.indexOf(spot) < s.walk.length - 5),
    count(s, 'L') === 2,
  ]),
  'lotus-chain': motif(LARGE, 'L', (s) => [
    count(s, 'L') >= 3,
    waits(s, 'L').filter((wait) => wait > 3).length >= 2,
  ]),

  'first-bud': motif(FIRST, 'b', (s) => [count(s, 'b') === 1]),
  banks: motif({ ...SMALL, hasNoDeadEnd: true }, 'b', (s) => [
    count(s, 'b') === 2,
    hops(s, '', 'b', '').some(({ to }) => tempts(s, to)),
  ]),
  'bud-last': motif({ ...CLOSED, pads: 11, odds: 12 }, 'b', (s) => [
    holds(s, s.strides[0].over, 'b'),
    s.strides[0].over === lastOf(s),
  ]),
  'not-yet': motif(CLOSED, 'b', (s) => [
    s.strides[0].wrong.some(({ to }) => holds(s, gapOf(s.walk[0], to, s.size), 'b')),
    !holds(s, s.strides[0].over, 'b'),
    count(s, 'b') <= 2,
  ]),
  'bud-chain': motif(CLOSED, 'b', (s) => [1, 2].map((least) => hops(s, 'b', 'b', '').length >= least)),
  'bud-to-bud': motif(CLOSED, 'b', (s) => [
    hops(s, '', 'b', 'b').length > 0,
    hops(s, 'b', 'b', 'b').length > 0,
  ]),
  'shared-bank': motif({ ...LARGE, depth: 5 }, 'b', (s) => {
    const busiest = Math.max(0, ...spotsOf(s.signs, 'o').map((spot) => budsBeside(s, spot).length));
    const [first] = s.strides;
    return [
      busiest >= 2,
      busiest >= 3,
      count(s, 'b') <= 4,
      hops(s, 'b', 'b', '').length + hops(s, '', 'b', 'b').length === 0,
      first.wrong.length > 0,
      s.strides.some(({ from, wrong }) =>
        wrong.some(({ to, depth }) => depth >= 1 && holds(s, gapOf(from, to, s.size), 'b')),
      ),
    ];
  }),
  'two-crossings': motif(LARGE, 'b', (s) =>
    [1, 2].map((least) => spotsOf(s.signs, 'b').filter((bud) => isCrossed(s, bud)).length >= least),
  ),
  'sow-then-reap': motif(LARGE, 'b', (s) => [
    count(s, 'b') >= 4,
    /bbb/.test(story(s)),
    /bbbb/.test(story(s)),
    Math.min(...waits(s, 'b')) > 1,
  ]),
};
