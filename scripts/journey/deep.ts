// Ideas for the seventh water: small ponds whose wrong hops look sound for a long time.
import {
  count,
  FLOWS,
  holds,
  hops,
  type Motif,
  openings,
  outlets,
  TURTLES,
  tempts,
  waits,
} from '../../src/logic/pond/setter/motif.ts';
import { scout } from '../../src/logic/pond/setter/scout.ts';
import { neighboursOf, type Study, spotsOf } from '../../src/logic/pond/setter/study.ts';
import { type Motifs, motif } from './scales.ts';

const DEEP = { size: 5, pads: 16, odds: 400, depth: 14, hasNoDeadEnd: true };

const deepForks = ({ strides }: Study): number =>
  strides.filter(({ wrong }) => wrong.some(({ depth }) => depth >= 4 && depth < Infinity)).length;

const deep = (signs: string, wants: Motif['wants']): Motif =>
  motif(DEEP, signs, (s) => [...wants(s), ...[2, 3, 4].map((least) => deepForks(s) >= least)]);

const atLeast = (found: number, ...steps: number[]): boolean[] => steps.map((least) => found >= least);

const exitsOf = (s: Study, spot: number): number[] =>
  holds(s, spot, FLOWS) ? outlets(s, spot) : neighboursOf(s.signs, spot);

const linksWithin = (s: Study, spots: readonly number[]): number =>
  spots.flatMap((spot) => exitsOf(s, spot)).filter((to) => spots.includes(to)).length;

/** The longest chain of currents, each pointing at the next, with one more if it closes into a ring. */
function longestChain(s: Study): number {
  const chainFrom = (chain: number[]): number => {
    const [next] = outlets(s, chain[chain.length - 1]);
    if (next === chain[0] && chain.length >= 4) return 9;
    return holds(s, next ?? null, FLOWS) && !chain.includes(next)
      ? chainFrom([...chain, next])
      : Math.min(chain.length, 4);
  };
  return Math.max(0, ...spotsOf(s.signs, FLOWS).map((spot) => chainFrom([spot])));
}

/** The most buds on the sides of one square that has a pad at each corner. */
function ringOfBuds(s: Study): number {
  const { size } = s;
  const squares = [...s.signs].map((_, at) =>
    at % size > 0 &&
    at % size < size - 1 &&
    [-size - 1, 1 - size, size - 1, size + 1].every((step) => holds(s, at + step, '@oTt^>v<'))
      ? [-size, -1, 1, size].filter((step) => holds(s, at + step, 'b')).length
      : 0,
  );
  return Math.max(...squares);
}

export const DEEP_IDEAS: Motifs = {
  'every-other': deep(`LLLLLL#${FLOWS}`, (s) => {
    const lotuses = spotsOf(s.signs, 'L');
    return [
      ...atLeast(4 * lotuses.length - s.strides.length, -9, -7, -5, -3, -2, -1, 0, 1),
      ...[0, 0, 2, 4].map((most) => linksWithin(s, lotuses) <= most),
    ];
  }),
  roundabout: deep(`${FLOWS}${FLOWS}Tt`, (s) => [
    ...atLeast(longestChain(s), 2, 3, 4, 9, 9),
    count(s, FLOWS) <= 5,
    hops(s, FLOWS, FLOWS, '').length > 0,
  ]),
  'marking-time': deep('bbTt', (s) => [
    s.walk.some(
      (spot, at) =>
        holds(s, spot, 'b') &&
        tempts(s, spot, 3) &&
        holds(s, s.walk[at + 2] ?? null, TURTLES) &&
        neighboursOf(s.signs, s.walk[at - 1]).includes(s.walk[at + 1]),
    ),
    waits(s, 'b').every((wait) => wait >= 4),
    count(s, 'b') === 1,
    scout(s.signs.replace(/[Tt]/g, 'o'), 4).routes >= 4,
  ]),
  'closing-door': deep(`bbbLLL`, (s) => {
    const again = hops(s, '', 'b', '').filter((hop) => !openings(s).includes(hop));
    const isRetraced = ({ from, to }: Study['strides'][number]): boolean =>
      openings(s).some((hop) => hop.from + hop.to === from + to && [from, to].includes(hop.from));
    return [again.length > 0, again.some(isRetraced), count(s, 'L') <= 2];
  }),
  'odd-one-out': deep('TtTtL', (s) => {
    const ringed = spotsOf(s.signs, 'oL').map((spot) =>
      neighboursOf(s.signs, spot)
        .map((near) => s.signs[near])
        .join(''),
    );
    return [
      ...atLeast(ringed.filter((near) => /^[Tt]{2,}$/.test(near)).length, 1, 2),
      ...atLeast(ringed.filter((near) => /^[Tt]{3,}$/.test(near) && /Tt|tT/.test(near)).length, 1, 2),
      count(s, TURTLES) <= 7,
    ];
  }),
  'broken-bridge': deep(`TtTtLL${FLOWS}`, (s) => {
    const [bank, near, far = near] = s.walk.slice(-3);
    const [other] = neighboursOf(s.signs, far).filter((spot) => spot !== near);
    return [
      ...[near, far].map((spot) => holds(s, spot, 'o') && neighboursOf(s.signs, spot).length === 2),
      holds(s, bank, TURTLES),
      holds(s, other, TURTLES) && s.signs[other] === s.signs[bank],
      count(s, TURTLES) <= 3,
    ];
  }),
  'up-the-slide': deep(`${FLOWS}${FLOWS}LLbb`, (s) => {
    const passes = hops(s, FLOWS, FLOWS, '');
    return [
      ...atLeast(passes.length, 1, 2),
      passes.some(({ over }) => passes.some(({ from }) => from === over)),
      count(s, FLOWS) <= 4,
    ];
  }),
  'fairy-ring': deep(`bbbbbb${FLOWS}`, (s) => [
    ...atLeast(ringOfBuds(s), 1, 2, 3, 3, 4, 4),
    count(s, 'b') <= 5,
  ]),
};
