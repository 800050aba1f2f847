import { CARDINALS, type Cardinal, type Cell, DIRECTION_NAMES, isCardinal, ray } from '../grid.ts';
import { type Outcome, type Refusal, refuse } from '../outcome.ts';
import { type Seed, seedText } from '../random.ts';
import { countOf, listOf, quoted } from '../words.ts';
import { layoutOf } from './generator.ts';
import { LEVEL_COUNT } from './levels.ts';
import { type Pond, type PondStatus, type Position, reachable, rewound, trailOf } from './pond.ts';

export type PondEvent =
  | { readonly type: 'hopped'; readonly direction: Cardinal; readonly from: Cell; readonly to: Cell }
  | { readonly type: 'cleared' }
  | { readonly type: 'lost'; readonly stranded: readonly Cell[] };

const WHY_NOT_HOP: Readonly<Partial<Record<PondStatus, string>>> = {
  lost: 'The frog is stuck: start this pond again.',
  cleared: 'This pond is already cleared.',
  ended: 'The run is over.',
};

/** A run's first pond. Throws a `RangeError` for a seed or level that cannot exist. */
export function start(seed: Seed, level = 1): Pond {
  const text = seedText(seed);
  const layout = layoutOf(text, level);
  return {
    ...layout,
    seed: text,
    level,
    firstLevel: level,
    retries: 0,
    trail: [layout.frog],
    status: 'playing',
  };
}

export function hop(pond: Pond, direction: Cardinal): Outcome<Pond, PondEvent> {
  const reason = WHY_NOT_HOP[pond.status];
  if (reason) return refuse(reason);
  if (!isCardinal(direction)) {
    return refuse(`${quoted(direction)} is not a hop: the frog goes ${listOf(CARDINALS, 'or')}.`);
  }
  const to = reachable(pond).find((offer) => offer.direction === direction)?.to;
  if (!to) return refuse(`There is no pad in reach to the ${DIRECTION_NAMES[direction]}.`);

  const pads = pond.pads.filter((pad) => pad !== to);
  const landed = { ...pond, frog: to, pads, trail: [...trailOf(pond), to] };
  const events: PondEvent[] = [{ type: 'hopped', direction, from: pond.frog, to }];
  const status = pads.length === 0 ? 'cleared' : reachable(landed).length === 0 ? 'lost' : 'playing';
  if (status === 'cleared') events.push({ type: 'cleared' });
  if (status === 'lost') events.push({ type: 'lost', stranded: pads });
  return { ok: true, state: { ...landed, status }, events };
}

/** The hop that lands on a chosen cell, or why there is none. */
export function hopTo(position: Position, cell: Cell): { ok: true; direction: Cardinal } | Refusal {
  const { frog, pads, size, reach } = position;
  if (cell === frog) return refuse('The frog is here. Pick a glowing pad.');
  if (!pads.includes(cell)) return refuse(`${cell} is open water. Pick a glowing pad.`);
  const direction = CARDINALS.find((way) => ray(frog, way, size).includes(cell));
  if (!direction) return refuse(`${cell} is not in line: the frog hops along rows and columns.`);
  const nearest = reachable(position).find((hop) => hop.direction === direction);
  if (!nearest) return refuse(`${cell} is too far: the frog reaches ${countOf(reach, 'cell')}.`);
  return nearest.to === cell
    ? { ok: true, direction }
    : refuse(`The frog takes the nearest pad, and that is ${nearest.to}.`);
}

/** After a cleared pond, the next level or the end; after a lost one, a retry. Others stay as they are. */
export function next(pond: Pond): Pond {
  if (pond.status === 'lost') return restart(pond);
  if (pond.status !== 'cleared') return pond;
  if (pond.level === LEVEL_COUNT) return stop(pond);
  const { seed = '', level = 1, firstLevel = 1, retries = 0 } = pond;
  return { ...start(seed, level + 1), firstLevel, retries };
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
