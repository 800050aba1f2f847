import { cellAt, DIRECTIONS } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { gustsToCome, type Meadow, type Move, windsLeft } from '../meadow.ts';
import { after, legalMoves } from '../rules.ts';
import { imageOf, SYMMETRIES } from '../solver/symmetry.ts';
import { Annealer, type Plan } from './cover.ts';
import { bestKnown } from './records.ts';

/** Each heat keeps this share of the plans, and anneals them that much longer. */
const WINNOWING = 4;
const FIRST_SWEEPS = 6;
const MOST_SWEEPS = 400;

/** The rest of a record game, if the moves so far begin it or a mirror image of it. */
export function recordFrom({ setup: { size }, moves }: Meadow): Move[] | null {
  const images = SYMMETRIES.map((symmetry) => bestKnown(size).map((move) => imageOf(move, size, symmetry)));
  return (
    images.find((line) => moves.every((move, index) => move === line[index]))?.slice(moves.length) ?? null
  );
}

/** Every order in which `count` of these winds can blow. */
export function ordersOf(winds: readonly number[], count: number): number[][] {
  if (count === 0) return [[]];
  return winds.flatMap((first) => {
    const others = winds.filter((wind) => wind !== first);
    return ordersOf(others, count - 1).map((rest) => [first, ...rest]);
  });
}

/** The best way found to finish the game, from at most `breadth` orders of the winds left. */
export function bestCover(meadow: Meadow, breadth: number, random: Random): Move[] {
  const winds = windsLeft(meadow).map((wind) => DIRECTIONS.indexOf(wind));
  const orders = random.shuffled(ordersOf(winds, gustsToCome(meadow))).slice(0, breadth);
  const sweeps = Math.min(MOST_SWEEPS, Math.floor((FIRST_SWEEPS * breadth) / orders.length));
  return lineOf(meadow, winnow(meadow, orders, sweeps, random));
}

/** Anneals the flowers for each order of the winds, then the best plans for longer, until one is left. */
export function winnow(
  meadow: Meadow,
  orders: readonly number[][],
  firstSweeps: number,
  random: Random,
): Plan {
  const annealer = new Annealer(meadow, random);
  const flowers = orders[0].slice(meadow.turn === 'wind' ? 1 : 0).map(() => 0);
  let plans: Plan[] = orders.map((winds) => ({ winds, flowers, bare: Infinity }));
  for (let sweeps = firstSweeps; ; sweeps *= WINNOWING) {
    for (const [index, plan] of plans.entries()) {
      const annealed = annealer.anneal(plan.winds, plan.flowers, sweeps);
      if (annealed.bare === 0) return annealed;
      if (annealed.bare < plan.bare) plans[index] = annealed;
    }
    plans = plans.sort((a, b) => a.bare - b.bare).slice(0, Math.ceil(plans.length / WINNOWING));
    if (plans.length < WINNOWING) return plans[0];
  }
}

/** A plan as legal moves. A flower planned on top of another adds nothing, so it goes anywhere. */
export function lineOf(meadow: Meadow, plan: Plan): Move[] {
  const winds = plan.winds.map((wind) => DIRECTIONS[wind]);
  const flowers = plan.flowers.map((cell) => cellAt(cell, meadow.setup.size));
  let position = meadow;
  while (!position.winner) {
    const legal = legalMoves(position);
    const planned = (position.turn === 'wind' ? winds : flowers).shift();
    position = after(position, [legal.find((move) => move === planned) ?? legal[0]]);
  }
  return position.moves.slice(meadow.moves.length);
}
