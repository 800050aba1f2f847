import type { PondSession } from '../../play/pond/session.ts';
import { POND_MINIATURE } from '../../ui/pond/miniature.ts';
import type { SceneSource, View } from '../view.ts';
import { PondScene } from './pond-scene.tsx';

const map: SceneSource = async () => (await import('./journey-scene.ts')).JourneyScene;
/** It comes with the page, since most links and a stranger's first press lead to it. */
const board: SceneSource = async () => PondScene;
const results: SceneSource = async () => (await import('./results-scene.tsx')).PondResultsScene;
const rush: SceneSource = async () => (await import('./rush/scene.tsx')).RushScene;
const rushResults: SceneSource = async () => (await import('./rush/results-scene.tsx')).RushResultsScene;

export const POND_VIEW: View<PondSession> = {
  places: { journey: map },
  sceneOf: ({ isAtResults, way }) =>
    (way.clockMs ? [rush, rushResults] : [board, results])[Number(isAtResults)],
  thumbnail: POND_MINIATURE,
  paper: async () => (await import('../../ui/pond/paper.tsx')).POND_PAPER,
};
