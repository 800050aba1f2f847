import './dialogs.css';
import type { Rows } from '../../../logic/pond/drawing.ts';
import { gamesOf } from '../../../logic/progress/progress.ts';
import type { EditorSession } from '../../../play/pond/editor/editor-session.ts';
import { openDesign } from '../../../play/pond/editor/launch.ts';
import { describeDesign, EDITOR_SAYS } from '../../../play/pond/editor/wording.ts';
import { button } from '../../widgets/button.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { h } from '../../widgets/dom.ts';

interface ShelvedPond {
  readonly name: string;
  readonly rows: Rows;
  readonly isOpen?: boolean;
  onPress(): void;
}

/** Small pictures of ponds, to choose one from. */
export function shelfOf(ponds: readonly ShelvedPond[]): HTMLElement {
  const buttons = ponds.map(({ name, isOpen, onPress }) => {
    const attributes = { type: 'button', 'aria-current': isOpen && 'true' };
    const element = h('button', attributes, h('span', {}, name));
    element.addEventListener('click', onPress);
    return element;
  });
  return h('div', { class: 'shelf' }, ...buttons);
}

/** The player's ponds, to go from one to another or begin the next. */
export function openShelf({ app, game: open }: EditorSession): void {
  const ponds = gamesOf(app.progress.games, 'design').map((game) => ({
    name: describeDesign(game).title,
    rows: game.preview.rows,
    isOpen: game.id === open.id,
    onPress: () => app.open(game),
  }));
  openDialog({
    title: 'Your ponds',
    className: 'narrow',
    body: [shelfOf(ponds), h('p', {}, EDITOR_SAYS.shelf)],
    actions: [button('New pond', () => openDesign(app), { icon: 'plus', look: 'primary' })],
  });
}
