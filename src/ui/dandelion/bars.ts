import type { MatchSession } from '../../play/dandelion/match-session.ts';
import type { LessonTable } from '../../play/dandelion/school/lesson-table.ts';
import { openHowToPlay } from '../dandelion/how-to-play.ts';
import { button } from '../widgets/button.ts';
import { h } from '../widgets/dom.ts';
import { muteButton, topBar } from '../widgets/top-bar.ts';

export function matchBar(session: MatchSession): HTMLElement[] {
  return topBar(session, () => openHowToPlay('dandelion', session.match.setup.mode));
}

export function lessonBar({ app, lesson, chapter }: LessonTable): HTMLElement[] {
  const map = button('Map', () => app.goTo('school'), { icon: 'map', look: 'round', key: 'Escape' });
  const help = (): void => openHowToPlay('dandelion', chapter.id);
  return [
    h('div', { class: 'nav' }, map, h('h1', { class: 'paper lesson-title' }, lesson.title)),
    h(
      'div',
      { class: 'tools' },
      button('How to play', help, { icon: 'help', look: 'round' }),
      muteButton(app),
    ),
  ];
}
