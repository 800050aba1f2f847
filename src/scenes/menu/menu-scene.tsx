import { say } from '../../logic/say.ts';
import { announce } from '../../ui/kit/announcer.ts';
import { MenuPage } from '../../ui/menu/menu-page.tsx';
import { PageScene } from '../page-scene.ts';
import { within } from '../paint/brush.ts';
import { paintPond } from '../paint/water.ts';
import { drawCountryside } from '../shared/countryside.ts';
import type { Stage } from '../shared/stage.ts';
import { drawMeadowCard } from './meadow-card.ts';
import { drawPondCard } from './pond-card.ts';

export class MenuScene extends PageScene {
  protected override mount(): void {
    this.services.sound.visit('home');
  }

  protected override html() {
    return <MenuPage {...this.services} />;
  }

  protected draw(stage: Stage): void {
    const { bounds, unit } = stage.context;
    const pond = { ...within(bounds, 0.46, 0.74), width: bounds.width * 0.8, height: bounds.height * 0.6 };
    drawCountryside(stage, (brush) => paintPond(brush, pond, unit, 2.4, () => true));
    drawMeadowCard(stage, this.rectOf('.meadow-card .window'));
    drawPondCard(stage, this.rectOf('.pond-card .window'));
  }

  protected override onPageReady(): void {
    announce(say('menu.spoken'));
  }
}
