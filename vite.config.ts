import { defineConfig } from 'vite';
import { catalogues } from './scripts/package/catalogues.ts';
import { classicScript } from './scripts/package/classic-script.ts';
import { linkPreview } from './scripts/package/link-preview.ts';
import { notices } from './scripts/package/notices.ts';
import { serviceWorker } from './scripts/package/service-worker.ts';
import { slimPhaser } from './scripts/package/slim-phaser.ts';

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  plugins: [slimPhaser(), catalogues(), classicScript(), linkPreview(), notices(), serviceWorker()],
  build: {
    // The README and index.html name these too.
    target: ['chrome111', 'edge111', 'firefox115', 'safari16.4', 'ios16.4'],
    chunkSizeWarningLimit: 2000,
  },
});
