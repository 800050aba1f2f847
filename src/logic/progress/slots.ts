import type { Game } from '../codes/index.ts';
import { type Match, meadowOf, type PuzzleId, undone } from '../dandelion/match.ts';
import { type Outing, replayOuting } from '../pond/outing.ts';
import type { Slot } from './progress.ts';

/** Where a game is kept, whether it is being played or has just come from a code. */
export function slotOf(game: Match | Outing | Game): Slot {
  if (!('kind' in game)) return game.puzzle ? puzzleSlot(game.puzzle.id) : 'match';
  if (game.kind === 'match') return slotOf(game.match);
  if (game.kind === 'outing') return slotOf(game.outing);
  return game.kind === 'puzzle' ? puzzleSlot(game.id) : game.kind;
}

function puzzleSlot(id: PuzzleId): Slot {
  return typeof id === 'number' ? 'puzzle' : 'dailyPuzzle';
}

/** Whether a player has moved and the game is not over: such a game is never replaced without asking. */
export function isUnderway(game: Match | Outing | null): boolean {
  if (!game || game.moves.length === 0) return false;
  if (!('kind' in game)) return undone(game) !== null && !meadowOf(game).winner;
  const replay = replayOuting(game);
  return replay.ok && replay.state.pond.status !== 'ended';
}
