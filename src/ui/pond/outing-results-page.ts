import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { clearedLine, namesOf } from '../../play/pond/journey/wording.ts';
import type { OutingSession } from '../../play/pond/outing-session.ts';
import { pondFate } from '../../play/pond/wording.ts';
import { openHowToPlay } from '../dandelion/how-to-play.ts';
import { h } from '../widgets/dom.ts';
import { emblem } from '../widgets/emblem.ts';
import { ResultsPage } from '../widgets/results-page.ts';
import { topBar } from '../widgets/top-bar.ts';
import { borrowButton } from './editor/borrow-button.ts';

/** The HTML of a finished outing: a frame for each of its ponds, beside the verdict. */
export class OutingResultsPage {
  readonly results: ResultsPage;
  /** By level. The canvas draws each pond under its frame. */
  readonly frames = new Map<number, HTMLElement>();

  constructor(session: OutingSession) {
    const { outing, history } = session.state;
    const isRun = outing.kind === 'run';
    const names = namesOf(outing);
    const levels = isRun ? Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1) : [outing.level];
    for (const level of levels) {
      const cleared = history.find((past) => past.level === level);
      const number = isRun && h('b', { class: cleared && 'cleared', 'aria-hidden': 'true' }, String(level));
      this.frames.set(
        level,
        h(
          'li',
          {},
          number,
          h('span', { class: 'unseen' }, names ? clearedLine(names.name) : pondFate(level, cleared?.retries)),
        ),
      );
    }
    this.results = new ResultsPage(
      session,
      topBar(session, () => openHowToPlay('pond'), names?.kind, borrowButton(session)),
      h('ol', { class: isRun ? 'ponds' : 'ponds single', 'aria-label': 'Ponds' }, ...this.frames.values()),
      emblem('pad', 'frog', session.game.preview.isWon ? 'frogPupils' : 'frogLids'),
      borrowButton(session),
    );
  }
}
