import { WATERS } from '../../assets/sceneries.ts';
import type { Rect } from '../../platform/screen.ts';
import { BoardGrid } from '../../ui/kit/board.tsx';
import { PageScene } from '../page-scene.ts';
import type { Stage } from '../shared/stage.ts';
import { drawWaterside } from './waterside.ts';

/** What playing a pond and making one share: the bank and the water stay, while the view on the grid is replaced. */
export abstract class WatersideScene<Data, View extends { leave(): void }> extends PageScene<Data> {
  /** Make a new one in `mount`. */
  protected grid = new BoardGrid();
  protected view!: View;
  private scenery!: Stage;

  /** One of the Journey's waters, from 1, or undefined for the summer pond. */
  protected abstract water(): number | undefined;
  /** Draws the present pond. */
  protected abstract makeView(stage: Stage, grid: Rect): View;

  protected draw(stage: Stage): void {
    const water = this.water();
    this.scenery = stage;
    this.services.sound.visit(water ? WATERS[water - 1].soundscape : 'noon');
    drawWaterside(stage, this.rectOf('[role=grid]'), this.rectOf('.perch'), water);
    this.view = this.makeView(stage, this.rectOf('[role=grid]'));
  }

  protected replaceView(): void {
    this.view.leave();
    this.view = this.makeView(this.scenery, this.rectOf('[role=grid]'));
  }
}
