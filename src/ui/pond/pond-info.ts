import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import type { PieceKind, Sign } from '../../logic/pond/pieces.ts';
import { rewound } from '../../logic/pond/pond.ts';
import { kindsIn, landingsLeft } from '../../logic/pond/position.ts';
import { WIN_RETRIES } from '../../logic/pond/report.ts';
import { retryCostsWin } from '../../logic/pond/results.ts';
import { PIECE_NAMES } from '../../logic/pond/wording/pieces.ts';
import { BRIEF_RULES, beatLine, JOURNEY_SAYS, namesOf } from '../../play/pond/journey/wording.ts';
import type { OutingSession } from '../../play/pond/outing-session.ts';
import { termsOf } from '../../play/pond/wording.ts';
import { h } from '../widgets/dom.ts';
import { stat } from '../widgets/stat.ts';
import { signEmblem } from './sign-emblem.ts';

const SIGN_OF: Readonly<Record<PieceKind, Sign>> = {
  current: '>',
  reeds: '#',
  lotus: 'L',
  bud: 'b',
  turtle: 'T',
};

/** Past this, a name is set smaller. */
const LONG_NAME = 20;

/** What the card beside a pond holds: its counters, over what is being played for. */
export function pondInfo({ state, pondInView: pond, retries }: OutingSession): HTMLElement[] {
  const names = namesOf(state.outing);
  if (names) {
    const kinds = kindsIn(rewound(pond, 0));
    return [
      h(
        'div',
        { class: 'pond-name' },
        h('p', {}, names.place),
        h('h2', { class: names.name.length > LONG_NAME && 'long' }, names.name),
      ),
      stat(kinds.length > 0 ? 'Landings left' : 'Pads left', landingsLeft(pond)),
      kinds.length > 0 ? legend(kinds, pond.trail.length) : h('p', { class: 'goal' }, JOURNEY_SAYS.terms),
    ];
  }
  const isRun = state.outing.kind === 'run';
  return [
    stat('Level', pond.level, isRun ? LEVEL_COUNT : undefined),
    stat('Pads left', pond.pads.length),
    stat('Retries', retries, isRun && retries <= WIN_RETRIES ? WIN_RETRIES : undefined),
    h('p', { class: retryCostsWin(state) ? 'goal warning' : 'goal' }, termsOf(state)),
  ];
}

function legend(kinds: readonly PieceKind[], nextHop: number): HTMLElement {
  const entries = kinds.map((kind) =>
    h(
      'li',
      {},
      signEmblem(SIGN_OF[kind]),
      h('span', { class: 'unseen' }, `${PIECE_NAMES[kind]}: `),
      BRIEF_RULES[kind],
    ),
  );
  const beat = kinds.includes('turtle') && h('li', {}, h('b', {}, beatLine(nextHop)));
  return h('ul', { class: 'goal legend' }, ...entries, beat);
}
