import { paintBed } from '../../assets/paint/bed.ts';
import { grown } from '../../assets/paint/brush.ts';
import { planting } from '../../assets/sounds.ts';
import { FLOWER, type Meadow, type MeadowEvent, roundOf } from '../../logic/dandelion/index.ts';
import { type Cell, cellAt, indexOf } from '../../logic/grid.ts';
import type { BoardGrid } from '../../ui/board-grid.ts';
import { arch, easeOut, quirk, quiver, towards } from '../shared/curves.ts';
import { Lattice } from '../shared/lattice.ts';
import type { Stage } from '../shared/stage.ts';
import { GustAnimation } from './gust-animation.ts';
import { Plot } from './plot.ts';

export const PLANTING_MS = 460;
const FADE_MS = 200;

/** The garden bed, drawn under a board's cells. */
export class BedView {
  readonly lattice: Lattice;
  private readonly stage: Stage;
  private readonly plots: Plot[];

  constructor(parent: Stage, board: BoardGrid, meadow: Meadow) {
    // With a timeline of its own, the bed can catch up without hurrying the rest of the scene.
    const stage = parent.child();
    const { rectOf, unit } = stage.setting;
    const { size } = meadow.setup;
    const frame = rectOf(board.frame);
    const lattice = new Lattice(rectOf(board.grid), size);
    stage.painting(grown(frame, unit * 1.5), 'board', (brush) => paintBed(brush, frame, lattice.rect, size));
    this.plots = meadow.ground.map(
      (ground, index) =>
        new Plot(stage, lattice.centreOf(cellAt(index, size)), lattice.cell, quirk(index), ground),
    );
    stage.everyFrame((time) => {
      for (const plot of this.plots) plot.draw(time);
    });
    this.stage = stage;
    this.lattice = lattice;
  }

  animate(events: readonly MeadowEvent[], meadow: Meadow): void {
    for (const event of events) {
      if (event.type === 'planted') this.plant(event.cell, roundOf(meadow));
      if (event.type !== 'blew') continue;
      this.stage.timeline.finish();
      const gust = new GustAnimation(this.stage, this.lattice, (cell) => this.plotAt(cell), event.direction);
      gust.play(this.plots, event.flights);
    }
  }

  /** Changes to any other position, as an undo does. */
  show(meadow: Meadow): void {
    this.stage.timeline.finish();
    for (const [index, plot] of this.plots.entries())
      plot.become(meadow.ground[index], { duration: FADE_MS });
  }

  /** Whatever is on the cell shakes its head. */
  refuse(cell: Cell): void {
    if (this.stage.setting.isCalm) return;
    const plot = this.plotAt(cell);
    this.stage.timeline.play({
      duration: 400,
      step: (progress) => {
        plot.lean = 0.5 * quiver(progress, 4);
      },
    });
  }

  private plotAt(cell: Cell): Plot {
    return this.plots[indexOf(cell, this.lattice.size)];
  }

  private plant(cell: Cell, round: number): void {
    const { stage, lattice } = this;
    const plot = this.plotAt(cell);
    stage.timeline.finish(plot);
    plot.become(FLOWER, { duration: stage.setting.isCalm ? FADE_MS : PLANTING_MS });
    stage.setting.sound(planting(round));
    if (stage.setting.isCalm) return;
    for (let index = 0; index < 7; index++) {
      stage.particle(
        'petalGold',
        lattice.cell * 0.17,
        'air',
        { delay: 200, duration: 380 },
        (petal, progress) => {
          const heading = (index / 7) * 2 * Math.PI;
          const { x, y } = towards(plot.head, heading, lattice.cell * (0.3 + 0.35 * easeOut(progress)));
          petal.setPosition(x, y).setRotation(heading).setScale(arch(progress));
        },
      );
    }
  }
}
