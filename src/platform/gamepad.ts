import { CARDINALS, type Cardinal, DIRECTIONS, type Direction, nearestDirection } from '../logic/grid.ts';
import type { Command } from './commands.ts';

/** Frames may be slow or stopped, so a timer looks. */
const POLL_MS = 16;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;
/** The stick is pushed beyond the first of these, and let go within the second, so that a tremble makes no move. */
const PUSHED = 0.6;
const LET_GO = 0.35;

/** By their places in the standard mapping: A, B, X, Y, the shoulders and Start. The first that has a use counts. */
const BUTTONS: Readonly<Partial<Record<number, readonly Command[]>>> = {
  0: [{ type: 'confirm' }],
  1: [{ type: 'back' }],
  2: [{ type: 'shortcut', keys: ['PadX'] }],
  3: [{ type: 'shortcut', keys: ['PadY'] }],
  4: [{ type: 'step', by: -1 }],
  5: [{ type: 'step', by: 1 }],
  9: [{ type: 'shortcut', keys: ['PadStart'] }, { type: 'controls' }],
};
const D_PAD: Readonly<Partial<Record<number, Cardinal>>> = { 12: 'N', 13: 'S', 14: 'W', 15: 'E' };

/** Turns one pad's states into commands. */
export class PadReader {
  private pressed: readonly boolean[] = [];
  private aim: Direction | null = null;
  private held: { readonly by: number | 'stick'; direction: Cardinal; repeatsAt: number } | null = null;

  constructor(private readonly send: (command: Command) => boolean) {}

  read({ buttons, axes: [x = 0, y = 0] }: Pick<Gamepad, 'buttons' | 'axes'>, now: number): void {
    const was = this.pressed;
    this.pressed = buttons.map(({ pressed }) => pressed);
    for (const [index, isPressed] of this.pressed.entries()) {
      const direction = D_PAD[index];
      if (!isPressed || was[index]) continue;
      // A thumb that rolls on to a second arm of the D-pad means only the first.
      if (!direction) BUTTONS[index]?.some(this.send);
      else if (!this.isHolding) this.hold(index, direction, now);
    }

    const push = Math.hypot(x, y);
    const aimWas = this.aim;
    if (push < LET_GO) this.aim = null;
    // A stick that is springing back no longer says where it was pointed.
    if (push > PUSHED) this.aim = nearestDirection({ x, y }, DIRECTIONS);
    if (this.aim && !aimWas) this.hold('stick', nearestDirection({ x, y }, CARDINALS), now);
    if (this.held?.by === 'stick' && push > PUSHED)
      this.held.direction = nearestDirection({ x, y }, CARDINALS);

    if (!this.isHolding) this.held = null;
    const isRepeat = this.held !== null && now >= this.held.repeatsAt;
    if (this.held && isRepeat) {
      this.held.repeatsAt = now + REPEAT_MS;
      this.send({ type: 'arrow', direction: this.held.direction, isHeld: true, isShifted: false });
    }
    if (this.aim && (isRepeat || this.aim !== aimWas)) this.send({ type: 'aim', direction: this.aim });
  }

  private get isHolding(): boolean {
    return this.held !== null && (this.held.by === 'stick' ? this.aim !== null : this.pressed[this.held.by]);
  }

  private hold(by: number | 'stick', direction: Cardinal, now: number): void {
    this.held = { by, direction, repeatsAt: now + FIRST_REPEAT_MS };
    this.send({ type: 'arrow', direction, isHeld: false, isShifted: false });
  }
}

/** Polls only while a pad is connected. A `padinput` event comes before each command, as `keydown` does for a key. */
export function listenToPads(send: (command: Command) => boolean): void {
  const readers = new Map<number, PadReader>();
  let timer = 0;
  const poll = (): void => {
    if (document.hidden) return;
    for (const pad of navigator.getGamepads()) if (pad) readers.get(pad.index)?.read(pad, performance.now());
  };
  const onCommand = (command: Command): boolean => {
    dispatchEvent(new Event('padinput'));
    return send(command);
  };
  const onChange = ({ type, gamepad }: GamepadEvent): void => {
    // Without the standard mapping a button may be anything, and a wheel's pedal rests at full tilt.
    if (type === 'gamepadconnected' && gamepad.mapping === 'standard')
      readers.set(gamepad.index, new PadReader(onCommand));
    else readers.delete(gamepad.index);
    clearInterval(timer);
    if (readers.size > 0) timer = window.setInterval(poll, POLL_MS);
  };
  addEventListener('gamepadconnected', onChange);
  addEventListener('gamepaddisconnected', onChange);
}
