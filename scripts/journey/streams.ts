// Ideas for plain pads, currents and reeds.

import { IDEAS } from '../../src/logic/pond/setter/daily.ts';
import {
  count,
  FLOWS,
  holds,
  hops,
  lastOf,
  outlets,
  story,
  tempts,
} from '../../src/logic/pond/setter/motif.ts';
import { deadEndsOf, neighboursOf } from '../../src/logic/pond/setter/study.ts';
import { CLOSED, FIRST, LARGE, MEDIUM, type Motifs, motif, necks, SMALL } from './scales.ts';

export const STREAMS: Motifs = {
  'dead-end': motif(SMALL, '', (s) => [
    deadEndsOf(s.signs).includes(lastOf(s)),
    tempts(s, s.walk[s.walk.length - 2]),
  ]),
  corners: motif({ ...CLOSED, pads: 11, odds: 12 }, '', (s) => [
    s.walk.filter((spot) => neighboursOf(s.signs, spot).length === 2).length >= 4,
  ]),
  'hidden-exit': motif(MEDIUM, '', (s) => [
    hops(s, '', '@o', '').length >= 3,
    s.walk
      .slice(1, -2)
      .some((spot, at) => neighboursOf(s.signs, spot).length === 2 && s.strides[at + 1].over === s.walk[at]),
  ]),
  bridge: motif({ ...MEDIUM, odds: 12 }, '', (s) => [
    necks(s, (index) => [s.walk.slice(0, index)]).includes(1),
    s.strides.slice(0, 3).some(({ wrong }) => wrong.some(({ to }) => s.walk.indexOf(to) > 3)),
  ]),
  'round-trip': motif({ ...MEDIUM, size: 6, pads: 14 }, '', (s) => [
    Math.min(...necks(s, (index) => (index > 1 ? [3, 4].map((end) => s.walk.slice(index, -end)) : []))) <= 2,
    neighboursOf(s.signs, s.walk[0]).includes(lastOf(s)),
  ]),
  'no-end': motif(LARGE, '', (s) => [neighboursOf(s.signs, lastOf(s)).length >= 3]),

  'reed-end': motif(SMALL, '#', IDEAS.reedEnd.wants),
  'first-current': motif(FIRST, FLOWS, (s) => [!holds(s, lastOf(s), FLOWS)]),
  reserved: motif({ ...CLOSED, pads: 11, odds: 12 }, FLOWS, (s) => [
    hops(s, FLOWS, '', 'o').filter(({ to }) => tempts(s, to)).length >= 2,
    !holds(s, lastOf(s), FLOWS),
  ]),
  overshoot: motif(CLOSED, FLOWS, (s) => [
    hops(s, FLOWS, 'o', '').length >= 2,
    hops(s, FLOWS, 'o', '').some(({ from }) => tempts(s, from, 1)),
  ]),
  rivals: motif(CLOSED, FLOWS, IDEAS.rivals.wants),
  'head-on': motif(CLOSED, FLOWS, (s) => {
    const bounces = s.strides.filter(
      ({ from, over }, at) => holds(s, from, FLOWS) && over === s.walk[at - 1],
    );
    return [bounces.length >= 1, bounces.length >= 2];
  }),
  'one-door': motif({ ...LARGE, pads: 14, depth: 5 }, FLOWS, (s) => {
    const doors = s.walk.slice(4, -2).flatMap((spot) => {
      const near = neighboursOf(s.signs, spot);
      const ins = near.filter((from) => !holds(s, from, FLOWS) || outlets(s, from).includes(spot));
      return holds(s, spot, 'o') && ins.length === 1 ? [near.length] : [];
    });
    return [...[2, 3, 4].map((least) => doors.some((near) => near >= least)), count(s, FLOWS) <= 4];
  }),
  chute: motif(LARGE, FLOWS, (s) => [2, 3].map((run) => new RegExp(`[>v<^]{${run}}`).test(story(s)))),
  rapids: motif({ ...LARGE, pads: 16, hasNoDeadEnd: false }, `${FLOWS}###`, (s) => [
    count(s, '#') >= 1,
    count(s, FLOWS) >= 2,
  ]),
};
