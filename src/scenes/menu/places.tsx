import type { ComponentChildren } from 'preact';
import { type PlainKey, say } from '../../logic/say.ts';
import type { Arcade } from '../../play/arcade.ts';
import { announce } from '../../ui/kit/announcer.ts';
import { OwnTabPage } from '../../ui/menu/own-tab.tsx';
import { PageScene } from '../page-scene.ts';
import { drawCountryside } from '../shared/countryside.ts';
import type { Stage } from '../shared/stage.ts';
import type { SceneClass, SceneSource } from '../view.ts';
import { MenuScene } from './menu-scene.tsx';

/** A page with only the meadow behind it. */
function inMeadow(Page: (props: { app: Arcade }) => ComponentChildren, spoken: PlainKey): SceneClass {
  return class extends PageScene {
    protected mount(): void {}

    protected override html() {
      return <Page app={this.services.app} />;
    }

    protected draw(stage: Stage): void {
      drawCountryside(stage);
    }

    protected begin(): void {
      announce(say(spoken));
    }
  };
}

/** The places that belong to no game. */
export const PLACES: Record<string, SceneSource> = {
  menu: () => MenuScene,
  today: async () => inMeadow((await import('../../ui/menu/today-page.tsx')).TodayPage, 'menu.today'),
  'own-tab': () => inMeadow(OwnTabPage, 'frame.moved'),
};
