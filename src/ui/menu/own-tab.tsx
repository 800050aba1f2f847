import { isTouched } from '../../logic/progress/progress.ts';
import { say } from '../../logic/say.ts';
import { askForParcel, isFrameForgetful, openOwnTab, type Parcel } from '../../platform/own-tab.ts';
import type { Arcade } from '../../play/arcade.ts';
import { doorsOf } from '../../play/today.ts';
import { Button } from '../kit/controls.tsx';
import { Title } from '../kit/pictures.tsx';

/** A tab whose frame has gone, or cannot be reached, waits this long before it opens the menu. */
const PARCEL_WAIT_MS = 4000;

const exports = () => import('../../logic/progress/index.ts');

const HANDED_OVER = 'handed-over';

/** Where play is, for a frame that forgets. Null in any other page. */
let play: 'undecided' | 'here' | Window | null = null;

/** Whether the player's progress is, or is about to be, in another tab than this. */
export const isProgressElsewhere = (): boolean => play !== null && play !== 'here';

/** Call it within a press. It takes along whatever board the press has opened. */
export function goToOwnTab(app: Arcade): void {
  if (typeof play === 'object' && play && !play.closed) return void play.focus();
  const { siteStorage } = app.environment;
  // The frame's storage lasts as long as its progress does. Where it has none, the bookmark remembers.
  const handedOver = (): number | null =>
    JSON.parse(siteStorage.read(HANDED_OVER) ?? (app.bookmark.read(HANDED_OVER) || 'null'));
  const screen = new Promise<string>((resolve) => {
    // The worker may still be making the board.
    const stop = app.onChange(() => {
      if (app.isOpening) return;
      stop();
      resolve(app.screen === 'own-tab' ? 'menu' : app.bookmark.read('open-game'));
      if (play !== 'here') app.goTo('own-tab');
    });
  });
  const pack = async (): Promise<Parcel> => {
    const [{ exportProgress }, open] = await Promise.all([exports(), screen]);
    return {
      progress: exportProgress(app.progress),
      screen: open,
      door: open === 'menu' ? '' : app.bookmark.read('door'),
      erasures: handedOver(),
    };
  };
  const onTaken = (erasures: number): void => {
    const first = String(handedOver() ?? erasures);
    siteStorage.write(HANDED_OVER, first);
    app.bookmark.note(HANDED_OVER, first);
  };
  play = openOwnTab(pack, onTaken) ?? (play === 'undecided' ? 'here' : play);
  app.changed();
}

/**
 * In a frame that forgets, the first press that leaves the menu moves play to the game's own tab.
 * Returns a function that says whether play is going on in such a frame all the same.
 */
export function leaveForgetfulFrame(app: Arcade): () => boolean {
  if (!isFrameForgetful()) return () => false;
  play = 'undecided';
  const isDue = (): boolean =>
    play === 'undecided' && (app.isOpening || (app.screen !== null && app.screen !== 'menu'));
  // These hear a press after the game has, and while it still allows a tab to open.
  for (const type of ['click', 'keydown', 'pointerup'])
    addEventListener(type, () => isDue() && navigator.userActivation?.isActive !== false && goToOwnTab(app));
  return () => play === 'here' || isDue();
}

/** In the tab that a frame has opened, takes in its progress and shows its board. False in any other tab. */
export function arriveFromFrame(app: Arcade): boolean {
  const isExpected = askForParcel(async ({ progress, screen, door, erasures }) => {
    const imported = (await exports()).importProgress(progress);
    const hasPlayedHere = app.progress.games.some(isTouched);
    // What was handed over before an erasure must not come back.
    if (imported.ok && (erasures ?? app.erasures) === app.erasures) app.adopt(imported.progress);
    const game = app.game(screen);
    // The frame took a returning player for a newcomer, and here the same door knows better.
    const isFramesBoard = game && (isTouched(game) || !hasPlayedHere);
    const sameDoor = !isFramesBoard && doorsOf(app).find(({ art }) => art === door);
    app.bookmark.note('open-game', screen);
    if (sameDoor) sameDoor.open();
    else app.restore();
    return app.erasures;
  });
  if (isExpected) setTimeout(() => app.screen === null && !app.isOpening && app.goTo('menu'), PARCEL_WAIT_MS);
  return isExpected;
}

/** All that the frame shows once play has moved. */
export function OwnTabPage({ app }: { app: Arcade }) {
  return (
    <div class="screen interlude">
      <Title />
      <p class="paper">{say('frame.moved')}</p>
      <Button label={say('frame.go')} icon="play" isPrimary onPress={() => goToOwnTab(app)} />
    </div>
  );
}
