import { type Game, parseCode } from '../logic/codes/index.ts';
import {
  carriedOn,
  isUnderway,
  type SavedGame,
  savedGameOf,
  slotOf,
  withNewGame,
} from '../logic/progress/index.ts';
import { ask } from '../ui/dialog.ts';
import { openPrompt } from '../ui/dialogs/text-prompt.ts';
import { gameTitle } from '../ui/names.ts';
import type { Arcade } from './arcade.ts';

/** Saves a game and goes to it. If that would replace a game in progress, the player is asked first. */
export function startGame(arcade: Arcade, game: SavedGame): void {
  const held = arcade.store.progress.games[slotOf(game)];
  if (!held || !isUnderway(held)) {
    saveAndShow(arcade, game);
    return;
  }
  ask({
    title: 'Replace your game?',
    text: `You have a game in progress (${gameTitle(held)}). Starting this one ends it.`,
    no: 'Back to my game',
    yes: 'Start the new one',
    onNo: () => arcade.show(held),
    onYes: () => saveAndShow(arcade, game),
  });
}

/** Carries on with this game if it is the one already saved, and otherwise starts it. */
export function openGame(arcade: Arcade, game: Game): void {
  const wanted = savedGameOf(game);
  const held = arcade.store.progress.games[slotOf(wanted)];
  const carried = held && carriedOn(held, wanted);
  if (!carried) startGame(arcade, wanted);
  else if (carried === held) arcade.show(held);
  else saveAndShow(arcade, carried);
}

/** Returns what is wrong with the code, or null if it opened. */
export function openCode(arcade: Arcade, code: string): string | null {
  const parsed = parseCode(code);
  if (!parsed.ok) return parsed.reason;
  openGame(arcade, parsed.game);
  return null;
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

function saveAndShow(arcade: Arcade, game: SavedGame): void {
  arcade.store.update((progress) => withNewGame(progress, game));
  arcade.show(game);
}
