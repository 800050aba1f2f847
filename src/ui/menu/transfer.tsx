import { useRef, useState } from 'preact/hooks';
import { exportProgress, importProgress, LARGEST_IMPORT } from '../../logic/progress/index.ts';
import { say, sentences } from '../../logic/say.ts';
import { download } from '../../platform/share.ts';
import type { Arcade } from '../../play/arcade.ts';
import { toast } from '../kit/announcer.ts';
import { Button } from '../kit/controls.tsx';
import { ask, closeDialogs, Dialog, openDialog } from '../kit/dialog.tsx';
import { Fault, TextArea } from '../kit/fields.tsx';

/** Shows text that is selected and ready to copy, and can be saved as a file. */
function offer(title: string, text: string, advice: string, fileName: string): void {
  const save = (
    <Button label={say('export.save')} isPrimary onPress={() => download(fileName, text, 'text/plain')} />
  );
  openDialog(() => (
    <Dialog title={title} class="narrow" actions={save}>
      <TextArea name={say('export.name')} value={text} isHome />
      <p>{advice}</p>
    </Dialog>
  ));
}

export function openExport(app: Arcade): void {
  offer(
    say('export.title'),
    exportProgress(app.progress),
    say('export.advice'),
    'drift-and-hop-progress.txt',
  );
}

export function openSetAside(text: string): void {
  offer(say('save.aside'), text, say('save.asideAdvice'), 'drift-and-hop-kept-aside.txt');
}

export function openImport(app: Arcade): void {
  openDialog(() => {
    const [text, setText] = useState('');
    const [fault, setFault] = useState<string | null>(null);
    const picker = useRef<HTMLInputElement>(null);
    const refuse = (reason: string): void => setFault(sentences(reason, say('import.unchanged')));
    const onEnd = (isDone: boolean): void => {
      if (!isDone) return void refuse(say(app.trouble === 'newer' ? 'save.newer' : 'import.noRoom'));
      closeDialogs();
      toast(say('import.done'));
    };
    const take = (given: string): void => {
      const result = importProgress(given);
      if (!result.ok) return void refuse(result.reason);
      setFault(null);
      ask({
        title: say('import.question'),
        text: say('import.effect'),
        no: say('import.no'),
        yes: say('import.yes'),
        onYes: () => app.import(result.progress, onEnd),
      });
    };
    const read = (input: HTMLInputElement): void => {
      const [file] = input.files ?? [];
      const reader = new FileReader();
      reader.onload = () => take(String(reader.result));
      reader.onerror = () => refuse(say('import.unreadable'));
      if (file?.size > LARGEST_IMPORT) refuse(say('import.tooLarge'));
      else if (file) reader.readAsText(file);
      input.value = '';
    };
    const actions = (
      <>
        <Button label={say('import.chooseFile')} onPress={() => picker.current?.click()} />
        <Button label={say('import.button')} isPrimary onPress={() => take(text)} />
      </>
    );
    return (
      <Dialog title={say('import.title')} class="narrow" actions={actions}>
        <TextArea name={say('import.name')} value={text} isHome onInput={setText} />
        <Fault text={fault} />
        <input
          type="file"
          accept=".txt,.json,text/plain,application/json"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => read(currentTarget)}
        />
      </Dialog>
    );
  });
}

/** For shared machines. The answer that loses nothing has the focus. */
export function askToErase(app: Arcade): void {
  const onEnd = (isDone: boolean): void => {
    closeDialogs();
    toast(say(isDone ? 'erase.done' : 'erase.failed'));
  };
  ask(
    {
      title: say('erase.question'),
      text: say('erase.warning'),
      no: say('games.keep'),
      yes: say('erase.yes'),
      onYes: () => app.erase(onEnd),
    },
    <Button label={say('erase.exportFirst')} icon="share" onPress={() => openExport(app)} />,
  );
}
