import { MAP } from '../../play/garden/launch.ts';
import type { GardenSession } from '../../play/garden/session.ts';
import type { Patch } from '../../ui/kit/thumbnail.tsx';
import type { SceneSource, View } from '../view.ts';

const SOIL: Patch = [1, 0.2, '#6a452c'];
const CLOTH: Patch[] = [
  [0.84, 0.1, '#fffaf0'],
  [0.5, 0.1, '#e0483c'],
];

const board: SceneSource = async () => (await import('./garden-scene.tsx')).GardenScene;

export const GARDEN_VIEW: View<GardenSession> = {
  places: { [MAP]: async () => (await import('./garden-scene.tsx')).GardenMapScene },
  sceneOf: () => board,
  paper: async () => (await import('../../ui/garden/paper.tsx')).GARDEN_PAPER,
  thumbnail: {
    ground: '#a8d672',
    signs: {
      '.': [SOIL],
      s: [SOIL, [0.4, 0.2, '#fffaf0']],
      F: [SOIL, [0.8, 0.4, '#ffc933']],
      '#': [SOIL, [0.74, 0.3, '#b9bab0']],
      x: CLOTH,
      '!': CLOTH,
    },
  },
};
