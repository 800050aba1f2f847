const TOAST_MS_PER_LETTER = 70;
const TOAST_TICK_MS = 250;

/** Says what just happened in the page's one status element, for screen readers. */
export function announce(text: string): void {
  const status = document.querySelector('[role=status]');
  // The same words twice would not be read again.
  if (status) status.textContent = status.textContent === text ? `${text}\u00a0` : text;
}

/** A modal dialog hides and silences everything outside it, so the page's messages move into the top one. */
export function keepMessagesOnTop(): void {
  const messages = document.getElementById('messages');
  const top = [...document.querySelectorAll('main, dialog[open]')].at(-1);
  if (messages && messages.parentElement !== top) top?.append(messages);
}

/** A message that belongs to no scene. It goes by itself and never takes a click. */
export function toast(text: string): void {
  const toasts = document.querySelector('.toasts');
  for (const earlier of [...(toasts?.children ?? [])]) if (earlier.textContent === text) earlier.remove();
  const message = Object.assign(document.createElement('p'), { className: 'toast paper', textContent: text });
  toasts?.append(message);
  let timeLeft = 2000 + TOAST_MS_PER_LETTER * text.length;
  const timer = setInterval(() => {
    // Trouble with the save is found at the start, when the page may be loading or in a background tab.
    if (!document.hidden && !document.getElementById('loading')) timeLeft -= TOAST_TICK_MS;
    if (timeLeft > 0) return;
    clearInterval(timer);
    message.remove();
  }, TOAST_TICK_MS);
}
