import { SOUNDS } from '../../assets/sounds.ts';
import type { Point } from '../../logic/grid.ts';
import { centreOf } from '../../platform/screen.ts';
import type { App } from '../../play/app.ts';
import { announce, toast } from '../../ui/kit/announcer.ts';
import { MapPage } from '../../ui/map/map-page.tsx';
import { firstRegion, type MapModel, type Stop } from '../../ui/map/model.ts';
import { PageScene } from '../page-scene.ts';
import type { Stage } from '../shared/stage.ts';
import type { SceneClass } from '../view.ts';
import { drawRegion } from './region-view.ts';
import { drawStop } from './stop-view.ts';

/** Draws whoever waits at the next stop, having come from the last. */
type Traveller = (stage: Stage, at: Point, size: number, from?: Point) => void;

/** The scene for a map of regions, one open at a time. */
export function mapScene(modelOf: (app: App) => MapModel, drawTraveller: Traveller): SceneClass {
  return class extends PageScene {
    private model = modelOf(this.services.app);
    private region = firstRegion(this.model);
    /** The stop just played, until its bloom has been shown. */
    private arrival = this.model.from?.region === this.region ? this.model.from.stop : undefined;

    protected html() {
      return (
        <MapPage
          app={this.services.app}
          model={this.model}
          open={this.region}
          onRegion={(index) => this.openRegion(index)}
          onStop={(stop) => this.press(stop)}
        />
      );
    }

    protected draw(stage: Stage): void {
      const { model, arrival } = this;
      const region = model.regions[this.region];
      const stops = this.rectsOf('.stop');
      const from = arrival === undefined ? undefined : centreOf(stops[arrival]);
      const [field, signs] = this.rectsOf('.stops, .signposts');
      this.arrival = undefined;
      this.services.sound.visit(region.scenery.soundscape);
      drawRegion(stage, region, { stops, field, signs }, model.landmark);
      for (const [index, stop] of region.stops.entries()) {
        const rect = stops[index];
        drawStop(stage, stop, rect, index === arrival);
        if (stop.isNext)
          drawTraveller(stage, centreOf(rect), rect.width, index === arrival ? undefined : from);
      }
    }

    protected override onPageReady(): void {
      this.announceRegion();
    }

    override refresh(): void {
      const picture = (): string =>
        this.model.regions[this.region].stops.map(({ state, isNext }) => [state, isNext]).join();
      const was = picture();
      this.model = modelOf(this.services.app);
      super.refresh();
      if (picture() !== was) this.canvas?.redraw();
    }

    private announceRegion(): void {
      const { name, note, blurb = note } = this.model.regions[this.region];
      announce(`${name}. ${blurb}`);
    }

    private openRegion(index: number): void {
      if (index === this.region) return;
      this.region = index;
      this.render();
      this.canvas?.redraw();
      this.announceRegion();
    }

    private press(stop: Stop): void {
      if (stop.state !== 'locked') return void stop.onPress();
      this.services.sound.play(SOUNDS.refuse);
      toast(this.model.regions[this.region].note);
    }
  };
}
