import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

// Phaser's source picks its features with `typeof FLAG`, which its own bundler replaces.
const phaserFlags = {
  global: 'globalThis',
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'true',
  'typeof FEATURE_SOUND': 'false',
  'typeof WEBGL_DEBUG': 'false',
  'typeof PLUGIN_CAMERA3D': 'false',
  'typeof PLUGIN_FBINSTANT': 'false',
};
const slimPhaser = new URL('node_modules/phaser/src/phaser-no-physics.js', import.meta.url);

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  resolve: { alias: { phaser: fileURLToPath(slimPhaser) } },
  define: phaserFlags,
  optimizeDeps: { rolldownOptions: { transform: { define: phaserFlags } } },
});
