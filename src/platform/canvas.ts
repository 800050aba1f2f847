import type Phaser from 'phaser';

/** The green of the farthest hills. It is about as light as any scene, so a change of scene does not flash. */
export const MIST = { r: 176, g: 216, b: 170 };

/** There is one at a time, and each is made for one showing. */
export const SCENE = 'scene';

/** Without a graphics card, WebGL is emulated and several times slower than a plain canvas. */
export function hasFastWebGL(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const name = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(String(name));
}

export function canvasOf(width: number, height: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return canvas;
}

/** `addCanvas` would read every pixel back, for editing that nothing here does. */
export function addTexture(
  textures: Phaser.Textures.TextureManager,
  key: string,
  canvas: HTMLCanvasElement,
): void {
  textures.create(key, canvas)?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
}
