import { createRandom, type Random, type Seed, seedText } from '../../random.ts';
import { capitalised, listOf, quoted } from '../../words.ts';
import type { Meadow, Move } from '../meadow.ts';
import { LEVELS, type Level } from '../modes.ts';
import { adviceFor } from './advice.ts';
import { gentleMove } from './easy.ts';
import { rankMoves } from './search.ts';

const PLAYERS: Readonly<Record<Level, (meadow: Meadow, random: Random) => Move>> = {
  easy: gentleMove,
  medium: (meadow, random) => rankMoves(meadow, 100, random)[0],
  hard: (meadow, random) => rankMoves(meadow, 2000, random)[0],
  master: (meadow, random) => random.pick(adviceFor(meadow, random).moves),
};

/** The computer's move. The same game, level and seed always give the same one. */
export function chooseMove(meadow: Meadow, level: Level, seed: Seed): Move {
  if (!LEVELS.includes(level)) {
    throw new RangeError(`The level is ${listOf(LEVELS, 'or')}, not ${quoted(level)}.`);
  }
  if (meadow.winner) throw new RangeError(`The game is over: ${capitalised(meadow.winner)} has won.`);
  return PLAYERS[level](meadow, createRandom('opponent', seedText(seed), ...meadow.moves));
}
