import { isDirection } from '../grid.ts';
import { say } from '../say.ts';
import { quoted } from '../words.ts';
import { type Meadow, type Move, scoreOf, start } from './meadow.ts';
import { type Level, MODES, otherSide, type Side } from './modes.ts';
import { after, playAll } from './rules.ts';
import { faultInSetup, resolveSetup, type Setup, type SetupOptions } from './setup.ts';

/** What codes, saves and programs call a puzzle: its number, or a daily's date (`2026-12-25`). */
export type PuzzleId = number | string;

/** A game of Dandelion vs Wind as it is saved: its setup, its players and its moves. */
export interface Match {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  /** The first player's side. The computer, or a second player, has the other. */
  readonly side: Side;
  readonly computer: Level | null;
  /** Varies the computer's choices. */
  readonly seed: string;
  /** Games won before this one (between rivals, pairs of games), by the first player and by the second. */
  readonly tally: readonly [number, number];
  /** A puzzle is a match whose first `opening` moves are given. */
  readonly puzzle: { readonly id: PuzzleId; readonly opening: number } | null;
  /** Only in the second game between rivals: what Wind scored in the first. */
  readonly firstScore?: number;
}

/** All that it takes to replay a game. */
export type Position = Pick<Match, 'setup' | 'moves'>;

export type Players = Pick<Match, 'side' | 'computer'>;

export const TWO_PLAYERS: Players = { side: 'dandelion', computer: null };

/** Why a match from a code or a save cannot be, or null if it can. */
export function faultInMatch(match: Pick<Match, 'setup' | 'moves' | 'firstScore'>): string | null {
  const { setup, moves, firstScore } = match;
  const fault = faultInSetup(setup);
  if (fault) return fault;
  if (firstScore !== undefined) {
    const { scoring, rounds } = MODES[setup.mode];
    const most = setup.size ** 2 - rounds;
    if (scoring !== 'rivals') return say('setup.noFirstGame');
    if (firstScore > most) return say('setup.firstScore', { most, score: quoted(firstScore) });
  }
  const outcome = playAll(start(setup), moves);
  return outcome.ok ? null : outcome.reason;
}

export function newMatch(options: SetupOptions, { side, computer }: Players, seed: string): Match {
  const setup = resolveSetup({ seed, ...options });
  return { setup, moves: [], side, computer, seed, tally: [0, 0], puzzle: null };
}

/** The position after the first `count` moves, or all of them. */
export function meadowOf({ setup, moves }: Position, count?: number): Meadow {
  return after(start(setup), moves.slice(0, count));
}

/** How many moves are given, and so are not the player's to take back. */
export function givenMoves({ puzzle }: Match): number {
  return puzzle?.opening ?? 0;
}

export function isComputersTurn(match: Match, meadow: Meadow): boolean {
  return match.computer !== null && !meadow.winner && meadow.turn !== match.side;
}

/** The side of whoever holds the controls: the one player, or the one of two whose turn it is. */
export function sideInHand(match: Match, meadow: Meadow): Side {
  return match.computer ? match.side : (meadow.winner ?? meadow.turn);
}

/** The match before the player's last move and any reply to it, or null if there is none. */
export function undone(match: Match): Match | null {
  const isPlayers = (move: Move): boolean => !match.computer || isDirection(move) === (match.side === 'wind');
  const last = match.moves.findLastIndex(isPlayers);
  return last < givenMoves(match) ? null : { ...match, moves: match.moves.slice(0, last) };
}

export function restarted(match: Match): Match {
  return { ...match, moves: match.moves.slice(0, givenMoves(match)) };
}

/** Whether this is the first of two games between rivals. */
export function isFirstGame(match: Match): boolean {
  return MODES[match.setup.mode].scoring === 'rivals' && match.firstScore === undefined;
}

/** What follows a finished first game between rivals: the sides swap, and its score is kept. */
export function secondGame(match: Match): Match {
  return { ...match, moves: [], side: otherSide(match.side), firstScore: scoreOf(meadowOf(match)) };
}

/**
 * The side, in this game, of whoever has won the match. It is null until the match is over, and
 * always between partners.
 */
export function victorOf(match: Match, meadow = meadowOf(match)): Side | 'draw' | null {
  if (!meadow.winner || !MODES[match.setup.mode].scoring) return meadow.winner;
  if (match.firstScore === undefined) return null;
  const lead = scoreOf(meadow) - match.firstScore;
  if (lead === 0) return 'draw';
  return lead > 0 ? 'wind' : 'dandelion';
}

/** The tally with this match counted, if someone has won it. */
export function tallyOf(match: Match): readonly [number, number] {
  const victor = victorOf(match);
  const [first, second] = match.tally;
  return [first + Number(victor === match.side), second + Number(victor === otherSide(match.side))];
}

/** The next game between the same players, with new obstacles. */
export function rematch(match: Match, seed: string, sides: 'same' | 'swapped'): Match {
  const { mode, size, goal } = match.setup;
  const side = sides === 'same' ? match.side : otherSide(match.side);
  return {
    ...newMatch({ mode, size, goal }, { side, computer: match.computer }, seed),
    tally: tallyOf(match),
  };
}
