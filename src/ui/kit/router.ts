import type { Cardinal } from '../../logic/grid.ts';
import { type BoardCommand, type Command, type Device, noteDevice } from '../../platform/commands.ts';
import { listenToKeyboard } from '../../platform/keys.ts';
import { closeTopDialog } from './dialog.tsx';
import { focus, focusHome, inReach, isUsingKeys, moveFocus, stepFocus, topDialog } from './focus.ts';

export type Shortcuts = Readonly<Partial<Record<string, () => void>>>;

/** The screen under any dialogs. */
export interface Listener {
  /** Called before each command. False if the screen is about to go, and should take none. */
  isReady(): boolean;
  /** With this, the arrows are the board's. Without it they move the focus. */
  obey?(command: BoardCommand): void;
  /** One step out. Without this, it presses the button whose key is Escape. */
  back?(): void;
  /** Keys that no button on show has. */
  shortcuts?(): Shortcuts;
}

/** An arrow scrolls by this share of a dialog. */
const LINE = 0.15;

let screen: Listener | null = null;

export function takeInput(listener: Listener): void {
  screen = listener;
}

/** Sends a command to the top dialog, the focused control or the board. False if none of them has a use for it. */
export function route(command: Command, isRepeat = false): boolean {
  const dialog = topDialog();
  if (!dialog && !screen?.isReady()) return command.type !== 'shortcut';
  const board = dialog ? null : screen;
  const control = document.activeElement?.closest<HTMLElement>('button, a, input, textarea');

  if (command.type === 'shortcut') {
    const action = command.keys.map((key) => actionFor(key, board)).find(Boolean);
    if (!isRepeat) action?.();
    return action !== undefined;
  }
  if (command.type === 'scroll') scroll(command.by);
  else if (command.type === 'step') stepFocus(command.by);
  else if (command.type === 'arrow' && board?.obey) board.obey(command);
  else if (command.type === 'arrow') steer(command.direction);
  else if (isRepeat) return true;
  else if (command.type === 'back' && dialog) closeTopDialog();
  else if (command.type === 'back') board?.back ? board.back() : actionFor('Escape', board)?.();
  else if (command.type === 'controls') focus('.nav button');
  else if (command.type === 'confirm' && control) control.click();
  else if (board?.obey) board.obey(command as BoardCommand);
  else if (command.type === 'confirm' && document.activeElement === document.body) focusHome();
  return true;
}

function actionFor(key: string, board: Listener | null): (() => void) | undefined {
  const [control] = inReach(`[aria-keyshortcuts~="${CSS.escape(key)}"]`);
  return control ? () => control.click() : board?.shortcuts?.()[key];
}

function steer(direction: Cardinal): void {
  const isOnControl = document.activeElement?.matches('button, a, input, textarea, [role=gridcell]');
  const by = { N: -LINE, S: LINE, E: 0, W: 0 }[direction];
  if (!isOnControl && !topDialog()) focusHome();
  else if (isOnControl ? !moveFocus(direction) : !scroll(by)) isOnControl ? scroll(by) : moveFocus(direction);
}

/** Scrolls the innermost part of the dialog that can, or with no dialog, the game's own page. False at its end. */
function scroll(heights: number): boolean {
  const parts = topDialog() ? inReach('.sheet, .dialog-body, textarea:focus') : [document.documentElement];
  const part = parts.findLast(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight);
  const was = part?.scrollTop;
  part?.scrollBy(0, heights * part.clientHeight);
  return part?.scrollTop !== was;
}

/** `onDevice` hears when the player takes up another one. */
export function listenToDevices(onDevice: () => void): void {
  const use = (device: Device): void => {
    if (!noteDevice(device)) return;
    document.documentElement.dataset.device = device;
    document.documentElement.classList.toggle('using-keys', isUsingKeys());
    onDevice();
  };
  addEventListener('keydown', () => use('keys'), true);
  addEventListener(
    'pointerdown',
    ({ pointerType }) => use(pointerType === 'mouse' ? 'mouse' : 'touch'),
    true,
  );
  listenToKeyboard(route);
}
