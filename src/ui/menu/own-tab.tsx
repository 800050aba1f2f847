import { isTouched } from '../../logic/progress/progress.ts';
import { say } from '../../logic/say.ts';
import { askForParcel, isFrameForgetful, openOwnTab, type Parcel } from '../../platform/own-tab.ts';
import type { Arcade } from '../../play/arcade.ts';
import { Button } from '../kit/controls.tsx';
import { Picture } from '../kit/pictures.tsx';
import { doorsOf } from './menu-page.tsx';

/** A tab whose frame has gone, or cannot be reached, waits this long before it opens the menu. */
const PARCEL_WAIT_MS = 4000;

const exports = () => import('../../logic/progress/index.ts');

let tab: Window | null = null;
/** Until a tab has taken it. Handed over twice, it would bring back what has since been erased. */
let pack: (() => Promise<Parcel>) | undefined;

/**
 * In a frame that forgets, the first press that leaves the menu moves play to the game's own tab.
 * Returns a function that says whether play is going on in such a frame all the same.
 */
export function leaveForgetfulFrame(app: Arcade): () => boolean {
  if (!isFrameForgetful()) return () => false;
  const hasLeftMenu = (): boolean => app.isOpening || (app.screen !== null && app.screen !== 'menu');
  const presses = new AbortController();
  const onPress = (): void => {
    if (!hasLeftMenu() || navigator.userActivation?.isActive === false) return;
    presses.abort();
    const screen = new Promise<string>((resolve) => {
      // The worker may still be making the board.
      const stop = app.onChange(() => {
        if (app.isOpening || !tab) return;
        stop();
        resolve(app.bookmark.read('open-game'));
        app.goTo('own-tab');
      });
    });
    pack = async () => {
      const [{ exportProgress }, open] = await Promise.all([exports(), screen]);
      pack = undefined;
      return { progress: exportProgress(app.progress), screen: open, door: app.bookmark.read('door') };
    };
    tab = openOwnTab(pack);
    app.changed();
  };
  // These hear a press after the game has, and while it still allows a tab to open.
  for (const type of ['click', 'keydown', 'pointerup']) addEventListener(type, onPress, presses);
  return () => !tab && hasLeftMenu();
}

/** In the tab that a frame has opened, takes in its progress and shows its board. False in any other tab. */
export function arriveFromFrame(app: Arcade): boolean {
  const isExpected = askForParcel(async ({ progress, screen, door }) => {
    const imported = (await exports()).importProgress(progress);
    const hasPlayedHere = app.progress.games.some(isTouched);
    if (imported.ok) app.adopt(imported.progress);
    const game = app.game(screen);
    // The frame took a returning player for a newcomer, and here the same door knows better.
    const sameDoor =
      hasPlayedHere && !(game && isTouched(game)) && doorsOf(app).find(({ art }) => art === door);
    app.bookmark.note('open-game', screen);
    if (sameDoor) sameDoor.open();
    else app.restore();
  });
  if (isExpected) setTimeout(() => app.screen === null && !app.isOpening && app.goTo('menu'), PARCEL_WAIT_MS);
  return isExpected;
}

/** All that the frame shows once play has moved. */
export function OwnTabPage() {
  const go = (): void => {
    if (tab && !tab.closed) tab.focus();
    else tab = openOwnTab(pack) ?? tab;
  };
  return (
    <div class="screen own-tab">
      <h1>
        <Picture art="title" />
        <span class="unseen" translate={false}>
          Drift &amp; Hop
        </span>
      </h1>
      <p class="paper">{say('frame.moved')}</p>
      <Button label={say('frame.go')} icon="play" isPrimary onPress={go} />
    </div>
  );
}
