import type { PondSession } from '../../play/pond/session.ts';
import { POND_MINIATURE } from '../../ui/pond/miniature.ts';
import type { SceneSource, View } from '../view.ts';

const map: SceneSource = async () => (await import('./journey-scene.ts')).JourneyScene;
const board: SceneSource = async () => (await import('./pond-scene.tsx')).PondScene;
const results: SceneSource = async () => (await import('./results-scene.tsx')).PondResultsScene;

export const POND_VIEW: View<PondSession> = {
  places: { journey: map },
  sceneOf: ({ isAtResults }) => (isAtResults ? results : board),
  thumbnail: POND_MINIATURE,
};
