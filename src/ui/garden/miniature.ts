import type { Miniature, Patch } from '../kit/thumbnail.tsx';

const SOIL: Patch = [1, 0.2, '#6a452c'];
const CLOTH: Patch[] = [
  [0.84, 0.1, '#fffaf0'],
  [0.5, 0.1, '#e0483c'],
];

export const GARDEN_MINIATURE: Miniature = {
  ground: '#a8d672',
  signs: {
    '.': [SOIL],
    s: [SOIL, [0.4, 0.2, '#fffaf0']],
    F: [SOIL, [0.8, 0.4, '#ffc933']],
    '#': [SOIL, [0.74, 0.3, '#b9bab0']],
    x: CLOTH,
    '!': CLOTH,
  },
};
