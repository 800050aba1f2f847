import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ENTRY = new URL('../../node_modules/phaser/src/phaser-no-physics.js', import.meta.url);

// Phaser's source picks its features with `typeof FLAG`, which its own bundler replaces.
const FLAGS = {
  global: 'globalThis',
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'true',
  'typeof FEATURE_SOUND': 'false',
  'typeof WEBGL_DEBUG': 'false',
  'typeof PLUGIN_CAMERA3D': 'false',
  'typeof PLUGIN_FBINSTANT': 'false',
};

/** Folders of Phaser's source. Their names still have types, so to use one, take it off this list first. */
const LEFT_OUT = [
  'tilemaps',
  'bitmaptext',
  'blitter',
  'domelement',
  'gradient',
  'mesh2d',
  'noise',
  'rope',
  'sky',
  'spritegpulayer',
  'video',
];

/** Only Phaser's two lists of features are edited, so whatever the engine itself needs stays in. */
const trimLists: Plugin = {
  name: 'trim-phaser-lists',
  transform: {
    filter: { id: /phaser[\\/]src[\\/](?:phaser-no-physics|gameobjects[\\/]index)\.js$/ },
    handler: (code) => ({
      code: code.replace(/require\('\.\/(\w+)[^']*'\)/g, (call, folder) =>
        LEFT_OUT.includes(folder) ? 'undefined' : call,
      ),
      map: null,
    }),
  },
};

/** Builds Phaser from its source without the parts that the game never uses, in development too. */
export function slimPhaser(): Plugin {
  return {
    ...trimLists,
    config: () => ({
      resolve: { alias: { phaser: fileURLToPath(ENTRY) } },
      define: FLAGS,
      optimizeDeps: { rolldownOptions: { plugins: [trimLists], transform: { define: FLAGS } } },
    }),
  };
}
