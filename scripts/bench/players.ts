import {
  after,
  BARE,
  cellsWith,
  legalMoves,
  type Meadow,
  type Move,
  type SetupOptions,
  type Side,
  start,
} from '../../src/logic/dandelion/index.ts';
import { cellsDownwind } from '../../src/logic/dandelion/opponent/facts.ts';
import { createRandom } from '../../src/logic/random.ts';

export type Player = (meadow: Meadow, seed: number) => Move;

export const randomPlayer: Player = (meadow, seed) =>
  createRandom('random player', seed, ...meadow.moves).pick(legalMoves(meadow));

/** Knows only the rules: takes a win and avoids a loss on the spot, or else picks any wind or bare cell. */
export const beginner: Player = (meadow, seed) => {
  const random = createRandom('beginner', seed, ...meadow.moves);
  if (meadow.turn === 'dandelion') return random.pick(cellsWith(meadow, BARE));
  const winds = random.shuffled(legalMoves(meadow));
  const leadingTo = (winner: Side | null): Move | undefined =>
    winds.find((wind) => after(meadow, [wind]).winner === winner);
  return leadingTo('wind') ?? leadingTo(null) ?? winds[0];
};

/** A beginner who also looks where a flower's seeds could go: the best of a dozen bare cells. */
export const aimingBeginner: Player = (meadow, seed) => {
  if (meadow.turn === 'wind') return beginner(meadow, seed);
  const sign = meadow.setup.goal === 'keep-a-gap' ? -1 : 1;
  return createRandom('aiming beginner', seed, ...meadow.moves)
    .shuffled(cellsWith(meadow, BARE))
    .slice(0, 12)
    .map((cell) => ({ cell, aim: sign * cellsDownwind(after(meadow, [cell]), cell).length }))
    .reduce((best, each) => (each.aim > best.aim ? each : best)).cell;
};

/** How many of these games Dandelion wins. Each has its own seed, and so its own obstacles. */
export function dandelionWins(setup: SetupOptions, players: Record<Side, Player>, games: number): number {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    let meadow = start({ ...setup, seed });
    while (!meadow.winner) meadow = after(meadow, [players[meadow.turn](meadow, seed)]);
    if (meadow.winner === 'dandelion') wins++;
  }
  return wins;
}
