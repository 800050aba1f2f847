import { SOUNDS } from '../../assets/sounds.ts';
import { type Cardinal, type Cell, ray } from '../../logic/grid.ts';
import { PIECES } from '../../logic/pond/pieces.ts';
import { type Pond, rewound } from '../../logic/pond/pond.ts';
import { signAt } from '../../logic/pond/position.ts';
import type { Hopped } from '../../logic/pond/rules.ts';
import { createRandom } from '../../logic/random.ts';
import { bearingOf } from '../shared/curves.ts';
import type { Lattice } from '../shared/lattice.ts';
import type { Stage } from '../shared/stage.ts';
import type { Pad } from './pad.ts';
import { Bud, Current, Lotus, padFor, Reeds, Turtle } from './piece-views.ts';

/** Everything that stands on a pond's grid but the frog. */
export class PondPieces {
  readonly pads = new Map<Cell, Pad>();
  private readonly reeds = new Map<Cell, Reeds>();

  constructor(
    private readonly stage: Stage,
    lattice: Lattice,
    pond: Pond,
  ) {
    const start = pond.pieces ? rewound(pond, 0) : pond;
    for (const cell of new Set([pond.frog, ...pond.pads, ...Object.keys(pond.pieces ?? {})])) {
      const quirk = createRandom('pad', pond.seed, pond.level, cell).fraction();
      const site = {
        stage,
        centre: lattice.centreOf(cell),
        cell: lattice.cell,
        quirk,
        hasFrog: cell === pond.frog,
      };
      if (signAt(pond, cell) === '#') this.reeds.set(cell, new Reeds(site));
      else this.pads.set(cell, padFor(site, signAt(pond, cell), signAt(start, cell) === 'L'));
    }
  }

  /** Acts out what a hop does, between the frog's taking off and its landing. */
  answer({ from, to, direction, changes = [] }: Hopped, takeOff: number, landing: number): void {
    const left = this.pads.get(from);
    const midway = (takeOff + landing) / 2;
    if (left instanceof Lotus && changes.some(({ type }) => type === 'petalsFell')) left.shed(takeOff);
    else left?.sink(bearingOf(direction), takeOff);
    this.pads.get(to)?.dip(landing);

    for (const change of changes) {
      if (change.type === 'budOpened') this.find(Bud, change.cell)?.open(midway);
      if (change.type !== 'turtlesTurned') continue;
      for (const cell of change.up) this.find(Turtle, cell)?.turn(true, midway);
      for (const cell of change.down) this.find(Turtle, cell)?.turn(false, midway);
      this.stage.context.sound(SOUNDS.turtles, midway);
    }
  }

  /** Draws the eye to the pieces in the way of a hop that was refused. */
  object(pond: Pond, direction: Cardinal): void {
    const current = this.find(Current, pond.frog);
    if (current && PIECES[signAt(pond, pond.frog)].flow !== direction) current.pulse(0);
    else
      for (const cell of ray(pond.frog, direction, pond.size).slice(0, pond.reach))
        this.reeds.get(cell)?.rustle();
  }

  private find<Kind extends Pad>(kind: new (...parts: never[]) => Kind, cell: Cell): Kind | undefined {
    const pad = this.pads.get(cell);
    return pad instanceof kind ? pad : undefined;
  }
}
