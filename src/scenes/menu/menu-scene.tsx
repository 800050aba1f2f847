import { say } from '../../logic/say.ts';
import { announce } from '../../ui/kit/announcer.ts';
import { MenuPage } from '../../ui/menu/menu-page.tsx';
import { PageScene } from '../page-scene.ts';
import type { Stage } from '../shared/stage.ts';

export class MenuScene extends PageScene {
  private picture!: typeof import('./picture.ts');

  protected override mount(): void {
    this.services.sound.visit('home');
  }

  protected override html() {
    return <MenuPage {...this.services} />;
  }

  protected override async fetchPicture(): Promise<void> {
    this.picture = await import('./picture.ts');
  }

  protected draw(stage: Stage): void {
    this.picture.drawMenu(stage, this.rectOf('.meadow-card .window'), this.rectOf('.pond-card .window'));
  }

  protected override onPageReady(): void {
    announce(say('menu.spoken'));
  }
}
