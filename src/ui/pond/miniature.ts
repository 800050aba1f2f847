import type { Miniature, Patch } from '../kit/thumbnail.tsx';

const PAD: Patch = [0.88, 0.44, '#7cc45a'];

export const POND_MINIATURE: Miniature = {
  ground: '#1f7a8c',
  signs: {
    '.': [],
    '?': [PAD],
    '@': [PAD, [0.72, 0.36, '#2b3a2e'], [0.56, 0.28, '#e4f47a']],
    '#': [[0.7, 0.2, '#b5804a']],
    L: [PAD, [0.56, 0.28, '#f7a8c4']],
    b: [[0.4, 0.2, '#f7a8c4']],
    T: [[0.8, 0.4, '#c9974f']],
    t: [[0.7, 0.35, '#0f4a57']],
  },
};
