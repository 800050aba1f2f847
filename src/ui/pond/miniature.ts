import type { Miniature, Patch } from '../kit/thumbnail.tsx';

const PAD: Patch = [0.88, 0.44, '#7cc45a'];

/** A drop that narrows the way it flows. */
const current = (x: number, y: number): Patch[] => [
  PAD,
  [0.34, 0.17, '#e6f7fb', -0.14 * x, -0.14 * y],
  [0.22, 0.11, '#e6f7fb', 0.1 * x, 0.1 * y],
  [0.12, 0.06, '#e6f7fb', 0.28 * x, 0.28 * y],
];

export const POND_MINIATURE: Miniature = {
  ground: '#1f7a8c',
  signs: {
    '.': [],
    '?': [PAD],
    '@': [PAD, [0.72, 0.36, '#2b3a2e'], [0.56, 0.28, '#e4f47a']],
    '#': [[0.7, 0.2, '#b5804a']],
    '^': current(0, -1),
    '>': current(1, 0),
    v: current(0, 1),
    '<': current(-1, 0),
    L: [PAD, [0.56, 0.28, '#f7a8c4']],
    b: [[0.4, 0.2, '#f7a8c4']],
    T: [[0.8, 0.4, '#c9974f']],
    t: [[0.7, 0.35, '#0f4a57']],
  },
};
