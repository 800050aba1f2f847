import type { Random } from '../../random.ts';
import { say } from '../../say.ts';
import { moveName } from '../compass.ts';
import { flowersToCome, gustsToCome, type Meadow, type Move, scoreOf } from '../meadow.ts';
import type { Level, Scoring } from '../modes.ts';
import type { Hint } from '../opponent/advice.ts';
import { after } from '../rules.ts';
import { bestCover, recordFrom } from './partners.ts';
import { bestForScore, byPromise } from './rivals.ts';

interface Scorer {
  move(meadow: Meadow, level: Level, random: Random): Move;
  hint(meadow: Meadow, random: Random): Hint;
}

export type Player = (meadow: Meadow, random: Random) => Move;

const MASTER_NODES = 100_000;
const HARD_NODES = 2000;

/** Picks from the most promising share of the flowers or gusts, and looks ahead only in the game's `lastMoves`. */
function glancer(flowers: number, gusts: number, lastMoves: number): Player {
  return (meadow, random) => {
    const movesLeft = flowersToCome(meadow) + gustsToCome(meadow);
    if (movesLeft <= lastMoves) return bestForScore(meadow, HARD_NODES, random).move;
    const moves = byPromise(meadow, random);
    return random.pick(moves.slice(0, Math.ceil(moves.length * (meadow.turn === 'wind' ? gusts : flowers))));
  };
}

const RIVALS: Readonly<Record<Level, Player>> = {
  easy: glancer(0.5, 1, 1),
  medium: glancer(0.1, 0.5, 3),
  hard: (meadow, random) => bestForScore(meadow, HARD_NODES, random).move,
  master: (meadow, random) => bestForScore(meadow, MASTER_NODES, random).move,
};

function rivalsHint(meadow: Meadow, random: Random): Hint {
  const { move, score, proved } = bestForScore(meadow, MASTER_NODES, random);
  const reason = say(proved ? 'advice.provedScore' : 'advice.guessedScore', {
    move: moveName(move),
    score,
    side: meadow.turn,
  });
  const verdict = score > 0 === (meadow.turn === 'wind') ? 'winning' : 'lost';
  return { move, verdict: proved ? verdict : 'estimate', reason, cells: [] };
}

/** How many orders of the winds a partner looks at. */
const BREADTHS: Readonly<Record<Level, number>> = { easy: 1, medium: 10, hard: 60, master: 400 };

function partnersLine(meadow: Meadow, level: Level, random: Random): Move[] {
  return (level === 'master' && recordFrom(meadow)) || bestCover(meadow, BREADTHS[level], random);
}

function partnersHint(meadow: Meadow, random: Random): Hint {
  const line = partnersLine(meadow, 'master', random);
  const [move] = line;
  const score = scoreOf(after(meadow, line));
  const cells = meadow.ground.length;
  const reason = say(score === cells ? 'advice.fills' : 'advice.covers', {
    move: moveName(move),
    score,
    cells,
  });
  return { move, verdict: score === cells ? 'winning' : 'estimate', reason, cells: [] };
}

/** The computer and the hint, for each way of keeping score. */
export const SCORERS: Readonly<Record<Scoring, Scorer>> = {
  rivals: { move: (meadow, level, random) => RIVALS[level](meadow, random), hint: rivalsHint },
  partners: { move: (meadow, level, random) => partnersLine(meadow, level, random)[0], hint: partnersHint },
};
