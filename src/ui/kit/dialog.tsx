import { type ComponentChildren, createContext, render } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { say } from '../../logic/say.ts';
import type { Question } from '../../play/message.ts';
import { keepMessagesOnTop, toast } from './announcer.ts';
import { Button, classes } from './controls.tsx';
import { Fault, TextBox } from './fields.tsx';
import { focus, focusHome, rescueFocus, topDialog } from './focus.ts';

type Close = () => void;

const Closing = createContext<Close>(() => undefined);
const open = new Map<HTMLDialogElement, { show(): void; close: Close }>();

/** Opens a modal `<Dialog>`, which is drawn again at every change to the app. Focus goes back by itself. */
export function openDialog(content: (close: Close) => ComponentChildren): Close {
  const dialog = document.createElement('dialog');
  const Content = () => <>{content(close)}</>;
  const show = (): void =>
    render(
      <Closing.Provider value={close}>
        <Content />
      </Closing.Provider>,
      dialog,
    );
  const close = (): void => {
    if (!open.delete(dialog)) return;
    dialog.close();
    keepMessagesOnTop();
    render(null, dialog);
    dialog.remove();
    rescueFocus();
  };
  // A drag that began inside, as in selecting text, is not a press on the backdrop.
  let isOnBackdrop = false;
  dialog.addEventListener('pointerdown', ({ target }) => {
    isOnBackdrop = target === dialog;
  });
  dialog.addEventListener('click', ({ target }) => isOnBackdrop && target === dialog && close());
  dialog.addEventListener('close', close);
  open.set(dialog, { show, close });
  document.body.append(dialog);
  show();
  dialog.showModal();
  keepMessagesOnTop();
  focusHome();
  return close;
}

/** For a dialog whose code must be fetched. It opens once however often it was asked for, and not if the player has left. */
export function openWhenFetched<Code>(code: Promise<Code>, show: (code: Code) => void): void {
  const scene = (): unknown => topDialog() ?? document.querySelector('.screen')?.classList[1];
  const askedIn = scene();
  code.then(
    (fetched) => scene() === askedIn && show(fetched),
    () => toast(say('core.notLoaded')),
  );
}

export function refreshDialogs(): void {
  for (const { show } of open.values()) show();
}

export function closeTopDialog(): void {
  const dialog = topDialog();
  if (dialog) open.has(dialog) ? open.get(dialog)?.close() : dialog.close();
}

/** The top one first, since focus cannot go back to a page that another dialog still covers. */
export function closeDialogs(): void {
  while (topDialog()) closeTopDialog();
}

interface DialogProps {
  readonly title: string;
  /** `narrow` suits a question or a short form. */
  readonly class?: string;
  /** The focus starts on whatever `isHome`, or else on the last of these, or else on the body. */
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A sheet of paper. */
export function Dialog({ title, actions, children, class: className }: DialogProps) {
  const name = (sheet: HTMLElement | null): void => {
    sheet?.parentElement?.setAttribute('aria-label', title);
    sheet?.parentElement?.setAttribute('class', classes(className));
  };
  return (
    <div class="sheet paper" ref={name}>
      <div class="dialog-head row">
        <h2>{title}</h2>
        <Button label={say('kit.close')} icon="close" look="round" onPress={useContext(Closing)} />
      </div>
      {/* biome-ignore lint/a11y: keys must be able to scroll it, and it is no form. */}
      <div class="dialog-body" tabindex={0} role="group" aria-label={title}>
        {children}
      </div>
      {actions && <div class="dialog-actions choices">{actions}</div>}
    </div>
  );
}

/** `more` goes under the question. */
export function ask({ title, text, no, yes, onYes }: Question, more?: ComponentChildren): void {
  const onPress = (): void => {
    close();
    onYes();
  };
  const actions = (
    <>
      <Button label={yes} onPress={onPress} />
      <Button label={no} isPrimary onPress={() => close()} />
    </>
  );
  const close = openDialog(() => (
    <Dialog title={title} class="narrow" actions={actions}>
      <p>{text}</p>
      {more}
    </Dialog>
  ));
}

/** A box of one line cannot hold a line break, so it shows this. */
const LINE_BREAK = '↵';

interface Prompt {
  readonly title: string;
  readonly text: string;
  readonly name: string;
  readonly placeholder: string;
  readonly action: string;
  /** Whether a whole message may be pasted. Its line breaks then reach `onAnswer`. */
  readonly takesMessages?: boolean;
  /** Returns what is wrong with the answer, or null once it has been used. */
  onAnswer(answer: string): string | null;
}

/** Asks for one line of text. A wrong answer stays in the box, to be put right. */
export function openPrompt(prompt: Prompt, earlier?: { answer: string; fault: string }): void {
  function Form() {
    const [answer, setAnswer] = useState(earlier?.answer ?? '');
    const [fault, setFault] = useState(earlier?.fault ?? null);
    const submit = (): void => {
      const problem = prompt.onAnswer(prompt.takesMessages ? answer.replaceAll(LINE_BREAK, '\n') : answer);
      setFault(problem);
      if (problem) focus('input');
    };
    const action = <Button label={prompt.action} icon="play" isPrimary onPress={submit} />;
    return (
      <Dialog title={prompt.title} class="narrow" actions={action}>
        <p>{prompt.text}</p>
        <TextBox
          name={prompt.name}
          placeholder={prompt.placeholder}
          value={answer}
          isHome
          isWrong={fault !== null}
          lineBreak={prompt.takesMessages ? LINE_BREAK : ''}
          onInput={setAnswer}
          onSubmit={submit}
        />
        <Fault text={fault} />
      </Dialog>
    );
  }
  openDialog(() => <Form />);
}
