import Phaser from 'phaser';
import { type ComponentChildren, render } from 'preact';
import type { BoardCommand } from '../platform/commands.ts';
import { MIST } from '../platform/engine.ts';
import { nextTask } from '../platform/idle.ts';
import type { Rect } from '../platform/screen.ts';
import type { Cancel } from '../play/environment.ts';
import { focusHome, forgetFocus, rescueFocus, topDialog } from '../ui/kit/focus.ts';
import { type Shortcuts, takeInput } from '../ui/kit/router.ts';
import type { Services } from './services.ts';
import { Stage } from './shared/stage.ts';

/** A stalled frame moves the scenery on by no more than this. */
const LONGEST_FRAME_MS = 250;
/** A task begins no new painting after this long. */
const PAINTING_MS = 4;
const FADE_MS = 220;
const POINTER_EVENTS = ['pointerover', 'pointerdown', 'click', 'focusin'];

interface Opening<Data> {
  readonly services: Services;
  readonly data: Data;
}

/** What the scenes share: HTML that sets the layout, and a stage drawn to fit it. */
export abstract class PageScene<Data = unknown> extends Phaser.Scene {
  /** Aborted when the scene is left. */
  protected signal = AbortSignal.abort();
  protected services!: Services;
  private stage: Stage | null = null;
  private layout = '';
  private ambientTime = 0;
  /** The paintings still to do before the scene fades in. Null once it is in view. */
  private backlog: (() => void)[] | null = null;

  /** The steps of the first drawing that are still to come. */
  private opening: (() => void)[] = [];

  private readonly slotSizes = new ResizeObserver(() => this.refit());
  private observed = new WeakSet<Element>();

  /** Takes what is to be shown, and starts listening. Phaser uses a scene again, so this resets all its fields. */
  protected abstract mount(data: Data): void;
  /** The page, as a function of play's state. It is rendered again, at once, at every change to the app. */
  protected abstract html(): ComponentChildren;
  /** Draws the present state on an empty stage: at the start, and again whenever the layout changes. */
  protected abstract draw(stage: Stage): void;
  /** Runs once the HTML is on the page and the stage is drawn. */
  protected abstract begin(stage: Stage): void;
  /** For a scene with a board. Without this, the arrows move the focus. */
  protected onCommand?(command: BoardCommand): void;
  /** Escape, a pad's B and the browser's Back. Without this, they press the top bar's way out. */
  protected back?(): void;
  /** Keys that no button on show has, by the names that a button's `shortcut` takes. */
  protected shortcuts?(): Shortcuts;

  create({ services, data }: Opening<Data>): void {
    const life = new AbortController();
    this.services = services;
    this.signal = life.signal;
    this.backlog = [];
    this.cameras.main.setVisible(false);
    // Tweens follow the calendar clock unless told otherwise, and would stall if it were put back.
    this.tweens.getDelta = () => this.game.loop.delta;
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => {
      this.opening = [];
      // First, since removing a focused control raises events that may still draw.
      render(null, services.root);
      life.abort();
      services.sound.hush();
      this.slotSizes.disconnect();
      this.observed = new WeakSet();
      this.stage?.destroy();
      this.stage = null;
    });
    forgetFocus();
    this.mount(data);
    this.render();
    takeInput({
      isReady: () => {
        this.catchUp();
        return services.app.screen === data && !services.app.isOpening;
      },
      obey: this.onCommand?.bind(this),
      back: this.back?.bind(this),
      shortcuts: this.shortcuts?.bind(this),
    });
    this.openInSteps([
      () => this.measure(),
      () => this.fitCanvas(),
      () => this.redraw(),
      () => {
        if (!topDialog()) focusHome();
        this.begin(this.stage as Stage);
        this.watchSlots();
      },
    ]);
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

  /** Draws now, if that is still to come. Whatever may touch a view calls this first. */
  catchUp(): void {
    // Taken first, since a step may raise an event that leads back here.
    const { signal } = this;
    for (const step of this.opening.splice(0)) if (!signal.aborted) step();
  }

  /** Hears a session's events for as long as the scene lasts. */
  protected listen<Event>(
    source: { on(listener: (event: Event) => void): Cancel },
    listener: (event: Event) => void,
  ): void {
    const stop = source.on((event) => {
      this.catchUp();
      listener(event);
    });
    this.signal.addEventListener('abort', stop);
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

  redraw(): Stage {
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
      sound: (tones, delay) => sound.play(tones, delay),
      backlog: () => this.backlog,
    });
    this.stage = stage;
    this.draw(stage);
    this.layout = this.measure();
    // The time spent painting is no part of any animation.
    this.game.loop.resetDelta();
    return stage;
  }

  private fitCanvas(): void {
    const { width, height } = this.services.screen.bounds;
    if (this.scale.width !== width || this.scale.height !== height) this.scale.resize(width, height);
  }

  /** Each step takes a task of its own, so that no one of them holds the page long. */
  private openInSteps(steps: (() => void)[]): void {
    const { signal } = this;
    this.opening = steps;
    for (const type of POINTER_EVENTS)
      addEventListener(type, () => this.catchUp(), { capture: true, signal });
    const next = (): void => {
      const [step, ...rest] = this.opening.splice(0);
      step?.();
      if (signal.aborted) return;
      this.opening = rest;
      if (rest.length > 0) this.soon(next);
      // The HTML gets its first frame before any painting.
      else requestAnimationFrame(() => signal.aborted || this.soon(() => this.workThrough()));
    };
    this.soon(next);
  }

  /** A few paintings a task, which does not wait for frames where they are slow. Then the scene fades in. */
  private workThrough(): void {
    const until = performance.now() + PAINTING_MS;
    while (this.backlog?.length && performance.now() < until) this.backlog.shift()?.();
    if (this.backlog?.length) {
      this.soon(() => this.workThrough());
      return;
    }
    this.backlog = null;
    this.services.idle.stir();
    this.cameras.main.setVisible(true).fadeIn(FADE_MS, MIST.r, MIST.g, MIST.b);
  }

  private soon(step: () => void): void {
    const { signal } = this;
    nextTask().then(() => signal.aborted || step());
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
