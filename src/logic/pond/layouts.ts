import { searchEndless } from './endless/index.ts';
import { searchLayout } from './generator/index.ts';
import { type Layout, type Pond, pondFrom } from './pond.ts';
import { layoutFromRows } from './rows.ts';
import { rushPond } from './rush/ponds.ts';
import { dailyPond } from './setter/daily.ts';

/** The seed `spare` stands in when a seed's own search fails. The tests prove that its search never does. */
function orSpare(search: (seed: string, level: number) => Layout | null) {
  return (seed: string, level: number) => search(seed, level) ?? (search('spare', level) as Layout);
}

/** Each searches, so the game runs it in the worker. Links and saves hold only its seed and its level. */
const MAKERS = {
  level: orSpare(searchLayout),
  endless: orSpare(searchEndless),
  daily: (day: string) => layoutFromRows(dailyPond(day)),
  rush: (seed: string, number: number) => layoutFromRows(rushPond(seed, number)),
} satisfies Record<string, (seed: string, level: number) => Layout>;

/** Where one pond comes from. */
export interface Source {
  /** A maker, or the pond's own rows. */
  readonly from: keyof typeof MAKERS | readonly string[];
  readonly seed: string;
  readonly level: number;
}

/** Enough for a long Rush, a whole run and the daily pond. */
const CACHE_SIZE = 128;
const cache = new Map<string, Layout>();

const keyOf = ({ from, seed, level }: Source): string => `${from} ${level}/${seed}`;

export function layoutOf(source: Source): Layout {
  const { from, seed, level } = source;
  if (typeof from !== 'string') return layoutFromRows(from);
  const layout = cache.get(keyOf(source)) ?? MAKERS[from](seed, level);
  keepLayout(source, layout);
  const { pads, pieces, route } = layout;
  return { ...layout, pads: [...pads], ...(pieces && { pieces: { ...pieces } }), route: [...route] };
}

export function pondOf(source: Source): Pond {
  return pondFrom(layoutOf(source), source.seed, source.level);
}

/** Whether a pond is to hand, with no search. */
export function hasLayout(source: Source): boolean {
  return typeof source.from !== 'string' || cache.has(keyOf(source));
}

/** Takes a layout that another thread has made, so that this one need not search for it. */
export function keepLayout(source: Source, layout: Layout): void {
  cache.delete(keyOf(source));
  cache.set(keyOf(source), layout);
  if (cache.size > CACHE_SIZE) cache.delete([...cache.keys()][0]);
}
