import { createRandom, type Random } from '../../random.ts';
import { type Recipe, recipeOf, type Traits } from '../levels.ts';
import type { Layout } from '../pond.ts';
import { LAST_PAD, layoutFrom, longerEnds, type RouteEnd } from './route-end.ts';

// Links and saves depend on every number here.
const TRIES = 40;
const BEAM_WIDTH = 14;
const TAIL_WIDTH = 3;
const JITTER = 36;
const WEIGHTS: Traits = {
  forks: 10,
  deepForks: 12,
  deepestForks: 24,
  lures: 100,
  steps: 8,
  jumps: 8,
  crossings: 12,
  lines: 8,
  cover: 8,
};
const TRAITS = Object.keys(WEIGHTS) as (keyof Traits)[];

/** A pond that meets its level's recipe, or null if a fixed number of tries finds none. */
export function searchLayout(seed: string, level: number, tries = TRIES): Layout | null {
  const recipe = recipeOf(level);
  const random = createRandom('pond', seed, level);
  for (let tried = 0; tried < tries; tried++) {
    const end = growEnds(recipe, random).find(({ traits }) =>
      TRAITS.every((trait) => traits[trait] >= recipe.quotas[trait]),
    );
    if (end) return layoutFrom(end, recipe.size);
  }
  return null;
}

/** A beam search: grows routes a pad at a time, keeping the most promising. The best comes first. */
function growEnds(recipe: Recipe, random: Random): RouteEnd[] {
  // A wide search of a small pond would find the same few every time.
  const width = Math.min(recipe.pads - 4, BEAM_WIDTH);
  let ends = [LAST_PAD];
  for (let length = 2; length <= recipe.pads; length++) {
    // The tail is left to chance, or every route would end in the same few high-scoring ways.
    const isTail = 10 * length <= 3 * recipe.pads;
    const wanted = quotasAt(isTail ? 0 : length, recipe);
    ends = ends
      .flatMap((end) => longerEnds(end, recipe))
      .map((end) => ({ end, score: scoreOf(end, wanted) + random.below(JITTER) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, isTail ? TAIL_WIDTH : width)
      .map(({ end }) => end);
  }
  return ends;
}

/** Quotas rise as a route grows, which spaces the forks along it. */
function quotasAt(length: number, { pads, quotas }: Recipe): number[] {
  return TRAITS.map((trait) => Math.ceil((quotas[trait] * length) / pads));
}

function scoreOf({ traits }: RouteEnd, wanted: readonly number[]): number {
  return TRAITS.reduce(
    (score, trait, index) => score + WEIGHTS[trait] * Math.min(traits[trait], wanted[index]),
    0,
  );
}
