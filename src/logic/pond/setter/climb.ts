// Simulated annealing towards a small pond with one route that shows a motif.
// The daily ponds depend on every number here, and on the order in which chance is drawn.

import type { Random } from '../../random.ts';
import { withSign } from '../drawing.ts';
import { grow } from '../endless/grow.ts';
import { isSign, PIECES } from '../pieces.ts';
import { toRows } from '../rows.ts';
import type { Motif } from './motif.ts';
import { deadEndsOf, idlePieces, isPad, neighboursOf, type Study, spotsOf, studyOf } from './study.ts';

export interface Candidate {
  readonly study: Study;
  readonly score: number;
}

type Twin = (spot: number, size: number) => number;

/** A pond whose outline is symmetrical looks meant, and is easier to hold in the head. */
export const SYMMETRIES: readonly Twin[] = [
  (spot) => spot,
  (spot, size) => spot + size - 1 - 2 * (spot % size),
  (spot, size) => size * size - 1 - spot,
  (spot, size) => (spot % size) * size + Math.floor(spot / size),
];

const STEPS = 12_000;
const HEAT = 4;
const FAULT = 5;
const SYMMETRY_BONUS = 3;
const THINGS = '@o^>v<#LbTt';
const KINDS = ['^>v<', '#', 'L', 'b', 'Tt'];

/** Straight between the powers of two. Browsers may round `Math.log2` differently, and would then part ways. */
function log2(count: number): number {
  const power = 31 - Math.clz32(count);
  return power + count / (1 << power) - 1;
}

/** The best pond met on one climb that has everything the motif asks for. */
export function climb(motif: Motif, twin: Twin, random: Random): Candidate | null {
  let signs = motif.outline?.signs ?? startOf(motif, twin, random);
  let things = spotsOf(signs, THINGS);
  let score = -Infinity;
  let best: Candidate | null = null;
  for (let step = 0; step < STEPS; step++) {
    const next =
      motif.outline?.redressed(signs, things, motif.signs, random) ??
      changed(signs, things, motif.signs, twin, random);
    const study = next !== signs && studyOf(next, motif.pads);
    // An outline may have no route or hundreds, so it wanders until it has a few.
    if (!study && motif.outline && score === -Infinity) signs = next;
    if (!study) continue;
    const bar = score + HEAT * (1.1 - step / STEPS) * 0.7 * (log2(1 + random.below(1024)) - 10);
    const merit = meritOf(study, twin);
    const faults = faultsOf(study, motif, (merit - bar) / FAULT);
    if (merit - FAULT * faults <= bar) continue;
    [signs, things, score] = [next, spotsOf(next, THINGS), merit - FAULT * faults];
    if (faults === 0 && merit > (best?.score ?? -Infinity)) best = { study, score };
  }
  return best;
}

/** Pieces that matter are hard to come on by chance, so a climb with no symmetry to keep starts from a grown pond. */
function startOf({ signs, size, pads, depth }: Motif, twin: Twin, random: Random): string {
  const kinds = [...signs].filter(isSign).map((sign) => PIECES[sign].kind);
  const plan = { size, hops: pads - 2, depth, pieces: Object.fromEntries(kinds.map((kind) => [kind, 2])) };
  const [sprig] = twin === SYMMETRIES[0] ? grow(plan, random) : [];
  const centre = Math.floor((size * size) / 2);
  return sprig ? toRows(sprig.position).join('') : `${'.'.repeat(centre)}@`.padEnd(size * size, '.');
}

/** The pond with a cell or two redrawn, and now and then its frog moved. */
function changed(
  signs: string,
  things: readonly number[],
  palette: string,
  twin: Twin,
  random: Random,
): string {
  const size = Math.sqrt(signs.length);
  const frog = signs.indexOf('@');
  let next = withSign(signs, frog, 'o');
  for (let changes = 1 + random.below(3); changes > 0; changes--) {
    const spot = random.below(2) ? random.pick(things) : random.below(signs.length);
    const sign =
      palette && random.below(3) === 0 ? palette[random.below(palette.length)] : '.o'[random.below(2)];
    if (isPad(sign) !== isPad(next[spot]))
      next = withSign(next, twin(spot, size), isPad(sign) && random.below(2) ? 'o' : sign);
    next = withSign(next, spot, sign);
  }
  const start = next[frog] === 'o' && random.below(5) > 0 ? frog : random.pick(things);
  return next[start] === 'o' ? withSign(next, start, '@') : signs;
}

/** How far a pond is from what the motif asks for. The slower tests are spared once that passes `enough`. */
function faultsOf(study: Study, motif: Motif, enough: number): number {
  const { signs, routes, odds, strides } = study;
  let deepest = 0;
  for (const { wrong } of strides) {
    for (const { depth } of wrong) if (depth < Infinity) deepest = Math.max(deepest, depth);
  }
  let faults =
    1.5 * log2(routes) + Math.max(0, log2(motif.odds) - log2(odds)) + Math.max(0, deepest - motif.depth) / 2;
  if (faults > enough) return faults;
  const isWanted = (kind: string): boolean => spotsOf(motif.signs, kind).length > 0;
  faults += 2.5 * KINDS.filter((kind) => isWanted(kind) && spotsOf(signs, kind).length === 0).length;
  faults += motif.hasNoDeadEnd ? deadEndsOf(signs).length : 0;
  if (faults > enough) return faults;
  faults += 2 * motif.wants(study).filter((isMet) => !isMet).length;
  if (faults > enough) return faults;
  // With several routes, idle pieces cannot be told from the rest.
  if (routes > 1) return faults + spotsOf(signs, '^>v<#').length / 2;
  // Turtles work as a group, so only some of them need matter alone.
  const idleTurtles = Math.max(0, idlePieces(study, 'Tt') - Math.floor(spotsOf(signs, 'Tt').length / 2));
  return faults + 0.8 * (idlePieces(study, '^>v<#') + idleTurtles);
}

/** Much to think about for its size, with no long walk at the end. */
function meritOf(study: Study, twin: Twin): number {
  const { signs, strides, size, walk } = study;
  const forks = strides.map(({ wrong }) =>
    wrong.reduce((most, { depth }) => Math.max(most, depth < Infinity ? depth : 0), -1),
  );
  const thought = forks.reduce((sum, depth) => sum + (depth < 0 ? 0 : 1.2 + 0.8 * Math.min(depth, 3)), 0);
  const tail = forks.length - 1 - forks.findLastIndex((depth) => depth >= 0);
  const isSymmetrical = twin(1, size) !== 1 && walk.every((spot) => isPad(signs[twin(spot, size)]));
  // A pad with two neighbours is where reasoning can start.
  const footholds = Math.min(4, walk.filter((spot) => neighboursOf(signs, spot).length === 2).length);
  const clutter = 0.4 * spotsOf(signs, '^>v<#LbTt').length;
  return (
    thought +
    0.5 * footholds -
    0.7 * strides.length -
    Math.max(0, tail - 3) -
    clutter +
    (isSymmetrical ? SYMMETRY_BONUS : 0)
  );
}
