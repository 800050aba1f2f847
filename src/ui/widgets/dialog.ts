import type { Question } from '../../play/message.ts';
import { closeDialogs as closeAll } from '../kit/dialog.tsx';
import { keepMessagesOnTop } from './announcer.ts';
import { button } from './button.ts';
import { type Child, h } from './dom.ts';
import { focus } from './focus.ts';

export interface DialogParts {
  readonly title: string;
  readonly body: readonly Child[];
  readonly actions?: readonly Child[];
  /** By default the last action, or else the body. */
  readonly first?: HTMLElement | null;
  readonly className?: string;
  onClose?(): void;
}

/** Opens a modal sheet of paper, and returns a function that closes it. Focus goes back by itself. */
export function openDialog({
  title,
  body,
  actions = [],
  first,
  className,
  onClose,
}: DialogParts): () => void {
  const close = (): void => dismiss(dialog);
  const page = h('div', { class: 'dialog-body', tabindex: 0, role: 'group', 'aria-label': title }, ...body);
  const footer = h('div', { class: 'dialog-actions' }, ...actions);
  const dialog = h(
    'dialog',
    { class: className, 'aria-label': title },
    h(
      'div',
      { class: 'sheet paper' },
      h(
        'div',
        { class: 'dialog-head' },
        h('h2', {}, title),
        button('Close', close, { icon: 'close', look: 'round' }),
      ),
      page,
      actions.length > 0 && footer,
    ),
  );
  dialog.addEventListener('close', () => {
    close();
    onClose?.();
  });
  // A drag that began inside, as in selecting text, is not a press on the backdrop.
  let isOnBackdrop = false;
  dialog.addEventListener('pointerdown', ({ target }) => {
    isOnBackdrop = target === dialog;
  });
  dialog.addEventListener('click', () => isOnBackdrop && close());
  document.body.append(dialog);
  dialog.showModal();
  keepMessagesOnTop();
  focus(first ?? footer.querySelector<HTMLElement>('button:last-child') ?? page);
  return close;
}

/** The top one comes last. */
export function openDialogs(): HTMLDialogElement[] {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')];
}

/** The top one first, since focus cannot go back to a page that another dialog still covers. */
export function closeDialogs(): void {
  closeAll();
  for (const dialog of [...document.querySelectorAll('dialog')].reverse()) dismiss(dialog);
}

function dismiss(dialog: HTMLDialogElement): void {
  dialog.close();
  keepMessagesOnTop();
  dialog.remove();
}

export function ask({ title, text, no, yes, onYes }: Question): void {
  const answer = (then?: () => void) => (): void => {
    close();
    then?.();
  };
  const actions = [button(yes, answer(onYes)), button(no, answer(), { look: 'primary' })];
  const close = openDialog({ title, body: [h('p', {}, text)], actions, className: 'narrow' });
}
