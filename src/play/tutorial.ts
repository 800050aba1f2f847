import { TUTORIAL_DONE } from '../logic/progress/progress.ts';
import { say, sentences } from '../logic/say.ts';
import type { App } from './app.ts';
import type { Message } from './message.ts';

/** Prompts for the first time in a game or mode, one to a move. Its step is saved, so nothing cuts it short. */
export class Tutorial {
  private isShown = false;

  constructor(
    private readonly app: App,
    private readonly id: string,
    private readonly prompts: () => readonly string[],
    private readonly onSkip: () => void,
  ) {}

  private get step(): number {
    return this.app.progress.records.tutorials[this.id] ?? 0;
  }

  /** The message, or the prompt in its place while there is one. A warning is kept, before the prompt. */
  over(message: Message): Message {
    // Every move asks, and the prompts take time to word.
    const prompt = this.step !== TUTORIAL_DONE && this.prompts()[this.step];
    if (!prompt) return message;
    this.isShown = true;
    const isWarning = message.tone === 'warning';
    const { spoken = message.text } = message;
    return {
      text: sentences(isWarning && message.text, prompt),
      tone: isWarning ? 'warning' : 'lesson',
      action: { label: say('common.skip'), run: () => this.skip() },
      spoken: spoken && sentences(spoken, prompt),
    };
  }

  /** A prompt that has not been shown yet waits for its turn. */
  advance(): void {
    if (!this.isShown) return;
    this.isShown = false;
    this.reach(this.step + 1 < this.prompts().length ? this.step + 1 : TUTORIAL_DONE);
  }

  private skip(): void {
    this.reach(TUTORIAL_DONE);
    this.onSkip();
  }

  private reach(step: number): void {
    this.app.earn({ tutorials: { [this.id]: step } });
  }
}
