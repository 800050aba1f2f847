import type Phaser from 'phaser';
import { type ComponentChildren, render } from 'preact';
import { say } from '../logic/say.ts';
import type { Place } from '../play/app.ts';
import { closeDialogs } from '../ui/kit/dialog.tsx';
import { focusHome, topDialog } from '../ui/kit/focus.ts';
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

const INPUTS = ['keydown', 'padinput', 'popstate', 'pointerover', 'pointerdown', 'click', 'focusin'];

const nextFrame = (): Promise<void> =>
  new Promise((resolve) => {
    // A hidden tab has no frames.
    setTimeout(resolve, document.hidden ? 0 : 500);
    requestAnimationFrame(() => setTimeout(resolve));
  });

interface Wanted {
  readonly screen: unknown;
  readonly source: SceneSource;
  readonly life: AbortController;
}

/** Keeps the scene in step with the app. One that has loaded starts before any input, so that none falls between two. */
export class Director {
  current: PageScene | null = null;
  private game: Phaser.Game | null = null;
  private starting: Promise<Phaser.Game> | null = null;
  private wanted: Wanted | null = null;
  private readonly keys = new Map<SceneSource, string>();

  constructor(
    private readonly world: HTMLElement,
    private readonly services: Services,
    private readonly repertoire: Repertoire,
  ) {
    for (const type of INPUTS) addEventListener(type, () => services.steps.finish(), true);
  }

  follow(): void {
    const { screen } = this.services.app;
    const { places, viewOf } = this.repertoire;
    if (!screen) return void this.engine().catch(() => undefined);
    const source = typeof screen === 'string' ? places[screen] : viewOf(screen.data.kind).sceneOf(screen);
    if (screen === this.wanted?.screen && source === this.wanted.source) {
      if (this.current) this.current.refresh();
      else if (screen === 'menu' && !this.keys.has(source)) this.showMenuPage();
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
    if (this.keys.has(source)) return void this.start(this.wanted);
    if (screen === 'menu') this.openMenuPage();
    this.load(this.wanted);
  }

  private async load(wanted: Wanted): Promise<void> {
    const { app } = this.services;
    const { screen, source } = wanted;
    let found: [Phaser.Game, SceneClass];
    try {
      // The menu's buttons come first, and its picture after them.
      if (screen === 'menu') await nextFrame();
      found = await Promise.all([this.engine(), source()]);
    } catch (error) {
      console.warn(error);
      app.environment.notify(say('core.notLoaded'));
      if (this.wanted === wanted && screen !== 'menu') app.goTo('menu');
      return;
    }
    const [game, Scene] = found;
    const key = this.keys.get(source) ?? String(this.keys.size);
    if (!this.keys.has(source)) game.scene.add(key, new Scene(key));
    this.keys.set(source, key);
    this.start(wanted);
  }

  /** A failure to load it is forgotten, so that the next screen tries again. */
  private engine(): Promise<Phaser.Game> {
    this.starting ??= import('../platform/engine.ts').then(
      async ({ startEngine }) => {
        this.game = await startEngine(this.world, () => this.current?.redraw());
        // There is nothing to draw until the first scene.
        this.game.loop.sleep();
        return this.game;
      },
      (error: unknown) => {
        this.starting = null;
        throw error;
      },
    );
    return this.starting;
  }

  private openMenuPage(): void {
    const { app } = this.services;
    this.stopScenes();
    this.showMenuPage();
    takeInput({ isReady: () => app.screen === 'menu' && !app.isOpening });
    document.getElementById('loading')?.remove();
    requestAnimationFrame(() => this.current || topDialog() || focusHome());
  }

  private showMenuPage(): void {
    render(this.repertoire.menuPage(), this.services.root);
  }

  private stopScenes(): void {
    for (const scene of this.game?.scene.getScenes(true) ?? []) this.game?.scene.stop(scene);
  }

  private start({ screen, source, life: { signal } }: Wanted): void {
    const { game, services } = this;
    const key = this.keys.get(source);
    if (!game || !key) return;
    services.steps.add(
      () => signal.aborted || this.stopScenes(),
      () => {
        if (signal.aborted) return;
        services.idle.govern(game.loop);
        this.current = game.scene.getScene<PageScene>(key);
        game.scene.start(key, { services, data: screen, signal });
        document.getElementById('loading')?.remove();
      },
    );
  }
}
