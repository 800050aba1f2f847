import { type Cardinal, type Direction, isCardinal } from '../logic/grid.ts';
import type { Command } from './commands.ts';

type Lookup<Value> = Readonly<Partial<Record<string, Value>>>;

// By physical position, so WASD is ZQSD on a French keyboard and Num Lock does not matter.
const ARROWS: Lookup<Cardinal> = {
  ArrowUp: 'N',
  ArrowRight: 'E',
  ArrowDown: 'S',
  ArrowLeft: 'W',
  KeyW: 'N',
  KeyD: 'E',
  KeyS: 'S',
  KeyA: 'W',
};
const NUMPAD: Lookup<Direction> = {
  Numpad8: 'N',
  Numpad9: 'NE',
  Numpad6: 'E',
  Numpad3: 'SE',
  Numpad2: 'S',
  Numpad1: 'SW',
  Numpad4: 'W',
  Numpad7: 'NW',
};
const PAGING: Lookup<number> = { PageUp: -0.9, PageDown: 0.9, Home: -100, End: 100 };

/** What a key types, or where that is in another script, the Latin letter that QWERTY has in its place. */
function letterOf({ code, key }: KeyboardEvent): string {
  const isOtherScript = /^(?:[^\p{sc=Latin} -~]+|Process)$/u.test(key) && code.startsWith('Key');
  return (isOtherScript ? code.slice(3) : key).toLowerCase();
}

/** A key goes by what it types. The top row is also its digits, which need Shift on a French or Czech keyboard. */
function namesOf(event: KeyboardEvent): string[] {
  const { key, code, ctrlKey, metaKey, shiftKey } = event;
  const name = key.length === 1 || key === 'Process' ? letterOf(event).toUpperCase() : key;
  if (ctrlKey || metaKey) return [`Control+${shiftKey ? 'Shift+' : ''}${name}`];
  return code.startsWith('Digit') ? [name, code.slice(5)] : [name];
}

/** What a key may mean, likeliest first. The router takes the first that has a use. */
export function commandsOf(event: KeyboardEvent): Command[] {
  const { key, code, repeat, shiftKey } = event;
  // Autofill sends key events that have no key.
  if (!key || event.altKey) return [];
  const shortcut: Command = { type: 'shortcut', keys: namesOf(event) };
  if (event.ctrlKey || event.metaKey) return [shortcut];
  if (key === 'Escape') return [{ type: 'back' }];
  if (key === 'Enter' || key === ' ') return [{ type: 'confirm' }];
  const way = NUMPAD[code];
  // With Num Lock on, Windows hides Shift, and the key types an arrow in place of its digit.
  const isShifted = shiftKey || (way !== undefined && event.getModifierState('NumLock') && key.length > 1);
  if (way && !isShifted) return [{ type: 'numpad', direction: way }];
  const direction = ARROWS[code] ?? way;
  // A shortcut comes before a position: Colemak has R where QWERTY has S, and a hop cannot be undone.
  if (isCardinal(direction))
    return [...(way ? [] : [shortcut]), { type: 'arrow', direction, isHeld: repeat, isShifted }];
  const by = PAGING[key];
  return by ? [{ type: 'scroll', by }] : way ? [] : [shortcut];
}

/** Whether an input method is using this key. Safari ends the composition first, and leaves only the code 229. */
export function isComposing({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === 229;
}

/** In a text box, a key that cannot move the caret any further would scroll the page instead. */
function belongsToText(box: HTMLInputElement | HTMLTextAreaElement, key: string): boolean {
  if (key === 'Escape' || key.startsWith('Page')) return false;
  if (!/^(Arrow.*|Home|End| )$/.test(key)) return true;
  if (box.readOnly) return false;
  if (key === ' ' || box.selectionStart !== box.selectionEnd) return true;
  const isBackwards = ['ArrowUp', 'ArrowLeft', 'Home'].includes(key);
  return box.selectionStart !== (isBackwards ? 0 : box.value.length);
}

/** Whether the browser has its own use for this key on the focused control. */
function belongsToControl(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element)) return false;
  if (target.matches('textarea, input[type=text]'))
    return isComposing(event) || belongsToText(target as HTMLInputElement, key);
  if (target.matches('input[type=radio], input[type=range]') && key.startsWith('Arrow')) return true;
  return target.matches('button, input, a') && (key === 'Enter' || (key === ' ' && !target.matches('a')));
}

/**
 * `send` says whether a command had a use, and is told whether the key is repeating.
 * A key that had one does nothing else, such as scroll a page that embeds the game.
 */
export function listenToKeyboard(send: (command: Command, isRepeat: boolean) => boolean): void {
  addEventListener('keydown', (event) => {
    // Held down, these would go on to press whatever takes the focus next.
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (event.repeat && isOnButton && ['Enter', ' '].includes(event.key)) event.preventDefault();
    if (event.defaultPrevented || belongsToControl(event)) return;
    if (commandsOf(event).some((command) => send(command, event.repeat))) event.preventDefault();
  });
}
