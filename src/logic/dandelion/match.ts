import { isDirection } from '../grid.ts';
import { type Meadow, type Move, start } from './meadow.ts';
import { type Level, otherSide, type Side } from './modes.ts';
import { after } from './rules.ts';
import { resolveSetup, type Setup, type SetupOptions } from './setup.ts';

/** A numbered puzzle, or the daily one by its date (`2026-12-25`). */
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
  /** Games won before this one, by the first player and by the second. */
  readonly tally: readonly [number, number];
  /** A puzzle is a match whose first `opening` moves are given. */
  readonly puzzle: { readonly id: PuzzleId; readonly opening: number } | null;
}

export type Players = Pick<Match, 'side' | 'computer'>;

export const TWO_PLAYERS: Players = { side: 'dandelion', computer: null };

export function newMatch(options: SetupOptions, { side, computer }: Players, seed: string): Match {
  const setup = resolveSetup({ seed, ...options });
  return { setup, moves: [], side, computer, seed, tally: [0, 0], puzzle: null };
}

export function meadowOf({ setup, moves }: Pick<Match, 'setup' | 'moves'>): Meadow {
  return after(start(setup), moves);
}

export function isComputersTurn(match: Match, meadow: Meadow): boolean {
  return match.computer !== null && !meadow.winner && meadow.turn !== match.side;
}

export function isPlayersTurn(match: Match, meadow: Meadow): boolean {
  return !meadow.winner && !isComputersTurn(match, meadow);
}

/** The side of whoever holds the controls: the one player, or the one of two whose turn it is. */
export function sideInHand(match: Match, meadow: Meadow): Side {
  return match.computer ? match.side : (meadow.winner ?? meadow.turn);
}

/** The match before the player's last move and any reply to it, or null if there is none. */
export function undone(match: Match): Match | null {
  const isPlayers = (move: Move): boolean => !match.computer || isDirection(move) === (match.side === 'wind');
  const last = match.moves.findLastIndex(isPlayers);
  return last < (match.puzzle?.opening ?? 0) ? null : { ...match, moves: match.moves.slice(0, last) };
}

export function restarted(match: Match): Match {
  return { ...match, moves: match.moves.slice(0, match.puzzle?.opening ?? 0) };
}

/** The tally with this game counted, if it is over. */
export function tallyOf(match: Match): readonly [number, number] {
  const { winner } = meadowOf(match);
  const [first, second] = match.tally;
  if (!winner) return match.tally;
  return winner === match.side ? [first + 1, second] : [first, second + 1];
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
