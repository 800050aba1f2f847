import type { App, Place } from '../../play/app.ts';
import type { Session } from '../../play/session.ts';
import { button } from './button.ts';
import { type Child, h } from './dom.ts';
import { type IconName, icon } from './icons.ts';
import { shareKeptGame } from './share-choice.ts';

/** The button that leaves a game, by where it leads. Any other place is a map. */
const HOMES: Partial<Record<Place, readonly [label: string, icon: IconName]>> = { menu: ['Menu', 'home'] };
const TO_EDITOR = ['Back to the editor', 'previous'] as const;

/** The two ends of the bar above a board, which a wide screen sets on either side of it. */
export function topBar(
  session: Session,
  onHelp: () => void,
  title?: string,
  besideSharing?: Child,
): HTMLElement[] {
  const { app, home } = session;
  const [label, homeIcon] = typeof home === 'string' ? (HOMES[home] ?? ['Map', 'map']) : TO_EDITOR;
  return [
    h(
      'div',
      { class: 'nav' },
      button(label, () => session.leave(), { icon: homeIcon, look: 'round', key: 'Escape' }),
      h('h1', { class: 'paper' }, title ?? session.summary.title),
    ),
    h(
      'div',
      { class: 'tools' },
      button('How to play', onHelp, { icon: 'help', look: 'round' }),
      button('Share', () => shareKeptGame(session.sharings, besideSharing), { icon: 'share', look: 'round' }),
      muteButton(app),
    ),
  ];
}

export function muteButton(app: App): HTMLElement {
  const element = button('Mute', () => toggleMuted(app), { look: 'round', key: 'M' });
  element.classList.add('mute');
  showMuted(element, app.progress.settings.muted);
  return element;
}

export function toggleMuted(app: App): void {
  app.changeSettings({ muted: !app.progress.settings.muted });
}

export function showMuted(element: Element | null, isMuted: boolean): void {
  if (!element || element.getAttribute('aria-pressed') === String(isMuted)) return;
  element.setAttribute('aria-pressed', String(isMuted));
  element.querySelector('svg')?.remove();
  element.prepend(icon(isMuted ? 'muted' : 'sound'));
}
