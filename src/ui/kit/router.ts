import { type Cardinal, STEPS } from '../../logic/grid.ts';
import type { BoardCommand, Command } from '../../platform/commands.ts';
import { cancelDrag } from '../../platform/drags.ts';
import { closeTopDialog } from './dialog.tsx';
import { CONTROLS, focus, focusHome, inReach, moveFocus, stepFocus, topDialog } from './focus.ts';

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

/** How far an arrow scrolls a dialog, and how far confirm does, as shares of its height. */
const LINE = 0.15;
const PAGE = 0.9;

let screen: Listener | null = null;
/** A pad has left the board for the buttons. Its arrows then move among them, until the focus goes back. */
let detour: { readonly from: HTMLElement; readonly at: Element | null } | null = null;

export function takeInput(listener: Listener): void {
  screen = listener;
}

/** Sends a command to the top dialog, the focused control or the board. False if none of them has a use for it. */
export function route(command: Command, isRepeat = false): boolean {
  const listener = topDialog() ? null : screen;
  if (listener?.isReady() === false) return command.type !== 'shortcut';
  const focused = document.activeElement as HTMLElement;
  if (focused !== detour?.at || focused.matches('[role=gridcell]')) detour = null;
  const obey = detour ? undefined : listener?.obey;

  switch (command.type) {
    case 'shortcut': {
      const action = command.keys.map((key) => actionFor(key, listener)).find(Boolean);
      // Only undoing and redoing go on while their keys are held.
      if (!isRepeat || command.keys[0].startsWith('Control+')) action?.();
      return action !== undefined;
    }
    case 'scroll':
      scroll(command.by);
      break;
    case 'step':
      wander(listener, () => stepFocus(command.by));
      break;
    case 'controls':
      if (detour) endDetour(detour.from);
      else if (listener?.obey) wander(listener, () => focus(inReach('.actions button')[0] ?? '.nav button'));
      else focusHome();
      break;
    case 'arrow':
      if (obey) obey(command);
      else wander(listener, () => steer(focused, command.direction));
      break;
    case 'back':
      if (isRepeat || cancelDrag()) break;
      if (detour) endDetour(detour.from);
      else stepOut();
      break;
    case 'confirm':
      if (isRepeat) break;
      if (focused.matches('button, a, input')) focused.click();
      else if (obey) obey(command);
      else if (focused === document.body) focusHome();
      else scroll(PAGE);
      break;
    default:
      if (!isRepeat) obey?.(command);
  }
  return true;
}

/** What Escape, a pad's B and the browser's Back all come to. */
export function stepOut(): void {
  if (topDialog()) closeTopDialog();
  else if (screen?.isReady()) (screen.back ?? actionFor('Escape', null))?.();
}

function actionFor(key: string, listener: Listener | null): (() => void) | undefined {
  const name = CSS.escape(key);
  const [control] = inReach(`[aria-keyshortcuts~="${name}"], [data-pad="${name}"]`);
  return control ? () => control.click() : listener?.shortcuts?.()[key];
}

/** Moves the focus, and notes it if that takes it away from a board. */
function wander(listener: Listener | null, move: () => void): void {
  const from = detour?.from ?? (document.activeElement as HTMLElement);
  move();
  const at = document.activeElement;
  detour = listener?.obey && at !== from ? { from, at } : null;
}

function endDetour(from: HTMLElement): void {
  if (from.isConnected && from !== document.body) focus(from);
  else focusHome();
  detour = null;
}

function steer(focused: HTMLElement, direction: Cardinal): void {
  const { x, y } = STEPS[direction];
  if (x !== 0 && focused instanceof HTMLInputElement && focused.type === 'range') {
    focused.stepUp(x);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (focused === document.body) {
    focusHome();
  } else if (focused.matches(CONTROLS)) {
    if (!moveFocus(direction)) scroll(y * LINE);
  } else if (!scroll(y * LINE)) {
    moveFocus(direction);
  }
}

/** Scrolls the innermost part of the dialog that can, or with no dialog, the game's own page. False at its end. */
function scroll(heights: number): boolean {
  const parts = topDialog() ? inReach('.sheet, .dialog-body, textarea:focus') : [document.documentElement];
  const part = parts.findLast(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight);
  const was = part?.scrollTop;
  part?.scrollBy(0, heights * part.clientHeight);
  return part?.scrollTop !== was;
}
