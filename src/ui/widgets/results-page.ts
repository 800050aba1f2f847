import type { Action, NextStep } from '../../play/message.ts';
import type { Session } from '../../play/session.ts';
import { announce } from './announcer.ts';
import { button } from './button.ts';
import { type Child, fill, h, setAvailable } from './dom.ts';
import { focus } from './focus.ts';
import type { IconName } from './icons.ts';
import { shareText } from './sharing.ts';
import { stat } from './stat.ts';

const ICONS: Readonly<Record<NextStep['purpose'], IconName>> = {
  onward: 'play',
  again: 'restart',
  back: 'undo',
  swap: 'swap',
  review: 'look',
  home: 'home',
};

/** The HTML of the results: a picture of how things ended, and a panel beside it. */
export class ResultsPage {
  readonly element: HTMLElement;
  private readonly panel = h('div', { class: 'panel paper' });
  private choices: HTMLElement[] | null = null;

  constructor(
    private readonly session: Session,
    bar: readonly HTMLElement[],
    exhibit: HTMLElement,
    private readonly emblem: HTMLElement,
    /** Offered after the verdict's own steps. */
    private readonly other?: Child,
  ) {
    const slot = h('div', { class: 'board-slot slot' }, exhibit);
    this.element = h('div', { class: `screen results ${session.data.kind}` }, ...bar, slot, this.panel);
  }

  showVerdict(): void {
    this.choices ??= this.fillPanel();
    for (const choice of this.choices) setAvailable(choice, !this.session.isSettling);
  }

  focus(): void {
    focus(this.panel.querySelector<HTMLElement>('.primary'));
  }

  private fillPanel(): HTMLElement[] {
    const { session } = this;
    const { headline, reason, aside, figures, boast, steps } = session.results;
    const actions: (Action & { icon: IconName })[] = steps.map((step) => ({
      ...step,
      icon: step.purpose === 'home' && session.home !== 'menu' ? 'map' : ICONS[step.purpose],
    }));
    if (boast) {
      const [{ game }] = session.sharings;
      actions.unshift({
        label: 'Share result',
        icon: 'share',
        run: () => shareText(boast, 'result', game),
      });
    }
    const choices = actions.map((action, index) =>
      button(action.label, () => session.choose(action), {
        icon: action.icon,
        look: index === 0 ? 'primary' : 'plain',
      }),
    );
    fill(
      this.panel,
      h('div', { class: 'verdict' }, this.emblem, h('h2', {}, headline)),
      h('p', { class: 'reason' }, reason),
      figures.length > 0 &&
        h('div', { class: 'figures' }, ...figures.map(({ name, value, outOf }) => stat(name, value, outOf))),
      aside && h('p', { class: 'aside' }, aside),
      h('div', { class: 'choices' }, ...choices, this.other),
    );
    focus(choices[0]);
    announce(`${headline} ${reason}`);
    return choices;
  }
}
