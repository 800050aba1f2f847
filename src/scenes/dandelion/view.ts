import type { MatchSession } from '../../play/dandelion/match-session.ts';
import { MatchResultsScene } from '../results/match-results-scene.ts';
import type { SceneSource, View } from '../view.ts';
import { DandelionScene } from './dandelion-scene.ts';
import { LessonScene } from './lesson-scene.ts';
import { SchoolScene } from './school-scene.ts';

const board: SceneSource = () => DandelionScene;
const review: SceneSource = () => DandelionScene;
const results: SceneSource = () => MatchResultsScene;

export const DANDELION_VIEW: View<MatchSession> = {
  places: { school: () => SchoolScene, lesson: () => LessonScene },
  sceneOf: ({ phase, isAtResults }) => (phase === 'looking-back' ? review : isAtResults ? results : board),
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
