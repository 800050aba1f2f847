import { say } from '../../logic/say.ts';
import type { Arcade } from '../../play/arcade.ts';
import { openPrompt } from '../kit/dialog.tsx';

export function askForCode(app: Arcade, earlier?: { answer: string; fault: string }): void {
  const prompt = {
    title: say('code.title'),
    text: say('code.invitation'),
    name: say('code.name'),
    placeholder: 'journey/2-3',
    takesMessages: true,
    action: say('code.open'),
    onAnswer: (answer: string) => app.openCode(answer),
  };
  openPrompt(prompt, earlier);
}

/** Opens a code that was pasted or linked to. A faulty one is shown in the box, to be put right. */
export function openCode(app: Arcade, answer: string): void {
  const fault = app.openCode(answer);
  if (fault && !app.screen) app.goTo('menu');
  if (fault) askForCode(app, { answer, fault });
}
