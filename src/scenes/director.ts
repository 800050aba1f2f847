import type Phaser from 'phaser';
import { isOuting, isOver, type SavedGame, slotOf } from '../logic/progress/index.ts';
import { writeBookmark } from '../platform/bookmark.ts';
import { closeDialogs } from '../ui/dialog.ts';
import type { Arcade } from './arcade.ts';
import type { ArcadeScene } from './arcade-scene.ts';
import { DandelionScene } from './dandelion/dandelion-scene.ts';
import { MenuScene } from './menu/menu-scene.ts';
import { PondScene } from './pond/pond-scene.ts';
import { ResultsScene } from './results/results-scene.ts';

const SCENES = { menu: MenuScene, dandelion: DandelionScene, pond: PondScene, results: ResultsScene };
const DISSOLVE_MS = 240;

/** Changes scene at once, so that no input falls between two, and dissolves the old picture over the new. */
export class Director {
  current: ArcadeScene | null = null;
  private readonly veil = document.createElement('canvas');

  constructor(private readonly game: Phaser.Game) {
    for (const [key, Scene] of Object.entries(SCENES)) game.scene.add(key, new Scene(key));
    this.veil.className = 'veil';
  }

  show(arcade: Arcade, game: SavedGame | null): void {
    const key = sceneFor(game);
    writeBookmark(game && slotOf(game));
    arcade.idle.stir();
    if (this.current) {
      closeDialogs();
      this.dissolve(this.current);
      this.game.scene.stop(this.current);
    }
    this.current = this.game.scene.getScene<ArcadeScene>(key);
    this.game.scene.start(key, { arcade, data: game });
  }

  private dissolve(scene: ArcadeScene): void {
    const { veil } = this;
    const { canvas } = this.game;
    // WebGL keeps a frame only until it has been shown, so a fresh one is drawn to copy.
    scene.paint();
    veil.width = canvas.width;
    veil.height = canvas.height;
    veil.getContext('2d')?.drawImage(canvas, 0, 0);
    canvas.after(veil);
    for (const running of veil.getAnimations()) running.cancel();
    veil.animate({ opacity: [1, 0] }, { duration: DISSOLVE_MS, easing: 'ease-out' }).onfinish = () => {
      veil.remove();
      veil.width = 0;
    };
  }
}

function sceneFor(game: SavedGame | null): keyof typeof SCENES {
  if (!game) return 'menu';
  if (isOver(game)) return 'results';
  return isOuting(game) ? 'pond' : 'dandelion';
}
