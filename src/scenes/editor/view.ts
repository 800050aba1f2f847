import { POND_MINIATURE } from '../../ui/pond/miniature.ts';
import type { SceneSource, View } from '../view.ts';

const editor: SceneSource = async () => (await import('./editor-scene.tsx')).EditorScene;

export const EDITOR_VIEW: View = {
  sceneOf: () => editor,
  thumbnail: POND_MINIATURE,
  paper: async () => (await import('../../ui/pond/paper.tsx')).EDITOR_PAPER,
};
