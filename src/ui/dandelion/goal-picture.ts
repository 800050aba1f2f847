import './goals.css';
import type { ArtName } from '../../assets/art.ts';
import type { Goal, Side } from '../../logic/dandelion/modes.ts';
import type { Aim } from '../../play/dandelion/aim.ts';
import { h } from '../widgets/dom.ts';
import { emblem } from '../widgets/emblem.ts';

const SEED: ArtName[] = ['turf', 'seed'];
const FLOWER: ArtName[] = ['turfLush', 'flower'];
const FULL = [FLOWER, SEED, SEED, SEED];
const GAP = [FLOWER, SEED, SEED, ['soil', 'markKey']];

/** A corner of the bed as it looks when each side has won. */
const PICTURES: Readonly<Record<Goal, Record<Side, readonly ArtName[][]>>> = {
  cover: { dandelion: FULL, wind: GAP },
  'last-cell': {
    dandelion: [SEED, SEED, SEED, ['soil', 'flower', 'markBest']],
    wind: [SEED, SEED, SEED, ['soil', 'flower', 'markWrong']],
  },
  'keep-a-gap': { dandelion: GAP, wind: FULL },
};

export function goalPicture(goal: Goal, side: Side = 'dandelion'): HTMLElement {
  return h('span', { class: 'goal-picture' }, ...PICTURES[goal][side].map((layers) => emblem(...layers)));
}

export function goalLine({ goal, side, name, text }: Aim): HTMLElement {
  return h(
    'p',
    { class: 'goal' },
    goal && goalPicture(goal, side),
    h('span', {}, h('b', {}, `${name} `), text),
  );
}

/** The same, as small as a line of text. */
export function goalCaption({ goal, side, text }: Aim): HTMLElement {
  return h('small', { class: 'goal-caption' }, goal && goalPicture(goal, side), `${text} `);
}
