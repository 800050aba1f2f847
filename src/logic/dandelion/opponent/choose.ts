import { createRandom, type Seed, seedText } from '../../random.ts';
import type { Meadow, Move } from '../meadow.ts';
import { type Level, MODES } from '../modes.ts';
import { type Player, SCORERS } from '../scoring/players.ts';
import { adviceFor, instantWins } from './advice.ts';
import { easyMove } from './easy.ts';
import { rankMoves } from './search.ts';

/** Searches with `effort` playouts for each row of the board, but leaves a share of its moves to Easy. */
function searcher(effort: number, lapses: number): Player {
  return (meadow, random) =>
    random.fraction() < lapses
      ? easyMove(meadow, random)
      : rankMoves(meadow, effort * meadow.setup.size, random)[0];
}

const PLAYERS: Readonly<Record<Level, Player>> = {
  easy: easyMove,
  medium: searcher(60, 0.5),
  hard: searcher(300, 0.08),
  master: (meadow, random) => random.pick(adviceFor(meadow, random).moves),
};

/** The computer's move. The same game, level and seed always give the same one. */
export function chooseMove(meadow: Meadow, level: Level, seed: Seed): Move {
  const random = createRandom('opponent', seedText(seed), ...meadow.moves);
  const { scoring } = MODES[meadow.setup.mode];
  if (scoring) return SCORERS[scoring].move(meadow, level, random);
  const wins = instantWins(meadow);
  return wins.length > 0 ? random.pick(wins) : PLAYERS[level](meadow, random);
}
