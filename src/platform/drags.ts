/** One press of a pointer, until it lifts. */
export interface Drag {
  readonly press: PointerEvent;
  /** Where it has got to. */
  at: PointerEvent;
  /** It has been too far from where it began to be a tap. */
  hasMoved: boolean;
  /** Whoever makes a gesture of it sets this, and it then makes no click. */
  isTaken: boolean;
}

export interface DragListener {
  /** False leaves this drag to others. */
  onStart(drag: Drag): boolean;
  onMove(drag: Drag): void;
  /** It is not meant if a right click, Escape, a second finger or the browser ended it. */
  onEnd(drag: Drag, isMeant: boolean): void;
}

/** In CSS pixels. */
export const SHORTEST_SWIPE = 24;
/** A finger this near the window's edge may only be holding the phone. */
const GRIP = 32;

const listeners = new Set<DragListener>();
const fingers = new Set<number>();
const resting = new Set<number>();
let drag: Drag | null = null;
let followers: DragListener[] = [];
let isClickSpoilt = false;
let isMenuSpoilt = false;

export function listenToDrags(listener: DragListener, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener('abort', () => listeners.delete(listener));
}

/** True if there was a drag to cancel. */
export function cancelDrag(): boolean {
  const isUnderWay = drag !== null && (drag.hasMoved || drag.press.pointerType === 'mouse');
  if (isUnderWay) end(false);
  return isUnderWay;
}

function end(isMeant: boolean): void {
  const ended = drag;
  drag = null;
  if (!ended) return;
  for (const each of followers) if (listeners.has(each)) each.onEnd(ended, isMeant);
  isClickSpoilt = ended.isTaken || !isMeant;
}

function isOnEdge({ clientX, clientY }: PointerEvent): boolean {
  return Math.min(clientX, clientY, innerWidth - clientX, innerHeight - clientY) < GRIP;
}

function onDown(press: PointerEvent): void {
  if (press.isPrimary) for (const set of [fingers, resting]) set.clear();
  fingers.add(press.pointerId);
  if (drag && !press.isPrimary) {
    if (isOnEdge(drag.press) && !drag.hasMoved) resting.add(drag.press.pointerId);
    else if (isOnEdge(press)) return void resting.add(press.pointerId);
  }
  end(false);
  // Two fingers that are not resting make a pinch.
  if (fingers.size - resting.size > 1) return;
  isClickSpoilt = isMenuSpoilt = false;
  if (press.button !== 0) return;
  const begun = { press, at: press, hasMoved: false, isTaken: false };
  drag = begun;
  followers = [...listeners].filter((each) => each.onStart(begun));
}

function onMove(event: PointerEvent): void {
  if (event.pointerId !== drag?.press.pointerId) return;
  // Either another button has joined in, or this one was let go outside an embedding frame.
  if (event.type === 'pointermove' && event.pointerType === 'mouse' && event.buttons !== 1) {
    isMenuSpoilt = true;
    return void end(false);
  }
  drag.at = event;
  drag.hasMoved ||= Math.hypot(event.x - drag.press.x, event.y - drag.press.y) >= SHORTEST_SWIPE;
  for (const each of followers) if (drag && listeners.has(each)) each.onMove(drag);
}

function onLift(event: PointerEvent): void {
  const lifted = event.pointerId === drag?.press.pointerId ? drag : null;
  for (const set of [fingers, resting]) set.delete(event.pointerId);
  if (!lifted) return;
  const isMeant = event.type === 'pointerup';
  if (isMeant) onMove(event);
  end(isMeant);
  if (resting.size === 0 || lifted.hasMoved) return;
  // A browser makes no tap of one finger among several.
  const { target, clientX, clientY } = lifted.press;
  (target as Element).closest<HTMLElement>('input, textarea')?.focus();
  target?.dispatchEvent(
    new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
  isClickSpoilt = true;
}

/** Picks out the one pointer that is playing. Swipes, holds and strokes all follow it. */
export function watchPointers(): void {
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true, passive: false });

  on('pointerdown', onDown);
  on('pointermove', onMove);
  on('pointerup', onLift);
  on('pointercancel', onLift);
  on('resize', () => drag?.hasMoved && end(false));
  on('touchmove', (event) => {
    // Left to itself, Chrome pinches against a resting thumb, or flings and takes the next tap as its stop.
    if (drag && (drag.isTaken || resting.size > 0) && event.cancelable) event.preventDefault();
  });
  on('contextmenu', (event) => {
    const isOnScreen = (drag?.press.target as Element | undefined)?.closest('.screen');
    if (isMenuSpoilt || (isOnScreen && drag?.press.pointerType === 'touch')) event.preventDefault();
  });
  on('click', (event) => {
    // A click from a key or a screen reader has no pointer behind it, and a `detail` of 0.
    if (!isClickSpoilt || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}
