import { type Cardinal, STEPS } from '../../logic/grid.ts';
import { lastDevice } from '../../platform/commands.ts';
import { centreOf, isPanning } from '../../platform/screen.ts';

/** Room for a focus ring, in CSS pixels. */
const RING = 6;
export const CONTROLS = 'button, a[href], input, textarea, [role=gridcell]';
/** Where the focus belongs when it has nowhere else to be, best first. */
const HOMES = [
  '[data-home]',
  '[role=gridcell][tabindex="0"]',
  '.dialog-actions button:last-child',
  '.dialog-body',
  'button.primary',
  'button',
];

export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}

/** What can be seen of the top dialog or, with none, of the page. */
export function inReach(selector: string): HTMLElement[] {
  const all = (topDialog() ?? document).querySelectorAll<HTMLElement>(selector);
  return [...all].filter((element) => element.getClientRects().length > 0);
}

/** Whether the player steers a cursor, by keys or a pad, and does not point. */
export function isUsingKeys(): boolean {
  return ['keys', 'pad'].includes(lastDevice());
}

/** Takes an element or a selector. Focus must never scroll a page that embeds the game, so the game scrolls its own. */
export function focus(target: HTMLElement | string | null | undefined): void {
  const element = typeof target === 'string' ? inReach(target)[0] : target;
  element?.focus({ preventScroll: true });
  if (!element || !isUsingKeys()) return;
  for (const part of [element.parentElement?.closest('.dialog-body'), element.closest('.sheet')]) {
    if (!part) continue;
    const [view, { top, bottom }] = [part.getBoundingClientRect(), element.getBoundingClientRect()];
    part.scrollBy(0, Math.min(top - view.top - RING, Math.max(0, bottom - view.bottom + RING)));
  }
  if (!isPanning() || element.closest('dialog')) return;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  scrollBy(
    Math.min(left, Math.max(0, right - clientWidth)),
    Math.min(top, Math.max(0, bottom - clientHeight)),
  );
}

export function focusHome(): void {
  focus(HOMES.find((selector) => inReach(selector).length > 0));
}

/** For a new screen. Its buttons work before it is drawn, so the player may have been quicker. */
export function placeFocus(): void {
  if (!topDialog() && !document.activeElement?.closest('.screen')) focusHome();
}

let lastFocused: Element | null = null;

/** The one rescue: when whatever had the focus has left the page, the focus goes home. */
export function rescueFocus(): void {
  if (lastFocused?.isConnected !== false || document.activeElement !== document.body) return;
  lastFocused = null;
  focusHome();
}

/** A new screen places the focus itself, once it is laid out. A rescue would force all its layout at once. */
export function forgetFocus(): void {
  if (!topDialog()) lastFocused = null;
}

export function watchFocus(): void {
  addEventListener('focusin', ({ target }) => {
    lastFocused = target as Element;
  });
  // A component with state of its own changes the page without any scene knowing.
  new MutationObserver(rescueFocus).observe(document.body, { childList: true, subtree: true });
}

/** A board, or a row of radio buttons, is entered at its chosen member. */
function stops(selector: string, isInside: (control: Element) => boolean): HTMLElement[] {
  return inReach(selector).filter(
    (control) => isInside(control) || !control.matches('[tabindex="-1"], [type=radio]:not(:checked)'),
  );
}

/** Moves the focus to the nearest control in a direction. False if there is none. */
export function moveFocus(direction: Cardinal): boolean {
  const current = document.activeElement ?? document.body;
  const group = current.closest('[role=grid], [role=radiogroup]');
  const [from, step] = [centreOf(current.getBoundingClientRect()), STEPS[direction]];
  const offers = stops(CONTROLS, (control) => Boolean(group?.contains(control))).map((control) => {
    const { x, y } = centreOf(control.getBoundingClientRect());
    const ahead = (x - from.x) * step.x + (y - from.y) * step.y;
    const aside = Math.abs((x - from.x) * step.y + (y - from.y) * step.x);
    return { control, ahead, cost: ahead + 2 * aside };
  });
  const [best] = offers.filter(({ ahead }) => ahead > 8).sort((a, b) => a.cost - b.cost);
  focus(best?.control);
  return best !== undefined;
}

/** As Tab does, but round and round within the game. */
export function stepFocus(by: 1 | -1): void {
  const controls = stops(`${CONTROLS}, .dialog-body`, (control) => control === document.activeElement);
  const at = controls.indexOf(document.activeElement as HTMLElement);
  focus(controls.at(at < 0 ? Math.min(by, 0) : (at + by) % controls.length));
}
