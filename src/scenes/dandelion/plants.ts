import { planting } from '../../assets/sounds.ts';
import type { Flight } from '../../logic/dandelion/gust.ts';
import { FLOWER, type Ground } from '../../logic/dandelion/meadow.ts';
import { type Cell, cellAt, type Direction, indexOf } from '../../logic/grid.ts';
import { PACE } from '../../play/pace.ts';
import { quirk } from '../shared/curves.ts';
import type { Lattice } from '../shared/lattice.ts';
import { allRound, burst } from '../shared/particles.ts';
import type { Stage } from '../shared/stage.ts';
import { CellView, type Origin } from './cell-view.ts';
import { playTogether } from './changes.ts';
import { GustAnimation } from './gust-animation.ts';

const FADE_MS = 200;

type OriginOf = (index: number) => Origin;

/** All that grows on a square of cells, whatever bed is painted under it. */
export class Plants {
  private readonly stage: Stage;
  private readonly views: CellView[];

  constructor(
    parent: Stage,
    readonly lattice: Lattice,
    ground: readonly Ground[],
    originOf: OriginOf = () => 'planted',
  ) {
    // With tweens of their own, the plants can catch up without hurrying the rest of the scene.
    this.stage = parent.child();
    this.views = ground.map((sign, index) => {
      const centre = lattice.centreOf(cellAt(index, lattice.size));
      return new CellView(this.stage, centre, lattice.cell, quirk(index), sign, originOf(index));
    });
    this.stage.everyFrame((time) => {
      for (const view of this.views) view.sway(time);
    });
  }

  /** Changes to any other position, as an undo does. */
  show(ground: readonly Ground[], originOf: OriginOf = () => 'planted'): void {
    if (this.views.every((view, index) => view.shows(ground[index], originOf(index)))) return;
    this.stage.tweens.finish();
    const changes = this.views.map((view, index) => view.become(ground[index], originOf(index), FADE_MS));
    playTogether(this.stage, changes, { duration: FADE_MS });
  }

  /** Its note rises with the `round`. */
  plant(cell: Cell, round: number, origin: Origin = 'planted'): void {
    const { stage, lattice } = this;
    this.bloom(cell, 0, origin);
    stage.context.sound(planting(round));
    burst(stage, {
      art: origin === 'ghost' ? 'sparkle' : 'petalGold',
      width: lattice.cell * 0.17,
      layer: 'air',
      at: this.viewAt(cell).head,
      count: 7,
      after: 120,
      lifespan: 400,
      angle: allRound(7, -90),
      rotate: allRound(7),
      speed: lattice.cell * 1.9,
      scale: { values: [0, 0.3, 1, 0.8, 0], interpolation: 'catmull' },
    });
  }

  /** A flower comes up by itself, in silence. */
  bloom(cell: Cell, delay: number, origin: Origin = 'wild'): void {
    const duration = this.stage.context.isMotionReduced ? FADE_MS : PACE.planting;
    playTogether(this.stage, [this.viewAt(cell).become(FLOWER, origin, duration)], { delay, duration });
  }

  blow(direction: Direction, flights: readonly Flight[], origin: Origin = 'wild'): void {
    this.stage.tweens.finish();
    const gust = new GustAnimation(this.stage, this.lattice, (cell) => this.viewAt(cell), direction);
    gust.play(this.views, flights, origin);
  }

  /** Whatever is on the cell shakes its head. */
  refuse(cell: Cell): void {
    if (!this.stage.context.isMotionReduced) this.viewAt(cell).quiver(0.3, { duration: 400 });
  }

  private viewAt(cell: Cell): CellView {
    return this.views[indexOf(cell, this.lattice.size)];
  }
}
