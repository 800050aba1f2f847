import { CARDINALS, type Cardinal, type Cell, indexOf, ray } from '../grid.ts';

/** All that a hop depends on. */
export interface Position {
  readonly size: number;
  readonly reach: number;
  readonly frog: Cell;
  /** The cells still to land on. */
  readonly pads: readonly Cell[];
}

export type PondStatus = 'playing' | 'lost' | 'cleared' | 'ended';

export interface Pond extends Position {
  readonly seed: string;
  readonly level: number;
  /** The level that the run began on. */
  readonly firstLevel: number;
  /** Retries in the whole run. */
  readonly retries: number;
  /** The directions that clear the pond from its start. */
  readonly route: readonly Cardinal[];
  /** The cells that the frog has stood on in this attempt, from its start to where it is now. */
  readonly trail: readonly Cell[];
  readonly status: PondStatus;
}

export interface Hop {
  readonly direction: Cardinal;
  readonly to: Cell;
}

/** The hops on offer: the nearest pad in each line, if it is in reach. */
export function reachable({ size, reach, frog, pads }: Position): Hop[] {
  return CARDINALS.flatMap((direction) => {
    const to = ray(frog, direction, size).find((cell, index) => index < reach && pads.includes(cell));
    return to ? [{ direction, to }] : [];
  });
}

/** A pond given as data may have no trail, or another pond's: its attempt then starts where the frog is. */
export function trailOf({ trail, frog }: Pond): readonly Cell[] {
  return trail?.at(-1) === frog ? trail : [frog];
}

/** The pond as it stood after the first `hops` hops of this attempt. */
export function rewound(pond: Pond, hops: number): Pond {
  const trail = trailOf(pond);
  return {
    ...pond,
    frog: trail[hops],
    pads: inReadingOrder([...pond.pads, ...trail.slice(hops + 1)], pond.size),
    trail: trail.slice(0, hops + 1),
    status: 'playing',
  };
}

/** Pads are listed in this order, which gives nothing away. */
export function inReadingOrder(cells: readonly Cell[], size: number): Cell[] {
  return [...cells].sort((a, b) => indexOf(a, size) - indexOf(b, size));
}
