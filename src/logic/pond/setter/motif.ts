// A motif is an idea that a pond is searched for, as tests on a pond and its route.
import type { Random } from '../../random.ts';
import { neighboursOf, type Stride, type Study, spotsOf } from './study.ts';

export interface Motif {
  /** The pieces that it must hold, and may hold no others. */
  readonly signs: string;
  readonly size: number;
  /** At most this many pads, odds against random hops of at least this, and no wrong hop deeper than this. */
  readonly pads: number;
  readonly odds: number;
  readonly depth: number;
  readonly hasNoDeadEnd: boolean;
  /** Rows, joined, whose pads and reeds stay where they are, and how to change the pieces on them. */
  readonly outline?: {
    readonly signs: string;
    redressed(signs: string, things: readonly number[], palette: string, random: Random): string;
  };
  /** All must hold. Several small tests guide a search better than one large one. */
  readonly wants: (study: Study) => boolean[];
}

export const FLOWS = '^>v<';
export const TURTLES = 'Tt';

export const holds = ({ signs }: Study, spot: number | null, wanted: string): boolean =>
  spot !== null && wanted.includes(signs[spot] ?? '?');
export const count = ({ signs }: Study, wanted: string): number => spotsOf(signs, wanted).length;
export const lastOf = ({ walk }: Study): number => walk[walk.length - 1];

/** The hops that leave, pass over and land on the signs given. An empty string allows anything. */
export const hops = (study: Study, from: string, over: string, to: string): Stride[] =>
  study.strides.filter(
    (hop) =>
      (!from || holds(study, hop.from, from)) &&
      (!over || holds(study, hop.over, over)) &&
      (!to || holds(study, hop.to, to)),
  );

/** The hops that open a bud. A later one over the same cell finds it gone. */
export const openings = (study: Study): Stride[] =>
  hops(study, '', 'b', '').filter((hop, at, all) => all.findIndex(({ over }) => over === hop.over) === at);

/** The signs landed on, in order. */
export const story = ({ signs, walk }: Study): string => walk.map((spot) => signs[spot]).join('');

/** The hops between a lotus's two landings, or between a bud's opening and its landing. */
export const waits = (study: Study, sign: 'L' | 'b'): number[] =>
  spotsOf(study.signs, sign).map((spot) => {
    const first = study.strides.findIndex(({ over, to }) => (sign === 'L' ? to : over) === spot);
    return study.walk.lastIndexOf(spot) - first - 1;
  });

/** Whether a wrong hop to a spot is on offer, and looks sound for `depth` more hops. */
export const tempts = ({ strides }: Study, spot: number, depth = 0): boolean =>
  strides.some(({ wrong }) => wrong.some((hop) => hop.to === spot && hop.depth >= depth));

/** The cell that a current points at. */
const aimOf = ({ signs, size }: Study, spot: number, length: number): number =>
  spot + length * [-size, 1, size, -1][FLOWS.indexOf(signs[spot])];

/** The pads that a current could lead to. */
export const outlets = (s: Study, spot: number): number[] =>
  neighboursOf(s.signs, spot).filter((to) => to === aimOf(s, spot, 1) || to === aimOf(s, spot, 2));
