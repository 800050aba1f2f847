import { type ComponentChildren, render } from 'preact';
import type { BoardCommand } from '../platform/commands.ts';
import type { Rect } from '../platform/screen.ts';
import type { Cancel } from '../play/environment.ts';
import { forgetFocus, placeFocus, rescueFocus } from '../ui/kit/focus.ts';
import { type Shortcuts, takeInput } from '../ui/kit/router.ts';
import type { CanvasScene } from './canvas-scene.ts';
import type { Services } from './services.ts';
import type { Stage } from './shared/stage.ts';

/** What the scenes share: HTML that sets the layout and needs no Phaser, over a canvas that fits it. Each is made for one showing. */
export abstract class PageScene<Subject = unknown> {
  canvas: CanvasScene | null = null;

  /** `subject` is the session or the place to show. `signal` is aborted when the app goes elsewhere. */
  constructor(
    protected readonly services: Services,
    protected readonly subject: Subject,
    protected readonly signal: AbortSignal,
  ) {}

  /** Starts listening, before the HTML is first rendered. */
  protected mount?(subject: Subject): void;
  /** The page, as a function of play's state. It is rendered again, at once, at every change to the app. */
  protected abstract html(): ComponentChildren;
  /** For a scene that comes with the page, and leaves the code of its picture for later. */
  protected fetchPicture?(): Promise<void>;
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
    signal.addEventListener('abort', () => services.sound.hush());
    forgetFocus();
    this.mount?.(this.subject);
    this.render();
    if (!document.getElementById('loading')) this.layOutInSteps(services.root.children[0]);
    this.beforeInput(placeFocus, () => this.onPageReady?.());
    takeInput({
      isReady: () => !signal.aborted && !services.app.isOpening,
      obey: this.onCommand?.bind(this),
      back: this.back?.bind(this),
      shortcuts: this.shortcuts?.bind(this),
    });
  }

  async makeCanvas(): Promise<CanvasScene> {
    const [{ CanvasScene }] = await Promise.all([import('./canvas-scene.ts'), this.fetchPicture?.()]);
    this.canvas = new CanvasScene(this.services, this.signal, {
      draw: (stage) => this.draw(stage),
      onReady: (stage) => this.onStageReady?.(stage),
    });
    return this.canvas;
  }

  /** Takes the HTML off the page. It goes first, since removing a focused control raises events that may still draw. */
  hide(): void {
    render(null, this.services.root);
  }

  close(): void {
    this.hide();
    this.canvas?.close();
  }

  /** Each step may have a task of its own, but all are done before the next input. */
  protected beforeInput(...steps: (() => void)[]): void {
    this.services.steps.addUntil(this.signal, steps);
  }

  /** Likewise for the stage. No input waits for these, but once there is a stage the next event does. */
  protected beforeEvent(...steps: (() => void)[]): void {
    this.canvas?.inSteps(steps);
  }

  /** Brings the page up to date. Call it after changing a field of the scene that the page shows. */
  protected render(): void {
    if (this.signal.aborted) return;
    render(this.html(), this.services.root);
    rescueFocus();
    this.canvas?.watchSlots();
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
      this.canvas?.catchUp();
      if (!signal.aborted) listener(event);
    });
    signal.addEventListener('abort', stop);
  }

  /** Called at every change to the app, before any event is heard. */
  refresh(): void {
    this.render();
  }

  /** A whole page is slow to lay out, so it is done a part at a time, out of sight. */
  private layOutInSteps(page: Element): void {
    const parts = [...page.children];
    for (const each of [page, ...parts]) each.toggleAttribute('data-unlaid');
    this.beforeInput(
      ...[...parts, page].map((each) => () => {
        each.removeAttribute('data-unlaid');
        each.getBoundingClientRect();
      }),
    );
  }
}
