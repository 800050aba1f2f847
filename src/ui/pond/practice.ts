import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import type { Records } from '../../logic/progress/progress.ts';
import { SAYS } from '../../play/pond/wording.ts';
import { openDialog } from '../widgets/dialog.ts';
import { h, picture } from '../widgets/dom.ts';
import { moveFocusByArrows } from '../widgets/focus.ts';

export function openPractice({ highestLevel }: Records, onPick: (level: number) => void): void {
  const token = (level: number): HTMLElement => {
    const attributes = { type: 'button', class: 'token', 'aria-label': `Level ${level}` };
    const element = h('button', attributes, picture('pad'), h('b', {}, String(level)));
    element.addEventListener('click', () => onPick(level));
    return element;
  };
  const tokens = Array.from({ length: LEVEL_COUNT }, (_, index) => token(index + 1));
  const tray = h('div', { class: 'tokens' }, ...tokens);
  moveFocusByArrows(tray);
  openDialog({
    title: 'Practice',
    className: 'narrow',
    body: [h('p', {}, SAYS.aboutPractice), tray],
    first: tokens[highestLevel - 1],
  });
}
