import type { Analysis } from '../../../logic/pond/search/analysis.ts';
import { type Message, sentences } from '../../../play/message.ts';
import type { EditorSession } from '../../../play/pond/editor/editor-session.ts';
import { announce } from '../../widgets/announcer.ts';
import { fill, h } from '../../widgets/dom.ts';

/** The verdict on the pond, over its reasons or whatever the editor has just said. */
export class VerdictNote {
  private readonly headline = h('h2');
  private readonly detail = h('p');
  readonly element = h('div', { class: 'note paper' }, this.headline, this.detail);
  private analysis: Analysis | null = null;
  private said: Message | null = null;

  /** While the worker looks, the last verdict fades instead of going, or every press would make it flicker. */
  show({ results: verdict, analysis, note }: EditorSession): void {
    const { headline, reason, aside, isHappy } = verdict;
    const { text, tone = 'plain', spoken = text } = note;
    const { element } = this;
    element.setAttribute('aria-busy', String(!analysis));
    if (analysis || !this.headline.textContent) {
      fill(this.headline, headline);
      element.classList.toggle('happy', isHappy);
    }
    if (analysis || text) {
      fill(this.detail, text || reason, !text && aside && h('span', {}, ` ${aside}`));
      element.dataset.tone = tone;
    }
    if (note !== this.said && spoken) announce(spoken);
    else if (analysis && analysis !== this.analysis) announce(sentences(spoken, headline, reason, aside));
    this.analysis = analysis;
    this.said = note;
  }
}
