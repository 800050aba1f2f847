import './opponents.css';
import { LEVELS, MODES, type Mode, SIDES, type Side } from '../../logic/dandelion/modes.ts';
import { aimOf } from '../../logic/dandelion/narration.ts';
import { SCHOOL } from '../../logic/dandelion/school/index.ts';
import { capitalised } from '../../logic/words.ts';
import type { App } from '../../play/app.ts';
import { boardAgainst, challenge, type Opponent, standingAgainst } from '../../play/dandelion/opponents.ts';
import { OPPONENTS, opponentLabel, playingAs } from '../../play/dandelion/wording.ts';
import { sideEmblem } from '../names.ts';
import { toast } from '../widgets/announcer.ts';
import { openDialog } from '../widgets/dialog.ts';
import { h, picture, setAvailable } from '../widgets/dom.ts';
import { moveFocusByArrows } from '../widgets/focus.ts';
import { goalPicture } from './goal-picture.ts';

/** Every level of the computer, by mode and side. Those beaten are in flower, and a press starts a game. */
export function openOpponents(app: App): void {
  const grid = h('div', { class: 'ladders' }, ...SCHOOL.map(({ id }) => ladder(app, id)));
  moveFocusByArrows(grid);
  openDialog({
    title: OPPONENTS.title,
    className: 'opponents',
    body: [h('p', {}, OPPONENTS.about), grid],
    first: grid.querySelector('button'),
  });
}

function ladder(app: App, mode: Mode): HTMLElement {
  const [goal] = MODES[mode].goals;
  const row = (side: Side): HTMLElement =>
    h(
      'div',
      { class: 'rungs', role: 'group', 'aria-label': playingAs(mode, side) },
      h('span', { class: 'side' }, sideEmblem(side), capitalised(side)),
      ...LEVELS.map((computer) => rung(app, { mode, side, computer })),
    );
  return h(
    'section',
    {},
    h(
      'h3',
      {},
      goalPicture(goal),
      capitalised(mode),
      ' ',
      h('small', {}, aimOf({ mode, goal }, 'dandelion')),
    ),
    ...SIDES.map(row),
  );
}

function rung(app: App, opponent: Opponent): HTMLElement {
  const { side, computer } = opponent;
  const board = boardAgainst(opponent);
  const state = board ? standingAgainst(app.progress.records, opponent) : 'unbeatable';
  const art = { open: 'sprout', solved: 'flower', unaided: 'flower', unbeatable: 'crown' }[state];
  const element = h(
    'button',
    { type: 'button', class: 'rung', 'data-state': state, 'aria-label': opponentLabel(computer, state) },
    picture(art),
    state === 'unaided' && picture('star', 'star'),
    capitalised(computer),
  );
  setAvailable(element, Boolean(board));
  element.addEventListener('click', () =>
    board ? challenge(app, board, side, computer) : toast(OPPONENTS.unbeatable),
  );
  return element;
}
