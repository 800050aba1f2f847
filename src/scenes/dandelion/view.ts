import type { DandelionSession } from '../../play/dandelion/session.ts';
import type { SceneSource, View } from '../view.ts';

const board: SceneSource = async () => (await import('./board-scene.tsx')).BoardScene;
/** A source of its own, so that the scene starts afresh. */
const review: SceneSource = () => board();
const results: SceneSource = async () => (await import('./results-scene.tsx')).DandelionResultsScene;

export const DANDELION_VIEW: View<DandelionSession> = {
  places: {
    versus: async () => (await import('./place-scenes.ts')).VersusScene,
    school: async () => (await import('./place-scenes.ts')).SchoolScene,
    lesson: board,
  },
  sceneOf: ({ phase, isAtResults }) => (phase === 'looking-back' ? review : isAtResults ? results : board),
  paper: async () => (await import('../../ui/dandelion/paper.tsx')).DANDELION_PAPER,
  thumbnail: {
    ground: '#3f8a4b',
    signs: {
      '.': [[0.92, 0.2, '#7a5236']],
      s: [
        [0.92, 0.2, '#a8d672'],
        [0.26, 0.13, '#fffaf0'],
      ],
      F: [
        [0.92, 0.2, '#4f9c4c'],
        [0.74, 0.37, '#ffc933'],
        [0.32, 0.16, '#f29e1f'],
      ],
      '#': [
        [0.92, 0.2, '#eadcb4'],
        [0.68, 0.26, '#84909b'],
      ],
    },
  },
};
