import { say } from '../../logic/say.ts';
import { Dailies } from '../../play/today.ts';
import { announce } from '../../ui/kit/announcer.ts';
import { TodayPage } from '../../ui/menu/today-page.tsx';
import { PageScene } from '../page-scene.ts';
import { drawCountryside } from '../shared/countryside.ts';
import { celebrate } from '../shared/petals.ts';
import type { Stage } from '../shared/stage.ts';

export class TodayScene extends PageScene {
  protected mount(): void {}

  protected override html() {
    return <TodayPage app={this.services.app} />;
  }

  protected draw(stage: Stage): void {
    drawCountryside(stage);
  }

  protected begin(stage: Stage): void {
    const { app } = this.services;
    announce(say('menu.today'));
    if (!new Dailies(app, app.games).next(app.today)) celebrate(stage, true);
  }
}
