import Phaser from 'phaser';
import { MIST, SCENE } from '../platform/canvas.ts';
import { Chores } from '../platform/chores.ts';
import type { Services } from './services.ts';
import { Stage } from './shared/stage.ts';

/** A stalled frame moves the scenery on by no more than this. */
const LONGEST_FRAME_MS = 250;
const FADE_MS = 220;

export interface Painter {
  draw(stage: Stage): void;
  /** Called once, after the first `draw`. */
  onReady(stage: Stage): void;
}

/** The canvas under a `PageScene`: a stage that fades in once it is painted, and is drawn again when the layout changes. */
export class CanvasScene extends Phaser.Scene {
  private stage: Stage | null = null;
  private layout = '';
  private ambientTime = 0;
  private isHidden = true;
  /** What the stage has still to do to catch up with the app. */
  private readonly staging = new Chores();
  /** Nothing waits for this. */
  private readonly painting = new Chores();
  /** Animations wait for the fade, and so must their sounds. */
  private readonly heldSounds: (() => void)[] = [];
  private readonly slotSizes = new ResizeObserver(() => this.refit());
  private readonly observed = new WeakSet<Element>();

  constructor(
    private readonly services: Services,
    private readonly signal: AbortSignal,
    private readonly painter: Painter,
  ) {
    super(SCENE);
    signal.addEventListener('abort', () => this.slotSizes.disconnect());
  }

  create(): void {
    this.services.idle.govern(this.game.loop);
    this.cameras.main.setVisible(false);
    // Tweens follow the calendar clock unless told otherwise, and would stall if it were put back.
    this.tweens.getDelta = () => this.game.loop.delta;
    this.inSteps([
      () => this.fitCanvas(),
      () => this.drawStage(),
      () => {
        this.painter.onReady(this.stage as Stage);
        this.watchSlots();
        this.painting.addLast(() => this.signal.aborted || this.fadeIn());
      },
    ]);
  }

  override update(_time: number, delta: number): void {
    const elapsed = Math.min(delta, LONGEST_FRAME_MS);
    const liveliness = this.services.isMotionReduced() ? 0 : this.services.idle.liveliness;
    this.ambientTime += (elapsed / 1000) * liveliness;
    this.stage?.update(this.ambientTime, liveliness);
  }

  close(): void {
    this.stage?.destroy();
  }

  inSteps(steps: readonly (() => void)[]): void {
    this.staging.addUntil(this.signal, steps);
  }

  /** Once there is a stage, finishes its steps. */
  catchUp(): void {
    if (this.stage) this.staging.finish();
  }

  /** Call when the HTML has been rendered. */
  watchSlots(): void {
    for (const slot of this.stage ? this.slots() : []) {
      if (!this.observed.has(slot)) this.slotSizes.observe(slot);
      this.observed.add(slot);
    }
  }

  /** Draws again if anything that the stage was fitted to has changed. */
  refit(): void {
    // A hidden page, as while a worksheet prints, has no size to fit.
    if (this.services.root.offsetWidth === 0) return;
    if (this.stage && this.measure() !== this.layout) this.redraw();
  }

  redraw(): void {
    this.catchUp();
    if (this.stage) this.drawStage();
  }

  private drawStage(): void {
    const { screen, sound, idle } = this.services;
    const { bounds, unit } = screen;
    idle.stir();
    this.stage?.destroy();
    this.fitCanvas();
    const stage = new Stage(this, {
      bounds,
      unit,
      isMotionReduced: this.services.isMotionReduced(),
      rectOf: (element) => screen.rectOf(element),
      sound: (tones, delay) => {
        if (this.isHidden) this.heldSounds.push(() => sound.play(tones, delay));
        else sound.play(tones, delay);
      },
      chores: this.painting,
      isHidden: () => this.isHidden,
    });
    this.stage = stage;
    this.painter.draw(stage);
    this.layout = this.measure();
    // The time spent painting is no part of any animation.
    this.game.loop.resetDelta();
  }

  private fitCanvas(): void {
    const { width, height } = this.services.screen.bounds;
    if (this.scale.width === width && this.scale.height === height) return;
    this.scale.resize(width, height);
    // That leaves the canvas black until its next frame.
    this.game.resume();
  }

  private fadeIn(): void {
    this.isHidden = false;
    document.documentElement.classList.add('painted');
    for (const play of this.heldSounds) play();
    this.game.resume();
    this.services.idle.stir();
    this.cameras.main.setVisible(true).fadeIn(FADE_MS, MIST.r, MIST.g, MIST.b);
  }

  private slots(): Element[] {
    return [...this.services.root.querySelectorAll('.slot')];
  }

  private measure(): string {
    const { screen, isMotionReduced } = this.services;
    const rects = this.slots().map((slot) => screen.rectOf(slot));
    return JSON.stringify([screen.bounds, screen.unit, isMotionReduced(), rects]);
  }
}
