import { type ComponentChildren, render } from 'preact';
import { say } from '../logic/say.ts';
import { hasFastWebGL } from '../platform/canvas.ts';
import { nextFrame, nextTask } from '../platform/chores.ts';
import type { Engine } from '../platform/engine.ts';
import type { Place } from '../play/app.ts';
import { closeDialogs } from '../ui/kit/dialog.tsx';
import { placeFocus } from '../ui/kit/focus.ts';
import { takeInput } from '../ui/kit/router.ts';
import type { PageScene } from './page-scene.ts';
import type { Services } from './services.ts';
import type { SceneClass, SceneSource, View } from './view.ts';

/** What the director can show. */
export interface Repertoire {
  readonly places: Readonly<Record<Place, SceneSource>>;
  viewOf(kind: string): View;
  /** The menu's HTML, which is shown and can be used before its scene has loaded. */
  menuPage(): ComponentChildren;
}

interface Wanted {
  readonly screen: unknown;
  readonly source: SceneSource;
  readonly life: AbortController;
}

const MAKING_WAY_MS = 400;
const RETRY_MS = 3000;
const INPUTS = ['keydown', 'padinput', 'popstate', 'pointerover', 'pointerdown', 'click', 'focusin'];

/** Keeps the scene in step with the app. One that has loaded has its HTML before any input, so that none falls between two. */
export class Director {
  /** The scene of the app's screen, once it has its HTML. */
  current: PageScene | null = null;
  /** The scene on the page, which outlasts its screen until the next is ready. */
  private shown: PageScene | null = null;
  private wanted: Wanted | null = null;
  private engine: Engine | null = null;
  private loading?: Promise<Engine>;
  private openingSince: number | null = null;
  private readonly classes = new Map<SceneSource, SceneClass>();

  constructor(
    private readonly world: HTMLElement,
    private readonly services: Services,
    private readonly repertoire: Repertoire,
    private readonly onFirstFrame: () => void,
  ) {
    for (const type of INPUTS) addEventListener(type, () => services.steps.finish(), true);
  }

  follow(): void {
    const { screen } = this.services.app;
    const { places, viewOf } = this.repertoire;
    if (!screen) return;
    const source = typeof screen === 'string' ? places[screen] : viewOf(screen.data.kind).sceneOf(screen);
    if (screen === this.wanted?.screen && source === this.wanted.source) {
      if (this.current) this.current.refresh();
      else if (screen === 'menu' && !this.shown) this.showMenuPage();
      return;
    }
    // A game that goes on to its results by itself leaves alone whatever the player is reading.
    if (this.wanted && screen !== this.wanted.screen) closeDialogs();
    this.open(screen, source);
  }

  /** Starts the scene again, as after a change of language. */
  restart(): void {
    if (this.wanted) this.open(this.wanted.screen, this.wanted.source);
  }

  private open(screen: unknown, source: SceneSource): void {
    this.wanted?.life.abort();
    this.wanted = { screen, source, life: new AbortController() };
    this.current = null;
    const Scene = this.classes.get(source);
    if (Scene) return void this.start(this.wanted, Scene);
    if (screen === 'menu') this.openMenuPage();
    this.load(this.wanted);
  }

  private async load(wanted: Wanted): Promise<void> {
    const { screen, source } = wanted;
    try {
      if (screen === 'menu') {
        // The menu's buttons come first, and all that its picture needs after them.
        await nextFrame();
        this.loadEngine();
      }
      const Scene = await source();
      this.classes.set(source, Scene);
      this.start(wanted, Scene);
    } catch (error) {
      this.complain(error);
      if (this.wanted === wanted && screen !== 'menu') this.services.app.goTo('menu');
    }
  }

  private loadEngine(): Promise<Engine> {
    // Probing is slow, and can be done while the engine arrives.
    this.loading ??= Promise.all([this.fetchEngine(), nextTask().then(hasFastWebGL)]).then(
      ([{ Engine }, isWebGL]) =>
        (this.engine = new Engine({
          parent: this.world,
          isWebGL,
          isHeld: () => this.makeWay(),
          onRestored: () => this.current?.redraw(),
        })),
    );
    return this.loading;
  }

  /** Play goes on without it, so this tries until it comes. */
  private async fetchEngine(): Promise<{ Engine: typeof Engine }> {
    for (let tries = 0; ; tries++) {
      try {
        return await import('../platform/engine.ts');
      } catch (error) {
        if (tries === 0) this.complain(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /** While the worker makes the next game, drawing stops for a moment and leaves it the processor. */
  private makeWay(): boolean {
    const now = performance.now();
    this.openingSince = this.services.app.isOpening ? (this.openingSince ?? now) : null;
    return this.openingSince !== null && now - this.openingSince < MAKING_WAY_MS;
  }

  private start({ screen, life: { signal } }: Wanted, Scene: SceneClass): void {
    const { services } = this;
    services.steps.addUntil(signal, [
      // The HTML and the stage are each slow to take down.
      () => this.shown?.hide(),
      () => this.clear(),
      () => {
        const scene = new Scene(services, screen as never, signal);
        this.shown = this.current = scene;
        scene.open();
        services.steps.add(() => this.loadEngine().then((engine) => engine.show(scene, signal)));
        if (!this.uncover()) return;
        // The first screen gets its frame before the rest, unless an input is quicker.
        services.steps.restUntil(nextFrame());
        services.steps.add(this.onFirstFrame);
      },
    ]);
  }

  private complain(error: unknown): void {
    console.warn(error);
    this.services.app.environment.notify(say('core.notLoaded'));
  }

  private clear(): void {
    this.shown?.close();
    this.shown = null;
    this.engine?.clear();
  }

  private openMenuPage(): void {
    const { app } = this.services;
    this.clear();
    this.showMenuPage();
    takeInput({ isReady: () => app.screen === 'menu' && !app.isOpening });
    if (this.uncover()) nextFrame().then(() => this.services.steps.add(this.onFirstFrame));
    requestAnimationFrame(() => this.current || placeFocus());
  }

  /** True for the first screen, which takes the loading screen's place. */
  private uncover(): boolean {
    const loading = document.getElementById('loading');
    loading?.remove();
    return loading !== null;
  }

  private showMenuPage(): void {
    render(this.repertoire.menuPage(), this.services.root);
  }
}
