import { type Cardinal, type Cell, indexOf } from '../grid.ts';
import { type PieceChange, type Pieces, piecesAfter } from './pieces.ts';
import { type Hop, lineOf, type Position, reachable, signAt } from './position.ts';

export type PondStatus = 'playing' | 'lost' | 'cleared' | 'ended';

/** A pond as its source gives it. */
export interface Layout extends Position {
  /** The directions that clear a generated pond from its start. Empty for a pond read from rows. */
  readonly route: readonly Cardinal[];
}

export interface Pond extends Layout {
  readonly seed: string;
  readonly level: number;
  /** The level that the run began on. */
  readonly firstLevel: number;
  /** Retries in the whole run. */
  readonly retries: number;
  /** The cells that the frog has stood on in this attempt, from its start to where it is now. */
  readonly trail: readonly Cell[];
  /** The pieces as this attempt began, once a hop has been made among them. */
  readonly firstPieces?: Pieces;
  readonly status: PondStatus;
}

export function pondFrom(layout: Layout, seed = '', level = 1): Pond {
  return { ...layout, seed, level, firstLevel: level, retries: 0, trail: [layout.frog], status: 'playing' };
}

export function statusOf(position: Position): PondStatus {
  if (position.pads.length === 0) return 'cleared';
  return reachable(position).length === 0 ? 'lost' : 'playing';
}

/** A pond given as data may have no trail, or another pond's: its attempt then starts where the frog is. */
export function trailOf({ trail, frog }: Pond): readonly Cell[] {
  return trail?.at(-1) === frog ? trail : [frog];
}

/** The pond after a hop on offer, and what that did to its pieces, if it has any. */
export function hopped(pond: Pond, { direction, to }: Hop): { after: Pond; changes?: PieceChange[] } {
  const { frog: from, pieces } = pond;
  const trail = [...trailOf(pond), to];
  const pads = pond.pads.filter((pad) => pad !== to || signAt(pond, pad) === 'L');
  const line = lineOf(pond, from, direction);
  const turned = pieces && piecesAfter(pieces, from, line.slice(0, line.indexOf(to)), to);
  const first = pieces && trail.length === 2 && { firstPieces: pieces };
  const after = { ...pond, frog: to, pads, trail, ...first, ...(turned && { pieces: turned.pieces }) };
  return { after: { ...after, status: statusOf(after) }, changes: turned?.changes };
}

/** The pond after landing on each cell in turn. Throws a `RangeError` at one that is not on offer. */
export function hopAlong(pond: Pond, cells: readonly Cell[]): Pond {
  return cells.reduce((before: Pond, cell) => {
    const hop = reachable(before).find(({ to }) => to === cell);
    if (!hop) throw new RangeError(`No hop leads from ${before.frog} to ${cell}.`);
    return hopped(before, hop).after;
  }, pond);
}

/** The pond as it stood after the first `hops` hops of this attempt. */
export function rewound(pond: Pond, hops: number): Pond {
  const trail = trailOf(pond);
  const { firstPieces, ...rest } = pond;
  const first: Pond = {
    ...rest,
    ...(firstPieces && trail.length > 1 && { pieces: firstPieces }),
    frog: trail[0],
    pads: inReadingOrder([...new Set([...pond.pads, ...trail.slice(1)])], pond.size),
    trail: [trail[0]],
    status: 'playing',
  };
  return hopAlong(first, trail.slice(1, hops + 1));
}

/** Pads are listed in this order, which gives nothing away. */
export function inReadingOrder(cells: readonly Cell[], size: number): Cell[] {
  return [...cells].sort((a, b) => indexOf(a, size) - indexOf(b, size));
}
