import { SOUNDS } from '../../../assets/sounds.ts';
import type { Point } from '../../../logic/grid.ts';
import type { MatchEvent } from '../../../logic/pond/match.ts';
import type { Pond } from '../../../logic/pond/pond.ts';
import { STREAK_STEP } from '../../../logic/pond/rush/rules.ts';
import type { Rect } from '../../../platform/screen.ts';
import { throwPetals } from '../../shared/petals.ts';
import type { Stage } from '../../shared/stage.ts';
import { HOP, type Jump } from '../frog.ts';
import { strandedMarks } from '../pond-marks.ts';
import { PondView } from '../pond-view.ts';
import { splash } from '../splashes.ts';
import { heatOf, throwSparks } from './glitter.ts';

const QUICK_LEAP: Jump = { crouchMs: 0, flightMs: 340, height: 1.2 };
const HIGHEST_PITCH = 7;

/** One pond of a Rush. Its endings are brisk, and its frog turns to gold as the streak grows. */
export class RushView extends PondView {
  private readonly heat: number;

  constructor(
    private readonly water: Stage,
    grid: Rect,
    bank: Point,
    pond: Pond,
    streak: number,
  ) {
    super(water, grid, bank, pond);
    const { stage, frog } = this;
    const { cell } = this.lattice;
    this.heat = heatOf(streak);
    this.pitch = Math.round(this.heat * HIGHEST_PITCH);
    if (streak < 2) return;
    const halo = stage.sprite('firefly', cell * (1.3 + this.heat), 'actors');
    const crown =
      streak >= 2 * STREAK_STEP
        ? [stage.sprite('crown', cell * 0.34, 'actors', { x: 0, y: -cell * 0.42 })]
        : [];
    frog.wear([halo], crown);
    if (streak >= STREAK_STEP) frog.dye('rgb(255 222 20 / 46%)');
  }

  /** Every pad at once: the clock is running. */
  protected override delayOf(): number {
    return 0;
  }

  protected override answer(event: MatchEvent, pond: Pond, landing: number): void {
    super.answer(event, pond, landing);
    const { stage, lattice, heat } = this;
    if (event.type === 'hopped' && heat > 0)
      throwSparks(stage, lattice.centreOf(event.from), lattice.cell, Math.ceil(heat * 10));
  }

  /** The frog that cleared a pond leaps to the bank while the next pond comes up. */
  override leave(): void {
    const { status, frog } = this.present;
    if (status === 'lost') {
      splash(this.water, this.lattice.centreOf(frog), this.lattice.cell, 0);
      this.stage.context.sound(SOUNDS.splash);
    }
    if (status !== 'cleared') {
      super.leave();
      return;
    }
    this.pads.get(frog)?.sink(0, 0);
    this.stage.after(this.frog.jump(this.bank, QUICK_LEAP) + 250, () => super.leave());
  }

  protected override celebrate(): void {
    const { water, lattice } = this;
    throwPetals(water, this.bank, water.context.unit * 4, HOP.flightMs + QUICK_LEAP.flightMs, 8);
    throwSparks(water, lattice.centreOf(this.present.frog), lattice.cell * 2, 10, HOP.flightMs);
  }

  protected override strand({ pads }: Pond): void {
    this.stage.after(HOP.flightMs, () => this.marks.show(strandedMarks(pads)));
    for (const cell of pads) this.pads.get(cell)?.pulse(0);
    this.stage.context.sound(SOUNDS.stuck, HOP.flightMs);
  }
}
