import './new-game.css';
import { MODES, type Mode } from '../../logic/dandelion/modes.ts';
import { favouredSide } from '../../logic/dandelion/opponent/favoured.ts';
import { SCHOOL } from '../../logic/dandelion/school/index.ts';
import { MODE_RULES } from '../../logic/dandelion/wording.ts';
import type { Settings } from '../../logic/progress/progress.ts';
import type { App } from '../../play/app.ts';
import { aimFor } from '../../play/dandelion/aim.ts';
import { startMatch } from '../../play/dandelion/launch.ts';
import { MORE_WAYS } from '../../play/dandelion/scoring/wording.ts';
import { GOAL_LABELS, goalOf } from '../../play/dandelion/wording.ts';
import { sideEmblem } from '../names.ts';
import { button } from '../widgets/button.ts';
import { choice, type Option } from '../widgets/choice.ts';
import { openDialog } from '../widgets/dialog.ts';
import { fill, h } from '../widgets/dom.ts';
import { goalLine, goalPicture } from './goal-picture.ts';
import { openMoreWays } from './more-ways.ts';
import { opponentChoice, sideChoice } from './player-choices.ts';

/** In the School's order, each with its goal, so that they are not taken for a ladder. */
function modeOptions(): Option<Mode>[] {
  return SCHOOL.map(({ id, title }) => {
    const [goal] = MODES[id].goals;
    const picture = h(
      'span',
      { 'aria-hidden': 'true' },
      goalPicture(goal),
      h('small', {}, GOAL_LABELS[goal]),
    );
    return { value: id, label: title, picture };
  });
}

/** Each choice is saved as it is made, and becomes what the menu's card starts. */
export function openNewGame(app: App): void {
  const settings = (): Settings => app.progress.settings;
  const boardChoices = h('div', { class: 'pair' });
  const summary = h('div', { class: 'summary', 'aria-live': 'polite' });
  const sides = sideChoice('Play as', settings().players.side, (side) =>
    change({ players: { ...settings().players, side } }),
  );

  function change(changes: Partial<Settings>): void {
    app.changeSettings(changes);
    const { setup, players } = settings();
    const { side } = players;
    const aim = aimFor(setup, side, goalOf(side));
    const favour = favouredSide(setup);
    fill(
      summary,
      goalLine({ ...aim, text: `${aim.text} ${MODE_RULES[setup.mode]}` }),
      h('p', { class: 'favour' }, sideEmblem(favour.side), favour.note),
    );
  }

  function offerBoards(): void {
    const { mode, size, goal } = settings().setup;
    const sizes = MODES[mode].sizes.map((value) => ({ value, label: `${value}×${value}` }));
    const goals = MODES[mode].goals.map((value) => ({ value, label: GOAL_LABELS[value] }));
    fill(
      boardChoices,
      sizes.length > 1 &&
        choice('Size', sizes, size, (size) => change({ setup: { ...settings().setup, size } })),
      goals.length > 1 &&
        choice('Goal', goals, goal, (goal) => change({ setup: { ...settings().setup, goal } })),
    );
  }

  const modes = choice('Mode', modeOptions(), settings().setup.mode, (mode: Mode) => {
    change({ setup: { mode, size: MODES[mode].sizes[0], goal: MODES[mode].goals[0] } });
    offerBoards();
  });
  const opponents = opponentChoice(settings().players.computer, (computer) =>
    change({ players: { ...settings().players, computer } }),
  );
  modes.classList.add('modes');
  offerBoards();
  change({});
  openDialog({
    title: 'New game',
    className: 'setup',
    body: [modes, h('div', { class: 'board-terms' }, boardChoices, summary), opponents, sides],
    actions: [
      button(MORE_WAYS.title, () => openMoreWays(app)),
      button('Start', () => startMatch(app), { icon: 'play', look: 'primary' }),
    ],
    first: modes.querySelector<HTMLElement>(':checked'),
  });
}
