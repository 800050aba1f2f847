import { say } from '../logic/say.ts';
import { hasFastWebGL } from '../platform/canvas.ts';
import { nextFrame, nextTask } from '../platform/chores.ts';
import type { Engine } from '../platform/engine.ts';
import type { Place } from '../play/app.ts';
import { closeDialogs } from '../ui/kit/dialog.tsx';
import { showWaiting } from '../ui/menu/waiting.tsx';
import type { PageScene } from './page-scene.ts';
import type { Services } from './services.ts';
import type { SceneClass, SceneSource, View } from './view.ts';

/** What the director can show. */
export interface Repertoire {
  readonly places: Readonly<Record<Place, SceneSource>>;
  viewOf(kind: string): View;
}

interface Wanted {
  readonly screen: unknown;
  readonly source: SceneSource;
  readonly life: AbortController;
}

const MAKING_WAY_MS = 400;
const RETRY_MS = 3000;
/** For longer than this, a screen that takes no input would seem frozen. */
const PATIENCE_MS = 800;
const INPUTS = ['keydown', 'padinput', 'popstate', 'pointerover', 'pointerdown', 'click', 'focusin'];

/** Keeps the scene in step with the app. One that has loaded has its HTML before any input, so that none falls between two. */
export class Director {
  /** The scene of the app's screen, once it has its HTML. */
  current: PageScene | null = null;
  /** The scene on the page, which outlasts its screen until the next is ready. */
  private shown: PageScene | null = null;
  private wanted: Wanted | null = null;
  private engine: Engine | null = null;
  private probe?: Promise<boolean>;
  private hasToldOfPicture = false;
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
    if (screen === this.wanted?.screen && source === this.wanted.source) return void this.current?.refresh();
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
    if (Scene) this.start(this.wanted, Scene);
    else this.load(this.wanted);
  }

  private async load(wanted: Wanted): Promise<void> {
    const { source, life } = wanted;
    const { app, root } = this.services;
    const impatience = setTimeout(() => {
      if (life.signal.aborted || !this.shown) return;
      this.clear();
      showWaiting(app, root);
    }, PATIENCE_MS);
    try {
      const Scene = await source();
      this.classes.set(source, Scene);
      this.start(wanted, Scene);
    } catch (error) {
      this.complain(error);
      if (!life.signal.aborted) app.goTo('menu');
    }
    clearTimeout(impatience);
  }

  /** Play goes on without its picture, so this tries until that comes. */
  private async paint(scene: PageScene, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        const [engine, canvas] = await Promise.all([this.loadEngine(), scene.makeCanvas()]);
        return void engine.show(canvas, signal);
      } catch (error) {
        if (!this.hasToldOfPicture) this.complain(error);
        this.hasToldOfPicture = true;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  private async loadEngine(): Promise<Engine> {
    // Probing is slow, and can be done while the engine arrives.
    this.probe ??= nextTask().then(hasFastWebGL);
    const [{ Engine }, isWebGL] = await Promise.all([import('../platform/engine.ts'), this.probe]);
    this.engine ??= new Engine({
      parent: this.world,
      isWebGL,
      isHeld: () => this.makeWay(),
      onRestored: () => this.current?.canvas?.redraw(),
    });
    return this.engine;
  }

  /** While the worker makes the next game, drawing stops for a moment and leaves it the processor. */
  private makeWay(): boolean {
    const now = performance.now();
    this.openingSince = this.services.app.isOpening ? (this.openingSince ?? now) : null;
    return this.openingSince !== null && now - this.openingSince < MAKING_WAY_MS;
  }

  private start({ screen, life: { signal } }: Wanted, Scene: SceneClass): void {
    const { services } = this;
    const { steps } = services;
    const loading = document.getElementById('loading');
    const begin = (): void => {
      const scene = new Scene(services, screen as never, signal);
      this.shown = this.current = scene;
      scene.open();
      steps.add(() => this.paint(scene, signal));
    };
    // The HTML and the stage are each slow to take down.
    if (!loading) steps.addUntil(signal, [() => this.shown?.hide(), () => this.clear(), begin]);
    else if (!signal.aborted) {
      // The first screen gets its frame before the rest, unless an input is quicker.
      steps.restUntil(nextFrame());
      begin();
      loading.remove();
      steps.add(this.onFirstFrame);
    }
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
}
