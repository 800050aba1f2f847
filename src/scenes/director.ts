import type Phaser from 'phaser';
import type { Command } from '../platform/keys.ts';
import type { PageScene } from './page-scene.ts';
import { SCENES, type SceneKey } from './scenes.ts';
import type { Services } from './services.ts';

/** Changes scene at once, so that no input falls between two, and fades the new picture in. */
export class Director {
  current: PageScene | null = null;

  constructor(private readonly game: Phaser.Game) {}

  show(services: Services, key: SceneKey, data: unknown): void {
    services.idle.stir();
    if (this.current) this.game.scene.stop(this.current);
    if (!this.game.scene.getScene(key)) this.game.scene.add(key, new SCENES[key](key));
    this.current = this.game.scene.getScene<PageScene>(key);
    this.game.scene.start(key, { services, data });
  }

  obey(_: Command): void {}
}
