import { MAP } from '../../play/garden/launch.ts';
import type { GardenSession } from '../../play/garden/session.ts';
import { GARDEN_MINIATURE } from '../../ui/garden/miniature.ts';
import type { SceneSource, View } from '../view.ts';

const board: SceneSource = async () => (await import('./garden-scene.tsx')).GardenScene;

export const GARDEN_VIEW: View<GardenSession> = {
  linked: board,
  places: { [MAP]: async () => (await import('./garden-scene.tsx')).GardenMapScene },
  sceneOf: () => board,
  paper: async () => (await import('../../ui/garden/paper.tsx')).GARDEN_PAPER,
  thumbnail: GARDEN_MINIATURE,
};
