import type { ArtName } from '../../assets/art.ts';
import type { Cell, Point } from '../../logic/grid.ts';
import { bearing, between } from './curves.ts';
import type { Lattice } from './lattice.ts';
import type { Layer, Sprite, Stage } from './stage.ts';

export interface Mark {
  readonly art: ArtName;
  readonly cell: Cell;
  /** In cells. */
  readonly size?: number;
  readonly alpha?: number;
  readonly pulses?: boolean;
  /** Puts the mark a share of the way to another cell, pointing at it. */
  readonly toward?: { readonly cell: Cell; readonly share: number };
}

export function marksOn(cells: readonly Cell[], mark: Omit<Mark, 'cell'>): Mark[] {
  return cells.map((cell) => ({ ...mark, cell }));
}

/** One set of notes drawn over a board, such as a preview or a hint. */
export class Marks {
  private sprites: Sprite[] = [];
  private pulsing: Sprite[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly lattice: Lattice,
    private readonly layer: Layer = 'marks',
  ) {
    stage.everyFrame((time) => {
      for (const sprite of this.pulsing) sprite.setScale(1 + 0.045 * Math.sin(time * 5));
    });
  }

  show(marks: readonly Mark[]): void {
    for (const sprite of this.sprites) this.stage.remove(sprite);
    this.sprites = marks.map((mark) => this.draw(mark));
    this.pulsing = this.sprites.filter((_, index) => marks[index].pulses);
  }

  private draw({ art, cell, size = 1, alpha = 1, toward }: Mark): Sprite {
    const { lattice } = this;
    const from = lattice.centreOf(cell);
    const to: Point = toward ? lattice.centreOf(toward.cell) : from;
    return this.stage
      .sprite(art, lattice.cell * size, this.layer, between(from, to, toward?.share ?? 0))
      .setRotation(toward ? bearing(from, to) : 0)
      .setAlpha(alpha);
  }
}
