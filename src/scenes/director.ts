import type Phaser from 'phaser';
import { type ComponentChildren, render } from 'preact';
import { say } from '../logic/say.ts';
import { nextTask } from '../platform/idle.ts';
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

const nextFrame = (): Promise<void> =>
  new Promise((resolve) => {
    // A hidden tab has no frames.
    setTimeout(resolve, document.hidden ? 0 : 500);
    requestAnimationFrame(() => setTimeout(resolve));
  });

/** Keeps the scene in step with the app. One that has loaded starts at once, so that no input falls between two. */
export class Director {
  current: PageScene | null = null;
  private game: Phaser.Game | null = null;
  private starting: Promise<Phaser.Game> | null = null;
  private wanted: { readonly screen: unknown; readonly source: SceneSource } | null = null;
  private readonly keys = new Map<SceneSource, string>();

  constructor(
    private readonly world: HTMLElement,
    private readonly services: Services,
    private readonly repertoire: Repertoire,
  ) {}

  follow(): void {
    const { screen } = this.services.app;
    const { places, viewOf } = this.repertoire;
    if (!screen) return void this.engine().catch(() => undefined);
    const source = typeof screen === 'string' ? places[screen] : viewOf(screen.data.kind).sceneOf(screen);
    if (screen === this.wanted?.screen && source === this.wanted.source) {
      if (this.current) this.current.refresh();
      else if (screen === 'menu') this.showMenuPage();
      return;
    }
    // A game that goes on to its results by itself leaves alone whatever the player is reading.
    if (this.wanted && screen !== this.wanted.screen) closeDialogs();
    this.wanted = { screen, source };
    const key = this.keys.get(source);
    if (key) return void this.start(key, screen);
    // The old scene's session has closed, so it only waits to be replaced.
    this.current = null;
    if (screen === 'menu') this.openMenuPage();
    this.load(this.wanted);
  }

  /** Starts the scene again, as after a change of language. */
  restart(): void {
    const key = this.wanted && this.keys.get(this.wanted.source);
    if (key) this.start(key, this.wanted?.screen);
    else this.follow();
  }

  private async load(wanted: NonNullable<Director['wanted']>): Promise<void> {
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
    // Running the scene's code and building its page are a task each.
    await nextTask();
    const [game, Scene] = found;
    const key = this.keys.get(source) ?? String(this.keys.size);
    if (!this.keys.has(source)) game.scene.add(key, new Scene(key));
    this.keys.set(source, key);
    if (this.wanted === wanted) this.start(key, screen);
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

  private start(key: string, data: unknown): void {
    const { game, services } = this;
    if (!game) return;
    services.idle.govern(game.loop);
    this.stopScenes();
    this.current = game.scene.getScene<PageScene>(key);
    game.scene.start(key, { services, data });
    document.getElementById('loading')?.remove();
  }
}
