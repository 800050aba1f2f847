import { plop, SOUNDS } from '../../assets/sounds.ts';
import { type Device, lastDevice, noteDevice } from '../../platform/commands.ts';
import { watchPointers } from '../../platform/drags.ts';
import { listenToPads } from '../../platform/gamepad.ts';
import { watchBackButton } from '../../platform/history.ts';
import { listenToKeyboard } from '../../platform/keys.ts';
import { watchPanning } from '../../platform/screen.ts';
import type { Sound } from '../../platform/sound.ts';
import type { Arcade } from '../../play/arcade.ts';
import { refreshDialogs } from './dialog.tsx';
import { guardDoubleClicks } from './double-clicks.ts';
import { isUsingKeys, watchFocus } from './focus.ts';
import { route, stepOut } from './router.ts';

/** The longest way from a board to the menu: a reason acted out, the review, the results and a map. */
const STEPS_FROM_A_GAME = 4;

/** Joins the keyboard and pointers to the router. */
export function connectDevices(app: Arcade, sound: Pick<Sound, 'play'>): void {
  guardDoubleClicks();
  watchPointers();
  watchPanning();
  watchFocus();
  watchDevice(() => app.changed());
  listenToKeyboard(route);
  app.onChange(refreshDialogs);

  addEventListener('click', ({ target }) => {
    if ((target as Element).closest('button:not(.point), input[type=radio]')) sound.play(SOUNDS.press);
  });
  // The music's slider is heard by itself.
  let { volume } = app.progress.settings;
  addEventListener('input', () => {
    if (volume !== app.progress.settings.volume) sound.play(plop(5));
    volume = app.progress.settings.volume;
  });
}

/** Joins gamepads and the browser's Back too. Each is slow to set up, so this follows the first frame. */
export function connectGamepadsAndBack(app: Arcade): void {
  listenToPads(route);
  const coverWayOut = watchBackButton({
    length: () =>
      document.querySelectorAll('dialog[open]').length + (app.screen === 'menu' ? 0 : STEPS_FROM_A_GAME),
    stepOut,
  });
  coverWayOut();
  new MutationObserver(coverWayOut).observe(document.body, { childList: true });
  // Each entry is slow to add, and no screen should wait for them.
  app.onChange(() => setTimeout(coverWayOut));
}

/** Marks the page with the device last used, for the cursor's ring and the names of a pad's buttons. */
function watchDevice(onChange: () => void): void {
  const root = document.documentElement;
  const note = (device: Device): void => {
    const isNew = noteDevice(device);
    root.dataset.device = device;
    root.classList.toggle('using-keys', isUsingKeys());
    if (isNew) onChange();
  };
  note(lastDevice());
  addEventListener('keydown', () => note('keys'), true);
  addEventListener('padinput', () => note('pad'));
  addEventListener(
    'pointerdown',
    ({ pointerType }) => note(pointerType === 'mouse' ? 'mouse' : 'touch'),
    true,
  );
}
