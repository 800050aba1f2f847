import { allCells } from '../../logic/grid.ts';
import type { Rect } from '../../platform/screen.ts';
import type { Display } from '../../play/dandelion/display.ts';
import { type Brush, cutOut, grown, rounded } from '../paint/brush.ts';
import type { Lattice } from '../shared/lattice.ts';
import type { Sprite, Stage } from '../shared/stage.ts';

type Tense = Display['tense'];

/** The past is an old photograph, and the imagined is moonlit. */
const COLOURS = {
  past: { planks: '#ddd3c0', bed: '#3f3a35', soil: '#69615a' },
  imagined: { planks: '#cfcff8', bed: '#23245c', soil: '#3f4188' },
} as const;
const FADE_MS = 220;

/** Recolours the bed under its plants, so that no other position is taken for the live one. */
export class Veil {
  private readonly sheets = new Map<Tense, Sprite>();

  constructor(
    private readonly stage: Stage,
    private readonly frame: Rect,
    private readonly lattice: Lattice,
    private tense: Tense,
  ) {
    this.paint(tense)?.setAlpha(1);
  }

  show(tense: Tense): void {
    if (tense === this.tense) return;
    const { tweens } = this.stage;
    this.tense = tense;
    if (!this.sheets.has(tense)) this.paint(tense);
    tweens.finish([...this.sheets.values()]);
    for (const [own, sheet] of this.sheets)
      tweens.add({ targets: sheet, alpha: Number(own === tense), duration: FADE_MS });
  }

  private paint(tense: Tense): Sprite | undefined {
    if (tense === 'live') return undefined;
    const area = grown(this.frame, this.stage.context.unit);
    const sheet = this.stage.painting(area, 'board', (brush) => this.paintBed(brush, tense));
    this.sheets.set(tense, sheet);
    return sheet.setAlpha(0);
  }

  private paintBed(brush: Brush, tense: keyof typeof COLOURS): void {
    const { frame, lattice } = this;
    const { planks, bed, soil } = COLOURS[tense];
    const plank = (frame.width - lattice.rect.width) / 2;
    cutOut(brush, rounded(grown(frame, plank * 0.2), plank), planks);
    cutOut(brush, rounded(grown(lattice.rect, plank * 0.1), plank * 0.4), bed);
    for (const cell of allCells(lattice.size))
      cutOut(brush, rounded(lattice.squareOn(cell, 0.91), lattice.cell * 0.15), soil);
  }
}
