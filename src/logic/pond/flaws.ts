import { countNeighbours, landings, type Spot, type Water } from './water.ts';

/** What a player can see, with no looking ahead, that proves a pond can no longer be cleared. */
export type Flaw = 'stuck' | 'no-way-in' | 'split' | 'two-ends';

/** The plainest flaw, if there is one. */
export function flawOf(water: Water, frog: Spot): Flaw | null {
  let left = 0;
  let ends = 0;
  let isShutOff = false;
  let anyPad = frog;
  for (const pad of water.pads) {
    if (!water.afloat[pad]) continue;
    const ways = waysInto(water, frog, pad);
    isShutOff ||= ways === 0;
    // A pad with one way in has no way out, so it must be the last.
    if (ways === 1) ends++;
    anyPad = pad;
    left++;
  }
  if (left === 0) return null;
  if (countNeighbours(water, frog) === 0) return 'stuck';
  if (isShutOff) return 'no-way-in';
  if (partAround(water, anyPad).length < left) return 'split';
  return ends > 1 ? 'two-ends' : null;
}

/** The pads that show a flaw: those stranded, those with no way in, the smallest part, or two dead ends. */
export function evidenceOf(water: Water, frog: Spot, flaw: Flaw): Spot[] {
  const pads = water.pads.filter((pad) => water.afloat[pad]);
  const withWays = (ways: number): Spot[] => pads.filter((pad) => waysInto(water, frog, pad) === ways);
  if (flaw === 'stuck') return pads;
  if (flaw === 'no-way-in') return withWays(0);
  if (flaw === 'two-ends') return withWays(1).slice(0, 2);
  return pads.map((pad) => partAround(water, pad)).sort((a, b) => a.length - b.length)[0];
}

/**
 * How far ahead a player must look to rule out the hop to a pad: the most hops, this one included, that
 * can be made before a flaw shows. `Infinity` if the pond can be cleared, or if it takes more than `limit`.
 */
export function depthOf(water: Water, to: Spot, limit = Infinity): number {
  if (limit < 1) return Infinity;
  water.afloat[to] = 0;
  let beyond = 0;
  if (!flawOf(water, to)) {
    const onward = landings(water, to);
    // No flaw and no hop: that was the last pad.
    if (onward.length === 0) beyond = Infinity;
    for (const spot of onward) {
      if (beyond < Infinity) beyond = Math.max(beyond, depthOf(water, spot, limit - 1));
    }
  }
  water.afloat[to] = 1;
  return 1 + beyond;
}

function waysInto(water: Water, frog: Spot, pad: Spot): number {
  let ways = 0;
  for (const other of water.chart.near[pad]) ways += other === frog ? 1 : water.afloat[other];
  return ways;
}

/** The pads joined to this one. The frog's pad sinks as it leaves, so it joins nothing. */
function partAround({ chart, afloat }: Water, first: Spot): Spot[] {
  const part = [first];
  afloat[first] = 0;
  for (const pad of part) {
    for (const other of chart.near[pad]) {
      if (!afloat[other]) continue;
      afloat[other] = 0;
      part.push(other);
    }
  }
  for (const pad of part) afloat[pad] = 1;
  return part;
}
