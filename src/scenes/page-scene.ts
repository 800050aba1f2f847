import Phaser from 'phaser';
import { type ComponentChildren, render } from 'preact';
import { MIST, SCENE } from '../platform/canvas.ts';
import { Chores } from '../platform/chores.ts';
import type { BoardCommand } from '../platform/commands.ts';
import type { Rect } from '../platform/screen.ts';
import type { Cancel } from '../play/environment.ts';
import { forgetFocus, placeFocus, rescueFocus } from '../ui/kit/focus.ts';
import { type Shortcuts, takeInput } from '../ui/kit/router.ts';
import type { Services } from './services.ts';
import { Stage } from './shared/stage.ts';

/** A stalled frame moves the scenery on by no more than this. */
const LONGEST_FRAME_MS = 250;
const FADE_MS = 220;

/** What the scenes share: HTML that sets the layout, and a stage drawn to fit it. Each is made for one showing. */
export abstract class PageScene<Subject = unknown> extends Phaser.Scene {
  private stage: Stage | null = null;
  private layout = '';
  private ambientTime = 0;
  /** It fades in once it is painted. */
  private isHidden = true;
  /** What the stage has still to do to catch up with the app. */
  private readonly staging = new Chores();
  /** Nothing waits for this. */
  private readonly painting = new Chores();
  /** Animations wait for the fade, and so must their sounds. */
  private readonly heldSounds: (() => void)[] = [];
  private readonly slotSizes = new ResizeObserver(() => this.refit());
  private readonly observed = new WeakSet<Element>();

  /** `subject` is the session or the place to show. `signal` is aborted when the app goes elsewhere. */
  constructor(
    protected readonly services: Services,
    protected readonly subject: Subject,
    protected readonly signal: AbortSignal,
  ) {
    super(SCENE);
  }

  /** Starts listening, before the HTML is first rendered. */
  protected mount?(subject: Subject): void;
  /** The page, as a function of play's state. It is rendered again, at once, at every change to the app. */
  protected abstract html(): ComponentChildren;
  /** Draws the present state on an empty stage: at the start, and again whenever the layout changes. */
  protected abstract draw(stage: Stage): void;
  /** Runs once the HTML is laid out. Play can go on from then, with or without a stage. */
  protected onPageReady?(): void;
  /** Runs once the first stage is drawn. */
  protected onStageReady?(stage: Stage): void;
  /** For a scene with a board. Without this, the arrows move the focus. */
  protected onCommand?(command: BoardCommand): void;
  /** Escape, a pad's B and the browser's Back. Without this, they press the top bar's way out. */
  protected back?(): void;
  /** Keys that no button on show has, by the names that a button's `shortcut` takes. */
  protected shortcuts?(): Shortcuts;

  /** Puts the HTML on the page, which needs no engine. */
  open(): void {
    const { services, signal } = this;
    signal.addEventListener('abort', () => {
      services.sound.hush();
      this.slotSizes.disconnect();
    });
    forgetFocus();
    this.mount?.(this.subject);
    const last = services.root.firstElementChild;
    this.render();
    const page = services.root.firstElementChild as HTMLElement;
    if (page !== last && !document.getElementById('loading')) this.layOutInSteps(page);
    this.beforeInput(placeFocus, () => this.onPageReady?.());
    takeInput({
      isReady: () => !signal.aborted && !services.app.isOpening,
      obey: this.onCommand?.bind(this),
      back: this.back?.bind(this),
      shortcuts: this.shortcuts?.bind(this),
    });
  }

  create(): void {
    this.services.idle.govern(this.game.loop);
    this.cameras.main.setVisible(false);
    // Tweens follow the calendar clock unless told otherwise, and would stall if it were put back.
    this.tweens.getDelta = () => this.game.loop.delta;
    this.beforeEvent(
      () => this.fitCanvas(),
      () => this.drawStage(),
      () => {
        this.onStageReady?.(this.stage as Stage);
        this.watchSlots();
        this.painting.addLast(() => this.signal.aborted || this.fadeIn());
      },
    );
  }

  /** Takes the HTML off the page. It goes first, since removing a focused control raises events that may still draw. */
  hide(): void {
    render(null, this.services.root);
  }

  close(): void {
    this.hide();
    this.stage?.destroy();
  }

  /** Each step may have a task of its own, but all are done before the next input. */
  protected beforeInput(...steps: (() => void)[]): void {
    this.services.steps.addUntil(this.signal, steps);
  }

  /** Likewise for the stage. No input waits for these, but once there is a stage the next event does. */
  protected beforeEvent(...steps: (() => void)[]): void {
    this.staging.addUntil(this.signal, steps);
  }

  /** Brings the page up to date. Call it after changing a field of the scene that the page shows. */
  protected render(): void {
    if (this.signal.aborted) return;
    render(this.html(), this.services.root);
    rescueFocus();
    if (this.stage) this.watchSlots();
  }

  /** Where the page has put something, on the canvas. */
  protected rectOf(selector: string): Rect {
    return this.rectsOf(selector)[0];
  }

  protected rectsOf(selector: string): Rect[] {
    const { root, screen } = this.services;
    return [...root.querySelectorAll(selector)].map((element) => screen.rectOf(element));
  }

  /** Hears a session's events for as long as the scene lasts. */
  protected listen<Event>(
    source: { on(listener: (event: Event) => void): Cancel },
    listener: (event: Event) => void,
  ): void {
    const { signal } = this;
    const stop = source.on((event) => {
      if (this.stage) this.staging.finish();
      if (!signal.aborted) listener(event);
    });
    signal.addEventListener('abort', stop);
  }

  override update(_time: number, delta: number): void {
    const elapsed = Math.min(delta, LONGEST_FRAME_MS);
    const liveliness = this.services.isMotionReduced() ? 0 : this.services.idle.liveliness;
    this.ambientTime += (elapsed / 1000) * liveliness;
    this.stage?.update(this.ambientTime, liveliness);
  }

  /** Called at every change to the app, before any event is heard. */
  refresh(): void {
    this.render();
  }

  /** Draws again if anything that the stage was fitted to has changed. */
  refit(): void {
    // A hidden page, as while a worksheet prints, has no size to fit.
    if (this.services.root.offsetWidth === 0) return;
    if (this.stage && this.measure() !== this.layout) this.redraw();
  }

  redraw(): void {
    if (!this.stage) return;
    this.staging.finish();
    this.drawStage();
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
    this.draw(stage);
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

  /** A whole page is slow to lay out, so it is done a part at a time, out of sight. */
  private layOutInSteps(page: HTMLElement): void {
    const parts = [...page.children];
    for (const each of [page, ...parts]) each.toggleAttribute('data-unlaid');
    this.beforeInput(
      ...[...parts, page].map((each) => () => {
        each.removeAttribute('data-unlaid');
        each.getBoundingClientRect();
      }),
    );
  }

  private fadeIn(): void {
    this.isHidden = false;
    document.documentElement.classList.add('painted');
    for (const play of this.heldSounds) play();
    this.game.resume();
    this.services.idle.stir();
    this.cameras.main.setVisible(true).fadeIn(FADE_MS, MIST.r, MIST.g, MIST.b);
  }

  private measure(): string {
    const { screen, isMotionReduced } = this.services;
    return JSON.stringify([screen.bounds, screen.unit, isMotionReduced(), this.rectsOf('.slot')]);
  }

  private watchSlots(): void {
    for (const slot of this.services.root.querySelectorAll('.slot')) {
      if (!this.observed.has(slot)) this.slotSizes.observe(slot);
      this.observed.add(slot);
    }
  }
}
