import Phaser from 'phaser';
import { nextTask } from './chores.ts';

/** The green of the farthest hills. It is about as light as any scene, so a change of scene does not flash. */
export const MIST = { r: 176, g: 216, b: 170 };

/** Without a graphics card, WebGL is emulated and several times slower than a plain canvas. */
function hasFastWebGL(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const name = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(String(name));
}

/**
 * Phaser only draws here. Input arrives through the HTML over the canvas, and sound is synthesised.
 * `onRestored` hears that the browser, having taken the canvas's contents away, lets it be drawn on again.
 */
export async function startEngine(parent: HTMLElement, onRestored: () => void): Promise<Phaser.Game> {
  await nextTask();
  const type = hasFastWebGL() ? Phaser.AUTO : Phaser.CANVAS;
  await nextTask();
  const game = await new Promise<Phaser.Game>((resolve) => {
    new Phaser.Game({
      type,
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
      callbacks: { postBoot: resolve },
    });
  });
  game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, onRestored);
  game.canvas.addEventListener('contextrestored', onRestored);
  return game;
}
