import type { Rect } from '../../platform/screen.ts';
import { BoardGrid } from '../../ui/kit/board.tsx';
import { PageScene } from '../page-scene.ts';
import type { Stage } from '../shared/stage.ts';

/** What playing a pond and making one share: the bank and the water stay, while the view on the grid is replaced. */
export abstract class WatersideScene<Data, View extends { leave(): void }> extends PageScene<Data> {
  protected readonly grid = new BoardGrid();
  protected view: View | null = null;
  protected picture!: typeof import('./picture.ts');
  private waterside!: Stage;

  /** One of the Journey's waters, from 1, or undefined for the summer pond. */
  protected abstract water(): number | undefined;
  /** Draws the present pond. */
  protected abstract makeView(stage: Stage, grid: Rect): View;

  protected override async fetchPicture(): Promise<void> {
    this.picture = await import('./picture.ts');
  }

  protected draw(stage: Stage): void {
    const grid = this.rectOf('[role=grid]');
    this.waterside = stage;
    this.services.sound.visit(this.picture.drawWaterside(stage, grid, this.rectOf('.perch'), this.water()));
    this.view = this.makeView(stage, grid);
  }

  protected replaceView(): void {
    if (!this.view) return;
    this.view.leave();
    this.view = this.makeView(this.waterside, this.rectOf('[role=grid]'));
  }
}
