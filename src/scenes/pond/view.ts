import type { PondSession } from '../../play/pond/session.ts';
import { POND_MINIATURE } from '../../ui/pond/miniature.ts';
import type { SceneSource, View } from '../view.ts';

const map: SceneSource = async () => (await import('./journey-scene.ts')).JourneyScene;
const board: SceneSource = async () => (await import('./pond-scene.tsx')).PondScene;
const results: SceneSource = async () => (await import('./results-scene.tsx')).PondResultsScene;
const rush: SceneSource = async () => (await import('./rush/scene.tsx')).RushScene;
const rushResults: SceneSource = async () => (await import('./rush/results-scene.tsx')).RushResultsScene;

export const POND_VIEW: View<PondSession> = {
  linked: board,
  places: { journey: map },
  sceneOf: ({ isAtResults, way }) =>
    (way.clockMs ? [rush, rushResults] : [board, results])[Number(isAtResults)],
  thumbnail: POND_MINIATURE,
  paper: async () => (await import('../../ui/pond/paper.tsx')).POND_PAPER,
};
