import { say } from '../../logic/say.ts';
import { schoolMap } from '../../ui/dandelion/school-map.tsx';
import { VersusPage } from '../../ui/dandelion/versus-page.tsx';
import { announce } from '../../ui/kit/announcer.ts';
import { mapScene } from '../map/map-scene.tsx';
import { PageScene } from '../page-scene.ts';
import { drawCountryside } from '../shared/countryside.ts';
import type { Stage } from '../shared/stage.ts';
import { drawGardener } from './dandelion-view.ts';

export class VersusScene extends PageScene {
  protected override mount(): void {
    this.services.sound.visit('meadow');
  }

  protected override html() {
    return <VersusPage app={this.services.app} />;
  }

  protected draw(stage: Stage): void {
    drawCountryside(stage);
  }

  protected begin(): void {
    announce(say('door.versus'));
  }
}

export const SchoolScene = mapScene(schoolMap, drawGardener);
