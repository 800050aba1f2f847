import { defineConfig } from 'vite';
import { classicScript } from './scripts/package/classic-script.ts';
import { createNotices } from './scripts/package/notices.ts';
import { slimPhaser } from './scripts/package/slim-phaser.ts';

const notices = createNotices();

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  plugins: [slimPhaser(), classicScript(), notices.collect(), notices.write()],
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
