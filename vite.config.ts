import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { classicScript } from './scripts/package/classic-script.ts';
import { createNotices } from './scripts/package/notices.ts';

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
const notices = createNotices();

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  resolve: { alias: { phaser: fileURLToPath(slimPhaser) } },
  define: phaserFlags,
  optimizeDeps: { rolldownOptions: { transform: { define: phaserFlags } } },
  plugins: [classicScript(), notices.collect(), notices.write()],
  worker: { format: 'iife', plugins: () => [notices.collect()] },
  // One classic script holds the code, styles, art, font and worker: a page on file:// may fetch nothing.
  build: {
    assetsInlineLimit(file) {
      notices.add(file);
      return true;
    },
    modulePreload: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { output: { format: 'iife' } },
  },
});
