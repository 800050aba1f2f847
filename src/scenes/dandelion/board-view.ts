import { planting } from '../../assets/sounds.ts';
import { FLOWER, type Meadow, roundOf } from '../../logic/dandelion/meadow.ts';
import type { MeadowEvent } from '../../logic/dandelion/rules.ts';
import { type Cell, cellAt, indexOf } from '../../logic/grid.ts';
import type { BoardGrid } from '../../ui/widgets/board-grid.ts';
import { paintBoard } from '../paint/board.ts';
import { grown } from '../paint/brush.ts';
import { quirk } from '../shared/curves.ts';
import { Lattice } from '../shared/lattice.ts';
import { allRound, burst } from '../shared/particles.ts';
import type { Stage } from '../shared/stage.ts';
import { CellView, type Origin } from './cell-view.ts';
import { playTogether } from './changes.ts';
import { GustAnimation } from './gust-animation.ts';

export const PLANTING_MS = 460;
const FADE_MS = 200;

/** Whatever is not in the `real` position is a ghost. */
function originOf({ moves, setup, ground }: Meadow, index: number, real?: Meadow): Origin {
  if (real && real.ground[index] !== ground[index]) return 'ghost';
  return moves.includes(cellAt(index, setup.size)) ? 'planted' : 'wild';
}

/** The garden bed, drawn under a board's cells. */
export class BoardView {
  readonly lattice: Lattice;
  private readonly stage: Stage;
  private readonly cellViews: CellView[];

  constructor(parent: Stage, board: BoardGrid, meadow: Meadow, real?: Meadow) {
    // With tweens of its own, the bed can catch up without hurrying the rest of the scene.
    const stage = parent.child();
    const { rectOf, unit } = stage.context;
    const { size } = meadow.setup;
    const frame = rectOf(board.frame);
    const lattice = new Lattice(rectOf(board.grid), size);
    stage.painting(grown(frame, unit * 1.5), 'board', (brush) =>
      paintBoard(brush, frame, lattice.rect, size),
    );
    this.cellViews = meadow.ground.map(
      (ground, index) =>
        new CellView(
          stage,
          lattice.centreOf(cellAt(index, size)),
          lattice.cell,
          quirk(index),
          ground,
          originOf(meadow, index, real),
        ),
    );
    stage.everyFrame((time) => {
      for (const view of this.cellViews) view.sway(time);
    });
    this.stage = stage;
    this.lattice = lattice;
  }

  animate(events: readonly MeadowEvent[], meadow: Meadow, areGhosts = false): void {
    for (const event of events) {
      if (event.type === 'planted') this.plant(event.cell, roundOf(meadow), areGhosts ? 'ghost' : 'planted');
      if (event.type !== 'blew') continue;
      this.stage.tweens.finish();
      const gust = new GustAnimation(this.stage, this.lattice, (cell) => this.viewAt(cell), event.direction);
      gust.play(this.cellViews, event.flights, areGhosts ? 'ghost' : 'wild');
    }
  }

  /** Changes to any other position, as an undo does. */
  show(meadow: Meadow, real?: Meadow): void {
    const origins = meadow.ground.map((_, index) => originOf(meadow, index, real));
    if (this.cellViews.every((view, index) => view.shows(meadow.ground[index], origins[index]))) return;
    this.stage.tweens.finish();
    const changes = this.cellViews.map((view, index) =>
      view.become(meadow.ground[index], origins[index], FADE_MS),
    );
    playTogether(this.stage, changes, { duration: FADE_MS });
  }

  /** Whatever is on the cell shakes its head. */
  refuse(cell: Cell): void {
    if (!this.stage.context.isMotionReduced) this.viewAt(cell).quiver(0.3, { duration: 400 });
  }

  private viewAt(cell: Cell): CellView {
    return this.cellViews[indexOf(cell, this.lattice.size)];
  }

  private plant(cell: Cell, round: number, origin: Origin): void {
    const { stage, lattice } = this;
    const view = this.viewAt(cell);
    const duration = stage.context.isMotionReduced ? FADE_MS : PLANTING_MS;
    playTogether(stage, [view.become(FLOWER, origin, duration)], { duration });
    stage.context.sound(planting(round));
    burst(stage, {
      art: origin === 'ghost' ? 'sparkle' : 'petalGold',
      width: lattice.cell * 0.17,
      layer: 'air',
      at: view.head,
      count: 7,
      after: 120,
      lifespan: 400,
      angle: allRound(7, -90),
      rotate: allRound(7),
      speed: lattice.cell * 1.9,
      scale: { values: [0, 0.3, 1, 0.8, 0], interpolation: 'catmull' },
    });
  }
}
