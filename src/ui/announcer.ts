import { h } from './dom.ts';

const TOAST_MS_PER_LETTER = 70;

/** Says what just happened in the page's one status element, for screen readers. */
export function announce(text: string): void {
  const status = document.querySelector('[role=status]');
  // The same words twice would not be read again.
  if (status) status.textContent = status.textContent === text ? `${text}\u00a0` : text;
}

/** A message that belongs to no scene. It goes by itself and never takes a click. */
export function toast(text: string): void {
  const message = h('p', { class: 'toast paper' }, text);
  document.querySelector('.toasts')?.append(message);
  setTimeout(() => message.remove(), 2000 + TOAST_MS_PER_LETTER * text.length);
}
