import { CARDINALS, type Cardinal, type Cell, ray } from '../grid.ts';
import { type Outcome, type Refusal, refuse } from '../outcome.ts';
import { type PlainKey, say } from '../say.ts';
import { PIECES, type PieceChange, type Sign } from './pieces.ts';
import { hopped, type Pond, type PondStatus, rewound, trailOf } from './pond.ts';
import { type Position, reachable, signAt } from './position.ts';

export interface Hopped {
  readonly type: 'hopped';
  readonly direction: Cardinal;
  readonly from: Cell;
  readonly to: Cell;
  /** Only in a pond with pieces. */
  readonly changes?: readonly PieceChange[];
}

export type PondEvent =
  Hopped | { readonly type: 'cleared' } | { readonly type: 'lost'; readonly stranded: readonly Cell[] };

const WHY_NOT_HOP: Readonly<Partial<Record<PondStatus, PlainKey>>> = {
  lost: 'pond.no.stuck',
  cleared: 'pond.alreadyCleared',
  ended: 'pond.no.over',
};

const WHY_NOT_LAND: Readonly<Partial<Record<Sign, PlainKey>>> = {
  '#': 'pond.no.reeds',
  b: 'pond.no.bud',
  t: 'pond.no.turtle',
};

export function hop(pond: Pond, direction: Cardinal): Outcome<Pond, PondEvent> {
  const over = WHY_NOT_HOP[pond.status];
  if (over) return refuse(say(over));
  const offer = reachable(pond).find((other) => other.direction === direction);
  if (!offer) return refuse(pieceInTheWay(pond, direction) ?? say('pond.no.pad', { way: direction }));

  const { after, changes } = hopped(pond, offer);
  const events: PondEvent[] = [
    { type: 'hopped', direction, from: pond.frog, to: offer.to, ...(changes && { changes }) },
  ];
  if (after.status === 'cleared') events.push({ type: 'cleared' });
  if (after.status === 'lost') events.push({ type: 'lost', stranded: after.pads });
  return { ok: true, state: after, events };
}

/** The hop that lands on a chosen cell, or why there is none. */
export function hopTo(position: Position, cell: Cell): { ok: true; direction: Cardinal } | Refusal {
  const { frog, size, reach } = position;
  if (cell === frog) return refuse(say('pond.no.here'));
  const sign = signAt(position, cell);
  if (!PIECES[sign].isAfloat) return refuse(say(WHY_NOT_LAND[sign] ?? 'pond.no.water'));
  const direction = CARDINALS.find((way) => ray(frog, way, size).includes(cell));
  if (!direction) return refuse(say('pond.no.line'));
  const nearest = reachable(position).find((offer) => offer.direction === direction)?.to;
  if (nearest) return nearest === cell ? { ok: true, direction } : refuse(say('pond.no.nearer'));
  const isInReach = ray(frog, direction, size).indexOf(cell) < reach;
  return refuse((isInReach && pieceInTheWay(position, direction)) || say('pond.no.far'));
}

/** Why there is no hop in a direction, if a piece is the cause. */
function pieceInTheWay(position: Position, direction: Cardinal): string | undefined {
  const { frog, size, reach } = position;
  const { flow } = PIECES[signAt(position, frog)];
  if (flow && flow !== direction) return say('pond.no.current', { way: flow });
  const line = ray(frog, direction, size).slice(0, reach);
  const why = line.map((cell) => WHY_NOT_LAND[signAt(position, cell)]).find(Boolean);
  return why && say(why);
}

/** The same pond from its start, for one retry. With no attempt to give up, the pond stays as it is. */
export function restart(pond: Pond): Pond {
  const { status = 'playing', retries = 0 } = pond;
  const isAttempt = status === 'lost' || (status === 'playing' && trailOf(pond).length > 1);
  return isAttempt ? { ...rewound(pond, 0), retries: retries + 1 } : pond;
}

export function stop(pond: Pond): Pond {
  return { ...pond, status: 'ended' };
}
