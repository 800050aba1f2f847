// The daily pond is searched for as the Journey's were. Days keep their ponds only while nothing here changes.
import { type Day, weekdayOf } from '../../calendar.ts';
import { createRandom } from '../../random.ts';
import { type DailyIdea, dailyIdea } from '../daily.ts';
import { rowsOf } from '../drawing.ts';
import { WATER_PLANS } from '../journey/waters.ts';
import { climb, SYMMETRIES } from './climb.ts';
import {
  count,
  FLOWS,
  holds,
  hops,
  lastOf,
  type Motif,
  openings,
  outlets,
  story,
  TURTLES,
  tempts,
  waits,
} from './motif.ts';
import { centred, deadEndsOf, shapeOf, spotsOf } from './study.ts';

/** Monday to Sunday. */
const SCALES = [
  { size: 5, pads: 9, odds: 8, depth: 2 },
  { size: 5, pads: 11, odds: 24, depth: 3 },
  { size: 5, pads: 12, odds: 48, depth: 4 },
  { size: 6, pads: 14, odds: 96, depth: 4 },
  { size: 6, pads: 16, odds: 256, depth: 5 },
  { size: 6, pads: 18, odds: 1000, depth: 7 },
  { size: 6, pads: 15, odds: 128, depth: 4 },
];
const SATURDAY = 5;
const MOST_CLIMBS = 24;

/** An idea's pieces, the one that joins them on a Saturday, and what its route must show. */
interface Idea extends Pick<Motif, 'signs' | 'wants'> {
  readonly third?: string;
}

export const IDEAS: Readonly<Record<DailyIdea, Idea>> = {
  overshoot: { signs: FLOWS, wants: (s) => [hops(s, FLOWS, 'o', '').some(({ from }) => tempts(s, from))] },
  lotusLast: { signs: 'L', wants: (s) => [holds(s, lastOf(s), 'L'), waits(s, 'L').some((wait) => wait > 3)] },
  budLast: {
    signs: 'b',
    wants: (s) => [hops(s, '', 'b', '')[0]?.over === lastOf(s), waits(s, 'b').some((wait) => wait > 4)],
  },
  overShell: {
    signs: TURTLES,
    wants: (s) => [
      s.strides.some(
        ({ over }, at) => over !== null && holds(s, over, TURTLES) && s.walk.indexOf(over) > at + 2,
      ),
    ],
  },
  reedEnd: {
    signs: '#',
    wants: (s) => [
      deadEndsOf(s.signs).includes(lastOf(s)),
      deadEndsOf(s.signs.replaceAll('#', '.')).length === 0,
    ],
  },
  rivals: {
    signs: FLOWS,
    wants: (s) => [
      holds(s, lastOf(s), FLOWS),
      spotsOf(s.signs, FLOWS).some(
        (spot) =>
          spot !== lastOf(s) &&
          outlets(s, spot).length === 1 &&
          String(outlets(s, spot)) === String(outlets(s, lastOf(s))),
      ),
    ],
  },
  lotusWall: { signs: 'L', wants: (s) => [count(s, 'L') <= 2, hops(s, '', 'L', '').length > 0] },
  budChain: {
    signs: 'b',
    wants: (s) => [count(s, 'b') >= 2, openings(s).some(({ from }) => holds(s, from, 'b'))],
  },
  staircase: { signs: TURTLES, wants: (s) => [/[Tt]{2}/.test(story(s)), /[Tt]{3}/.test(story(s))] },
  spokenFor: { signs: FLOWS, wants: (s) => [hops(s, FLOWS, '', 'o').some(({ to }) => tempts(s, to, 1))] },
  currentOpens: {
    signs: `${FLOWS}bbb`,
    third: 'LL',
    wants: (s) => [openings(s).some(({ from }) => holds(s, from, FLOWS))],
  },
  lotusBeat: {
    signs: 'LLTt',
    third: FLOWS,
    wants: (s) => [count(s, 'L') === 1, waits(s, 'L')[0] === 3, count(s, TURTLES) >= 2],
  },
  turtleOpens: {
    signs: 'Ttbb',
    third: 'LL',
    wants: (s) => [
      hops(s, TURTLES, 'b', '').length > 0,
      openings(s).some(({ from, to }) => holds(s, from, TURTLES) && holds(s, to, TURTLES)),
    ],
  },
  fedLotus: {
    signs: `${FLOWS}LL`,
    third: 'Tt',
    wants: (s) => [count(s, 'L') === 1, ...[1, 2].map((least) => hops(s, FLOWS, '', 'L').length >= least)],
  },
  currentDives: {
    signs: `${FLOWS}TtTt`,
    third: 'bb',
    wants: (s) => [
      hops(s, FLOWS, TURTLES, '').some(({ from, over }) => s.walk.indexOf(over ?? 0) > s.walk.indexOf(from)),
    ],
  },
  lotusOpens: {
    signs: 'Lb',
    third: TURTLES,
    wants: (s) => [
      count(s, 'L') === 1,
      ...[1, 2].map(
        (least) =>
          openings(s).filter(({ from, to }) => holds(s, from, 'L') || holds(s, to, 'L')).length >= least,
      ),
    ],
  },
};

/** The first pond with the idea that a weekday's climbs find, or null. None is one of the Journey's. */
export function searchDaily(seed: string, idea: DailyIdea, weekday: number): string[] | null {
  const { signs, third, wants } = IDEAS[idea];
  const scale = SCALES[weekday];
  const motif = { ...scale, signs: weekday === SATURDAY ? signs + third : signs, wants, hasNoDeadEnd: false };
  const known = WATER_PLANS.slice(0, 6).flatMap(({ ponds }) => ponds.map(([, , rows]) => shapeOf(rows)));
  const random = createRandom('daily pond', seed);
  for (let climbs = 0; climbs < MOST_CLIMBS; climbs++) {
    // A symmetrical pond is prettier, and harder to find.
    const found = climb(motif, climbs === 0 ? random.pick(SYMMETRIES) : SYMMETRIES[0], random);
    const rows = found && rowsOf(found.study.signs);
    if (rows && !known.includes(shapeOf(rows))) return centred(rows, 5);
  }
  return null;
}

/** The seed `spare` stands in when a day's own search fails. The tests prove that its search never does. */
export function dailyPond(day: Day): string[] {
  const search = (seed: string): string[] | null => searchDaily(seed, dailyIdea(day), weekdayOf(day));
  return search(day) ?? (search('spare') as string[]);
}
