import type { Flight } from '../dandelion/gust.ts';
import { BARE } from '../dandelion/meadow.ts';
import type { Cell, Direction } from '../grid.ts';
import { windsOf } from './design.ts';
import {
  type Blown,
  beforeLastMove,
  type Garden,
  gustOn,
  gustsBlown,
  usefulGusts,
  withFlower,
} from './rules.ts';

/** A seed of a gust to come. */
export interface Landing extends Pick<Flight, 'from' | 'to'> {
  readonly result: Flight['result'] | 'picnic';
  /** Its gust's place in the forecast, from 0. */
  readonly gust: number;
  readonly direction: Direction;
  /** The same happens to its cell, sooner or later, whatever Wind picks. */
  readonly isSure: boolean;
}

type Future = Omit<Landing, 'isSure'>[];

/** One gust's seeds. `gust` is its place in the forecast. */
function landingsOf({ flights, strays, direction }: Blown, gust: number): Future {
  const all = [...flights, ...strays.map((stray) => ({ ...stray, result: 'picnic' as const }))];
  return all.map(({ from, to, result }) => ({ from, to, result, gust, direction }));
}

/** What the gusts to come will do if nothing more is planted, but for one flower on `cell`. */
export function outlookOf(garden: Garden, cell?: Cell): Landing[] {
  if (garden.ending) return [];
  const gusts = usefulGusts(garden);
  const futuresOf = (ground: readonly string[], ahead: number): Future[] =>
    ahead === gusts.length || !ground.includes(BARE)
      ? [[]]
      : windsOf(gusts[ahead]).flatMap((direction) => {
          const blown = gustOn({ ...garden, ground }, direction);
          const now = landingsOf(blown, gustsBlown(garden) + ahead);
          return futuresOf(blown.ground, ahead + 1).map((later) => [...now, ...later]);
        });
  const futures = futuresOf(cell ? withFlower(garden, cell) : garden.ground, 0);
  const distinct = new Map(futures.flat().map((landing) => [Object.values(landing).join(), landing]));
  return [...distinct.values()].map((landing) => ({
    ...landing,
    isSure: futures.every((future) =>
      future.some(({ to, result }) => to === landing.to && result === landing.result),
    ),
  }));
}

/** The seeds that spoilt a picnic, in a garden lost that way. */
export function straysOf(garden: Garden): Landing[] {
  if (garden.ending !== 'picnic') return [];
  const direction = garden.moves[garden.moves.length - 1] as Direction;
  const gust = gustsBlown(garden) - 1;
  const { strays } = gustOn(beforeLastMove(garden), direction);
  return strays.map(({ from, to }) => ({ from, to, result: 'picnic', gust, direction, isSure: true }));
}
