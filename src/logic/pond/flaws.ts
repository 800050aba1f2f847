import { countNeighbours, landings, type Spot, type Water } from './water.ts';

/** What a player can see, with no looking ahead, that proves a pond can no longer be cleared. */
export type Flaw = 'stuck' | 'no-way-in' | 'split' | 'two-ends';

export interface Sighting {
  readonly flaw: Flaw;
  /** The stranded pads, the pads with no way in, the smallest part of the pond, or two dead ends. */
  readonly spots: readonly Spot[];
}

/** The plainest flaw in a position with pads left, if it has one. */
export function flawOf(water: Water, frog: Spot): Sighting | null {
  const pads = water.pads.filter((pad) => water.afloat[pad]);
  if (countNeighbours(water, frog) === 0) return { flaw: 'stuck', spots: pads };

  const ways = pads.map((pad) => countNeighbours(water, pad) + Number(water.chart.near[frog].includes(pad)));
  if (ways.includes(0)) return { flaw: 'no-way-in', spots: pads.filter((_, index) => ways[index] === 0) };

  // The frog's pad sinks as it leaves, so it cannot join two parts.
  const parts = partsOf(water, pads);
  if (parts.length > 1) return { flaw: 'split', spots: parts.sort((a, b) => a.length - b.length)[0] };

  // A pad with one way in has no way out, so it must be the last.
  const ends = pads.filter((_, index) => ways[index] === 1);
  return ends.length > 1 ? { flaw: 'two-ends', spots: ends.slice(0, 2) } : null;
}

/**
 * How far ahead a player must look to rule out the hop to a pad: the most hops, this one included, that
 * can be made before a flaw shows. `Infinity` if the pond can be cleared, or if it takes more than `limit`.
 */
export function depthOf(water: Water, to: Spot, limit = Infinity): number {
  if (limit < 1) return Infinity;
  water.afloat[to] = 0;
  let beyond = water.afloat.includes(1) ? 0 : Infinity;
  if (beyond === 0 && !flawOf(water, to)) {
    for (const onward of landings(water, to)) {
      beyond = Math.max(beyond, depthOf(water, onward, limit - 1));
      if (beyond === Infinity) break;
    }
  }
  water.afloat[to] = 1;
  return 1 + beyond;
}

/** The pads in groups, with no hop from one group to another. */
function partsOf({ chart, afloat }: Water, pads: readonly Spot[]): Spot[][] {
  const unseen = afloat.slice();
  const parts: Spot[][] = [];
  for (const first of pads) {
    if (!unseen[first]) continue;
    unseen[first] = 0;
    const part = [first];
    for (const pad of part) {
      for (const other of chart.near[pad]) {
        if (!unseen[other]) continue;
        unseen[other] = 0;
        part.push(other);
      }
    }
    parts.push(part);
  }
  return parts;
}
