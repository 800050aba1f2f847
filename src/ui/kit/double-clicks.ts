import { topDialog } from './focus.ts';

const DOUBLE_TAP_MS = 350;
const DOUBLE_CLICK_MS = 500;
/** In CSS pixels. */
const DOUBLE_TAP_SLIP = 24;

/** The second half of a double click must not press whatever the first half brought under the pointer. */
export function guardDoubleClicks(): void {
  let first: { event: MouseEvent; control: Element | null; dialog?: Element } | null = null;
  let isFinger = false;

  const isSoonAfter = (event: MouseEvent): boolean =>
    first !== null &&
    event.timeStamp - first.event.timeStamp < (isFinger ? DOUBLE_TAP_MS : DOUBLE_CLICK_MS) &&
    Math.hypot(event.x - first.event.x, event.y - first.event.y) < DOUBLE_TAP_SLIP;
  const hasChanged = (): boolean =>
    first !== null && (first.control?.isConnected === false || first.dialog !== topDialog());
  // Not every touch screen counts its taps.
  const isEcho = (event: MouseEvent): boolean =>
    event.detail > 0 && (event.detail > 1 || (isFinger && isSoonAfter(event))) && hasChanged();
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  // The editor and the pencil draw on this, which no browser counts.
  addEventListener(
    'pointerdown',
    (event) => {
      isFinger = event.pointerType === 'touch';
      if (isSoonAfter(event) && hasChanged()) event.stopImmediatePropagation();
    },
    true,
  );
  // The press alone would take the focus, or select a word.
  addEventListener('mousedown', (event) => isEcho(event) && swallow(event), true);
  addEventListener(
    'click',
    (event) => {
      const control = (event.target as Element).closest('button, [role=gridcell]');
      if (isEcho(event)) swallow(event);
      else first = { event, control, dialog: topDialog() };
    },
    true,
  );
}
