import { withSettings } from '../logic/progress/index.ts';
import type { Store } from '../platform/store.ts';
import { button } from './button.ts';
import { h } from './dom.ts';
import { icon } from './icons.ts';

export interface TopBarHandlers {
  onMenu(): void;
  onHelp(): void;
  onShare(): void;
}

/** The two ends of the bar above a board, which a wide screen sets on either side of it. */
export function topBar(
  title: string,
  store: Store,
  { onMenu, onHelp, onShare }: TopBarHandlers,
): HTMLElement[] {
  return [
    h(
      'div',
      { class: 'nav' },
      button('Menu', onMenu, { icon: 'home', look: 'round', key: 'Escape' }),
      h('h1', { class: 'paper' }, title),
    ),
    h(
      'div',
      { class: 'tools' },
      button('How to play', onHelp, { icon: 'help', look: 'round' }),
      button('Share', onShare, { icon: 'share', look: 'round' }),
      muteButton(store),
    ),
  ];
}

export function muteButton(store: Store): HTMLElement {
  const element = button('Mute', () => setMuted(store, !store.progress.settings.muted), {
    look: 'round',
    key: 'M',
  });
  element.classList.add('mute');
  showMuted(element, store.progress.settings.muted);
  return element;
}

export function setMuted(store: Store, muted: boolean): void {
  store.update((progress) => withSettings(progress, { muted }));
}

export function showMuted(element: Element, isMuted: boolean): void {
  element.setAttribute('aria-pressed', String(isMuted));
  element.querySelector('svg')?.remove();
  element.prepend(icon(isMuted ? 'muted' : 'sound'));
}
