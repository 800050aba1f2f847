import { normalizePath, type Plugin } from 'vite';
import { sourcePath } from './paths.ts';
import { standInFor } from './phaser-stand-ins.ts';

const ENTRY = sourcePath('platform/phaser.js');
const SOURCE = sourcePath('../node_modules/phaser/src');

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

const standIns: Plugin = {
  name: 'phaser-stand-ins',
  load(id) {
    const [, module] = normalizePath(id).split('/node_modules/phaser/src/');
    return module ? standInFor(module.slice(0, -'.js'.length)) : undefined;
  },
};

/** Builds Phaser from the modules that `platform/phaser.js` lists, in development too. */
export function slimPhaser(): Plugin {
  return {
    ...standIns,
    config: () => ({
      resolve: {
        alias: [
          { find: /^phaser$/, replacement: ENTRY },
          { find: 'phaser/src', replacement: SOURCE },
        ],
      },
      define: FLAGS,
      optimizeDeps: {
        include: ['phaser'],
        rolldownOptions: { plugins: [standIns], transform: { define: FLAGS } },
      },
    }),
  };
}
