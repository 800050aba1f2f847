import type { OutingSession } from '../../play/pond/outing-session.ts';
import { POND_MINIATURE } from '../../ui/pond/miniature.ts';
import { OutingResultsScene } from '../results/outing-results-scene.ts';
import type { SceneSource, View } from '../view.ts';
import { JourneyScene } from './journey-scene.ts';
import { PondScene } from './pond-scene.ts';

const board: SceneSource = () => PondScene;
const results: SceneSource = () => OutingResultsScene;

export const POND_VIEW: View<OutingSession> = {
  places: { journey: () => JourneyScene },
  sceneOf: ({ isAtResults }) => (isAtResults ? results : board),
  thumbnail: POND_MINIATURE,
};
