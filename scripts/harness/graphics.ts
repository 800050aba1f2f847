/**
 * Page scripts that pick the renderer. The game avoids WebGL that is emulated, as it is on a test machine,
 * so `webgl` passes the emulator off as a graphics card.
 */
export const RENDERERS = {
  webgl: `{
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    };
    const { getParameter } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getParameter = function (name) {
      return name === 0x9246 ? 'A graphics card' : getParameter.call(this, name);
    };
  }`,
  canvas: `{
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, options);
    };
  }`,
} as const;

/** For a test that reads no pixels. All of the game's drawing code runs, and the browser fills nothing in. */
export const UNDRAWN = `${RENDERERS.canvas}
  for (const name of ['drawImage', 'fill', 'fillRect', 'stroke']) CanvasRenderingContext2D.prototype[name] = () => {};`;
