import { newMatch } from '../../logic/dandelion/index.ts';
import { newDaily, newPractice, newRun } from '../../logic/pond/index.ts';
import { isUnderway, type Slot } from '../../logic/progress/index.ts';
import { freshSeed } from '../../platform/fresh-seed.ts';
import { today } from '../../platform/today.ts';
import { openCredits } from '../../ui/dialogs/credits.ts';
import { openDandelionSetup } from '../../ui/dialogs/dandelion-setup.ts';
import { openHowToPlay } from '../../ui/dialogs/how-to-play.ts';
import { openPractice, openPuzzles } from '../../ui/dialogs/pickers.ts';
import { openSettings } from '../../ui/dialogs/settings.ts';
import { openPrompt } from '../../ui/dialogs/text-prompt.ts';
import type { MenuHandlers } from '../../ui/menu-page.ts';
import type { Arcade } from '../arcade.ts';
import { askForCode, openGame, startGame } from '../launch.ts';

export function menuActions(arcade: Arcade): MenuHandlers {
  const { store } = arcade;
  const startMatch = (): void => {
    const { setup, players } = store.progress.settings;
    startGame(arcade, newMatch(setup, players, freshSeed()));
  };
  const continueOr = (slot: Slot, start: () => void) => (): void => {
    const held = store.progress.games[slot];
    if (isUnderway(held)) arcade.show(held);
    else start();
  };
  return {
    playDandelion: continueOr('match', startMatch),
    setUpDandelion: () => openDandelionSetup(store, startMatch),
    puzzles: () => openPuzzles(store.progress.records, (id) => openGame(arcade, { kind: 'puzzle', id })),
    dailyPuzzle: () => openGame(arcade, { kind: 'puzzle', id: today() }),
    playPond: continueOr('run', () => startGame(arcade, newRun(freshSeed()))),
    setUpRun: () => askForSeed(arcade),
    practice: () => openPractice(store.progress.records, (level) => practise(arcade, level)),
    dailyPond: () => openGame(arcade, { kind: 'outing', outing: newDaily(today()) }),
    help: () => openHowToPlay('dandelion'),
    code: () => askForCode(arcade),
    settings: () => openSettings(store, () => arcade.show(null)),
    credits: openCredits,
  };
}

function askForSeed(arcade: Arcade): void {
  openPrompt({
    title: 'New run',
    text: 'The same seed always gives the same twelve ponds. Leave it empty for fresh ones.',
    name: 'Seed',
    placeholder: 'Any word or number',
    action: 'Start',
    onAnswer(answer) {
      try {
        startGame(arcade, newRun(answer.trim() || freshSeed()));
        return null;
      } catch (error) {
        if (error instanceof RangeError) return error.message;
        throw error;
      }
    },
  });
}

function practise(arcade: Arcade, level: number): void {
  const held = arcade.store.progress.games.practice;
  if (held?.level === level && isUnderway(held)) arcade.show(held);
  else startGame(arcade, newPractice(freshSeed(), level));
}
