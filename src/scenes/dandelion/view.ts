import type { DandelionSession } from '../../play/dandelion/session.ts';
import { MEADOW_MINIATURE } from '../../ui/dandelion/miniature.ts';
import type { SceneSource, View } from '../view.ts';

const board: SceneSource = async () => (await import('./board-scene.tsx')).BoardScene;
/** A source of its own, so that the scene starts afresh. */
const review: SceneSource = () => board();
const results: SceneSource = async () => (await import('./results-scene.tsx')).DandelionResultsScene;

export const DANDELION_VIEW: View<DandelionSession> = {
  linked: board,
  places: {
    versus: async () => (await import('./place-scenes.ts')).VersusScene,
    school: async () => (await import('./place-scenes.ts')).SchoolScene,
    lesson: board,
  },
  sceneOf: ({ phase, isAtResults }) => (phase === 'looking-back' ? review : isAtResults ? results : board),
  paper: async () => (await import('../../ui/dandelion/paper.tsx')).DANDELION_PAPER,
  thumbnail: MEADOW_MINIATURE,
};
