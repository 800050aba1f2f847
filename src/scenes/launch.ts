import { type Game, makeCode, parseCode } from '../logic/codes/index.ts';
import { type Match, type PuzzleId, titleOf } from '../logic/dandelion/index.ts';
import { stateOf } from '../logic/pond/index.ts';
import { isUnderway, type Progress, slotOf, withMatch, withOuting } from '../logic/progress/index.ts';
import { ask } from '../ui/dialog.ts';
import { openPrompt } from '../ui/dialogs/text-prompt.ts';
import { OUTING_TITLES } from '../ui/names.ts';
import type { Arcade, SavedGame } from './arcade.ts';

export function shareable(game: SavedGame): Game {
  if ('kind' in game) return { kind: 'outing', outing: game };
  return game.puzzle ? { kind: 'puzzle', id: game.puzzle.id } : { kind: 'match', match: game };
}

export function isSameGame(a: SavedGame, b: SavedGame): boolean {
  const identity = (game: SavedGame): string =>
    [makeCode(shareable(game)), game.seed, game.moves, 'side' in game && [game.side, game.computer]].join();
  return identity(a) === identity(b);
}

/** Saves a game and goes to it. If that would replace a game in progress, the player is asked first. */
export function startGame(arcade: Arcade, game: SavedGame): void {
  const held = arcade.store.progress.games[slotOf(game)];
  if (!held || !isUnderway(held) || continues(game, held)) {
    saveAndShow(arcade, game);
    return;
  }
  ask({
    title: 'Replace your game?',
    text: `You have a game in progress (${'kind' in held ? OUTING_TITLES[held.kind] : titleOf(held)}). Starting this one ends it.`,
    no: 'Continue it',
    yes: 'Replace it',
    onNo: () => arcade.show(held),
    onYes: () => saveAndShow(arcade, game),
  });
}

/** Goes back to this pond or puzzle if it is already in progress, and otherwise starts it. */
export function openGame(arcade: Arcade, game: Game): void {
  const held = arcade.store.progress.games[slotOf(game)];
  const isHeld = held && game.kind !== 'match' && makeCode(shareable(held)) === makeCode(game);
  if (isHeld && isUnderway(held)) arcade.show(held);
  else if (game.kind === 'puzzle') startPuzzle(arcade, game.id);
  else startGame(arcade, game.kind === 'match' ? game.match : game.outing);
}

export function askForCode(arcade: Arcade, earlier?: { answer: string; fault: string }): void {
  openPrompt(
    {
      title: 'Enter a code',
      text: 'Paste a code or a link from a friend, for any game, pond or puzzle.',
      name: 'Code',
      placeholder: 'normal/c3-NE or pond/42/1',
      action: 'Open',
      onAnswer: (answer) => openCode(arcade, answer),
    },
    earlier,
  );
}

/** Returns what is wrong with the code, or null if it opened. */
export function openCode(arcade: Arcade, code: string): string | null {
  const parsed = parseCode(code);
  if (!parsed.ok) return parsed.reason;
  openGame(arcade, parsed.game);
  return null;
}

function startPuzzle(arcade: Arcade, id: PuzzleId): void {
  arcade.thinker.ask('puzzleMatch', [id], (match) => startGame(arcade, match));
}

/** A code passed back by a distant player only adds moves, so nothing is lost by opening it. */
function continues(game: SavedGame, held: SavedGame): boolean {
  if ('kind' in game || 'kind' in held || game.computer || held.computer) return false;
  const sofar: Match = { ...game, moves: game.moves.slice(0, held.moves.length) };
  return makeCode(shareable(sofar)) === makeCode(shareable(held));
}

function saveAndShow(arcade: Arcade, game: SavedGame): void {
  arcade.store.update((progress) =>
    'kind' in game ? withOuting(progress, stateOf(game)) : withMatch(progress, game),
  );
  arcade.show(game);
}

/**
 * Saves a move made from `before`. If another tab has moved first and its news is still on the way,
 * this goes to that tab's position instead, and returns false.
 */
export function saveMove(arcade: Arcade, before: SavedGame, save: (progress: Progress) => Progress): boolean {
  let theirs: SavedGame | null = null;
  arcade.store.update((progress) => {
    const held = progress.games[slotOf(before)];
    theirs = held && !isSameGame(held, before) ? held : null;
    return theirs ? progress : save(progress);
  });
  if (theirs) arcade.show(theirs);
  return !theirs;
}
