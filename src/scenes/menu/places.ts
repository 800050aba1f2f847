import { OwnTabPage } from '../../ui/menu/own-tab.tsx';
import type { SceneSource } from '../view.ts';
import { MenuScene } from './menu-scene.tsx';

/** The places that belong to no game. */
export const PLACES: Record<string, SceneSource> = {
  menu: async () => MenuScene,
  async today() {
    const [{ inMeadow }, { TodayPage }] = await Promise.all([
      import('./in-meadow.tsx'),
      import('../../ui/menu/today-page.tsx'),
    ]);
    return inMeadow(TodayPage, 'menu.today');
  },
  'own-tab': async () => (await import('./in-meadow.tsx')).inMeadow(OwnTabPage, 'frame.moved'),
};
