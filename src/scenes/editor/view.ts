import { POND_MINIATURE } from '../../ui/pond/miniature.ts';
import type { SceneSource, View } from '../view.ts';
import { EditorScene } from './editor-scene.ts';

const editor: SceneSource = () => EditorScene;

export const EDITOR_VIEW: View = { sceneOf: () => editor, thumbnail: POND_MINIATURE };
