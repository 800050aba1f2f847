import { OwnTabPage } from '../../ui/menu/own-tab.tsx';
import type { SceneSource } from '../view.ts';

/** The places that belong to no game. Like every scene they load later, so that the menu need not wait for Phaser. */
export const PLACES: Record<string, SceneSource> = {
  menu: async () => (await import('./menu-scene.tsx')).MenuScene,
  async today() {
    const [{ inMeadow }, { TodayPage }] = await Promise.all([
      import('./in-meadow.tsx'),
      import('../../ui/menu/today-page.tsx'),
    ]);
    return inMeadow(TodayPage, 'menu.today');
  },
  'own-tab': async () => (await import('./in-meadow.tsx')).inMeadow(OwnTabPage, 'frame.moved'),
};
