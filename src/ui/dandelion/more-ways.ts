import './more-ways.css';
import type { Players } from '../../logic/dandelion/match.ts';
import { MODES, SCORED_MODE_NAMES } from '../../logic/dandelion/modes.ts';
import { bestKnownScore } from '../../logic/dandelion/scoring/records.ts';
import type { App } from '../../play/app.ts';
import { chooseWay, chosenWay, isMatched, startChosenWay } from '../../play/dandelion/scoring/choices.ts';
import { FIGURES, MORE_WAYS } from '../../play/dandelion/scoring/wording.ts';
import { button } from '../widgets/button.ts';
import { choice } from '../widgets/choice.ts';
import { diagram } from '../widgets/diagram.ts';
import { closeDialogs, openDialog } from '../widgets/dialog.ts';
import { fill, h, picture } from '../widgets/dom.ts';
import { stat } from '../widgets/stat.ts';
import { named, opponentChoice, sideChoice } from './player-choices.ts';
import { SCORE_PICTURES } from './scores-help.ts';

function scoredWay(app: App): HTMLElement[] {
  const { computer, side } = chosenWay(app).players;
  const change = (changes: Partial<Players>): void =>
    chooseWay(app, { players: { ...chosenWay(app).players, ...changes } });
  return [
    diagram('bed', SCORE_PICTURES.scored, ...MORE_WAYS.scored),
    opponentChoice(computer, (computer) => change({ computer })),
    sideChoice(MORE_WAYS.startAs, side, (side) => change({ side })),
  ];
}

function soloWay(app: App): HTMLElement[] {
  const { records } = app.progress;
  const figures = h('div', { class: 'bests', 'aria-live': 'polite' });
  const showBests = (): void => {
    const { size } = chosenWay(app);
    const [own, helped] = [records.soloBests[size], records.soloHelped[size]];
    fill(
      figures,
      stat(FIGURES.yourBest, own ?? FIGURES.unplayed),
      helped > (own ?? 0) && stat(FIGURES.withHelp, helped),
      stat(FIGURES.bestKnown, bestKnownScore(size), size * size),
    );
  };
  const options = MODES.solo.sizes.map((value) => ({
    value,
    label: `${value}×${value}`,
    picture: isMatched(records, value) && picture('flower'),
  }));
  showBests();
  return [
    diagram('bed', SCORE_PICTURES.solo, ...MORE_WAYS.solo),
    choice(MORE_WAYS.size, options, chosenWay(app).size, (size) => {
      chooseWay(app, { size });
      showBests();
    }),
    figures,
  ];
}

/** Orlin's scored games, which are kept apart so that New game stays simple. Each choice is saved as it is made. */
export function openMoreWays(app: App): void {
  const ways = { scored: scoredWay(app), solo: soloWay(app) };
  const chosen = chosenWay(app).mode;
  const pages = SCORED_MODE_NAMES.map((mode) =>
    h('div', { class: `lesson-page ${mode}`, inert: mode !== chosen }, ...ways[mode]),
  );
  const games = choice(MORE_WAYS.game, named(SCORED_MODE_NAMES), chosen, (mode) => {
    chooseWay(app, { mode });
    for (const [index, page] of pages.entries()) page.inert = SCORED_MODE_NAMES[index] !== mode;
  });
  closeDialogs();
  openDialog({
    title: MORE_WAYS.title,
    className: 'more-ways',
    body: [games, h('div', { class: 'ways' }, ...pages)],
    actions: [button(MORE_WAYS.start, () => startChosenWay(app), { icon: 'play', look: 'primary' })],
    first: games.querySelector<HTMLElement>(':checked'),
  });
}
