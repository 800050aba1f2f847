import { optionsIn, playbookFor } from '../../src/logic/dandelion/ideas/playbook.ts';
import type { IdeaName } from '../../src/logic/dandelion/ideas/readings.ts';
import { reachOf } from '../../src/logic/dandelion/ideas/sight.ts';
import { SCHOOL } from '../../src/logic/dandelion/index.ts';
import { BARE, cellsWith, type Meadow, type Move, start } from '../../src/logic/dandelion/meadow.ts';
import type { Mode, Side } from '../../src/logic/dandelion/modes.ts';
import { after, legalMoves } from '../../src/logic/dandelion/rules.ts';
import type { SetupOptions } from '../../src/logic/dandelion/setup.ts';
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
    .map((cell) => ({ cell, aim: sign * reachOf(meadow, cell).flatMap(({ seeds }) => seeds).length }))
    .reduce((best, each) => (each.aim > best.aim ? each : best)).cell;
};

/** Follows these ideas to the letter, and searches nothing. Between equal moves it picks as a beginner would. */
export function pupil(known?: readonly IdeaName[]): Player {
  return (meadow, seed) => {
    const playbook = playbookFor(meadow.setup, meadow.turn).filter(([idea]) => known?.includes(idea) ?? true);
    const options = optionsIn(meadow, playbook);
    const best = options.filter(({ worth }) => worth === options[0].worth);
    const bare = cellsWith(meadow, BARE);
    const onBare = best.filter(({ move }) => bare.includes(move));
    return createRandom('ideas player', seed, ...meadow.moves).pick(onBare.length > 0 ? onBare : best).move;
  };
}

/** A pupil who has had only the first lesson of the mode's chapter. */
export const firstLessonPlayer: Player = (meadow, seed) =>
  pupil(SCHOOL.find(({ id }) => id === meadow.setup.mode)?.lessons[0].ideas ?? [])(meadow, seed);

/** A pupil who has had every lesson. */
export const ideasPlayer = pupil();

/** Games between players who sometimes know the ideas, so that both sides get chances. */
export function mixedGame(mode: Mode, seed: number): Meadow[] {
  const random = createRandom('exercises', seed);
  const game = [start({ mode, seed })];
  for (let [meadow] = game; !meadow.winner; game.push(meadow)) {
    meadow = after(meadow, [random.pick([beginner, aimingBeginner, ideasPlayer, ideasPlayer])(meadow, seed)]);
  }
  return game.slice(0, -1);
}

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
