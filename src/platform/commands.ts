import type { Cardinal, Direction } from '../logic/grid.ts';

/** What a board is told. */
export type BoardCommand =
  | {
      readonly type: 'arrow';
      readonly direction: Cardinal;
      /** It is repeating. */
      readonly isHeld: boolean;
      /** It should only move the cursor. */
      readonly isShifted: boolean;
    }
  /** Go this way at once. */
  | { readonly type: 'numpad'; readonly direction: Direction }
  /** A stick points this way. It comes after the stick's `arrow`, for a board with eight ways to choose from. */
  | { readonly type: 'aim'; readonly direction: Direction }
  | { readonly type: 'confirm' };

/** What every device makes. */
export type Command =
  | BoardCommand
  | { readonly type: 'back' }
  /** Between the board and the buttons around it. */
  | { readonly type: 'controls' }
  /** To the next control, as Tab goes, or the one before. */
  | { readonly type: 'step'; readonly by: 1 | -1 }
  /** In heights of the thing scrolled. */
  | { readonly type: 'scroll'; readonly by: number }
  /** The first of these keys that has a use on this screen. */
  | { readonly type: 'shortcut'; readonly keys: readonly string[] };

export type Device = 'touch' | 'mouse' | 'keys' | 'pad';

/** A pad's button presses the first control on show that has one of its keys. */
const PAD_BUTTONS: Readonly<Partial<Record<string, string>>> = {
  H: 'PadX',
  U: 'PadY',
  R: 'PadY',
  Pause: 'PadStart',
};

export function padButtonFor(shortcut = ''): string | undefined {
  return shortcut
    .split(' ')
    .map((key) => PAD_BUTTONS[key])
    .find(Boolean);
}

let device: Device | undefined;

/** Before any input, it is a guess. */
export function lastDevice(): Device {
  device ??= matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';
  return device;
}

/** True if this is a change. */
export function noteDevice(used: Device): boolean {
  const was = lastDevice();
  device = used;
  return was !== used;
}
