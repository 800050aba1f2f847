import Phaser from 'phaser';
import { Game } from 'phaser/game';
import { addTexture, canvasOf, MIST, SCENE } from './canvas.ts';
import { Chores } from './chores.ts';

export interface EngineHost {
  readonly parent: HTMLElement;
  readonly isWebGL: boolean;
  /** Asked before each frame. While it is true the picture holds still. */
  isHeld(): boolean;
  /** The browser, having taken the canvas's contents away, lets it be drawn on again. */
  onRestored(): void;
}

/** Phaser only draws here. Input arrives through the HTML over the canvas, and sound is synthesised. */
export class Engine {
  private game?: Phaser.Game;
  private readonly chores = new Chores();

  constructor(private readonly host: EngineHost) {}

  /** Starts the scene soon, unless `signal` is aborted first. Booting is slow, and done only once. */
  show(scene: Phaser.Scene, signal: AbortSignal): void {
    this.chores.addUntil(signal, [
      () => (this.game ??= boot(this.host)),
      () => this.game?.scene.add(SCENE, scene, true),
    ]);
  }

  clear(): void {
    this.game?.scene.stop(SCENE).remove(SCENE);
  }
}

function boot({ parent, isWebGL, isHeld, onRestored }: EngineHost): Phaser.Game {
  const game = new Game({
    type: isWebGL ? Phaser.AUTO : Phaser.CANVAS,
    parent,
    banner: false,
    input: false,
    audio: { noAudio: true },
    backgroundColor: `rgb(${MIST.r}, ${MIST.g}, ${MIST.b})`,
    // `Scale.RESIZE` blurs on dense screens, so each scene sizes the canvas in device pixels itself.
    scale: { mode: Phaser.Scale.NONE, width: 16, height: 16, expandParent: false },
    // Sprites carry their own smooth edges, so multisampling would only cost time.
    render: { antialiasGL: false },
    fps: { smoothStep: false },
    images: { default: null, missing: null, white: null },
  });
  // Phaser would wait for three stock pictures to load. Given these, it is ready at once.
  for (const key of ['__DEFAULT', '__MISSING', '__WHITE']) addTexture(game.textures, key, canvasOf(1, 1));
  game.textures.emit('ready');
  game.loop.callback = (time, delta) => isHeld() || game.step(time, delta);
  game.events.on('postrender', () => {
    // One blank frame is enough, and more would slow the next scene's opening.
    if (!game.scene.getScene(SCENE)?.cameras.main.visible) game.pause();
  });
  game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, onRestored);
  game.canvas.addEventListener('contextrestored', onRestored);
  return game;
}
