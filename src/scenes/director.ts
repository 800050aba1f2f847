import type Phaser from 'phaser';
import { say } from '../logic/say.ts';
import type { Place } from '../play/app.ts';
import { closeDialogs } from '../ui/kit/dialog.tsx';
import type { PageScene } from './page-scene.ts';
import type { Services } from './services.ts';
import type { SceneClass, SceneSource, View } from './view.ts';

/** Keeps the scene in step with the app. It changes at once, so that no input falls between two. */
export class Director {
  current: PageScene | null = null;
  private wanted: { readonly screen: unknown; readonly source: SceneSource } | null = null;
  private readonly keys = new Map<SceneSource, string>();

  constructor(
    private readonly game: Phaser.Game,
    private readonly services: Services,
    private readonly places: Readonly<Record<Place, SceneSource>>,
    private readonly viewOf: (kind: string) => View,
  ) {}

  follow(): void {
    const { screen } = this.services.app;
    if (!screen) return;
    const source =
      typeof screen === 'string' ? this.places[screen] : this.viewOf(screen.data.kind).sceneOf(screen);
    if (screen === this.wanted?.screen && source === this.wanted.source) return void this.current?.refresh();
    // A game that goes on to its results by itself leaves alone whatever the player is reading.
    if (this.wanted && screen !== this.wanted.screen) closeDialogs();
    const wanted = { screen, source };
    const add = (Scene: SceneClass): void => {
      const key = this.keys.get(source) ?? String(this.keys.size);
      if (!this.keys.has(source)) this.game.scene.add(key, new Scene(key));
      this.keys.set(source, key);
      if (this.wanted === wanted) this.start(key, screen);
    };
    this.wanted = wanted;
    const key = this.keys.get(source);
    if (key) return void this.start(key, screen);
    const found = source();
    if (!(found instanceof Promise)) return void add(found);
    // The old scene's session has closed, so it only waits to be replaced.
    this.current = null;
    found.then(add, (error: unknown) => {
      console.warn(error);
      this.services.app.environment.notify(say('core.notLoaded'));
      if (this.wanted === wanted) this.services.app.goTo('menu');
    });
  }

  /** Starts the scene again, as after a change of language. */
  restart(): void {
    const key = this.wanted && this.keys.get(this.wanted.source);
    if (key) this.start(key, this.wanted?.screen);
  }

  private start(key: string, data: unknown): void {
    const { game, services } = this;
    services.idle.stir();
    for (const scene of game.scene.getScenes(true)) game.scene.stop(scene);
    this.current = game.scene.getScene<PageScene>(key);
    game.scene.start(key, { services, data });
    document.getElementById('loading')?.remove();
  }
}
