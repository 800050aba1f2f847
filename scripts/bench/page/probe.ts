/** What the probe has seen, as `window.probe`. */
export interface Probe {
  /** For each frame, the milliseconds of script before drawing began. */
  frames: { script: number }[];
  textures: number;
}

/** Watches the page from outside, so the game carries no instruments. Drawing begins when the canvas is cleared. */
export const PROBE = `{
  const probe = (window.probe = { frames: [], textures: 0 });
  let drawingBegan;
  const watch = (prototype, name, listener) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      listener(this);
      return original.apply(this, args);
    };
  };
  const onClear = ({ canvas }) => canvas.isConnected && (drawingBegan ??= performance.now());
  watch(WebGLRenderingContext.prototype, 'clear', onClear);
  watch(CanvasRenderingContext2D.prototype, 'clearRect', onClear);
  watch(WebGLRenderingContext.prototype, 'createTexture', () => probe.textures++);
  watch(WebGLRenderingContext.prototype, 'deleteTexture', () => probe.textures--);

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (step) => request((time) => {
    const began = performance.now();
    drawingBegan = undefined;
    step(time);
    if (drawingBegan === undefined) return;
    probe.frames.push({ script: drawingBegan - began });
    window.afterFrame?.();
  });
}`;
