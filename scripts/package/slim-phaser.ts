import { readFileSync } from 'node:fs';
import { normalizePath, type Plugin } from 'vite';
import { sourcePath } from './paths.ts';
import { standInFor } from './phaser-stand-ins.ts';

const ENTRY = sourcePath('platform/phaser.js');
const GAME = sourcePath('platform/phaser-game.js');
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

/** What this script asks of Phaser that `entry` leaves out. Phaser's types would allow it, and a player would find it. */
export function missingFrom(entry: string, script: string): string[] {
  const exported: string[] = entry.slice(entry.indexOf('export default')).match(/\w+/g) ?? [];
  const isExported = (part: string): boolean => part === part.toUpperCase() || exported.includes(part);
  const names = script.match(/(?<=\bPhaser\.)[A-Z]\w*(?:\.[A-Z]\w*)*/g) ?? [];
  const factories = script.match(/(?<=\b(?:this|scene)\.add\.)\w+(?=\()/g) ?? [];
  return [
    ...names.filter((name) => !name.split('.').every(isExported)),
    ...factories.filter((name) => !new RegExp(`/${name}/\\w+Factory`).test(entry)),
  ];
}

/** Builds Phaser from the modules that `platform/phaser.js` and `phaser-game.js` list, in development too. */
export function slimPhaser(): Plugin {
  return {
    ...standIns,
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ }, code: /Phaser\.|\.add\./ },
      handler(script) {
        const missing = missingFrom(readFileSync(GAME, 'utf8') + readFileSync(ENTRY, 'utf8'), script);
        if (missing.length > 0) this.error(`src/platform/phaser*.js do not list ${missing.join(', ')}.`);
      },
    },
    config: () => ({
      resolve: {
        alias: [
          { find: /^phaser$/, replacement: ENTRY },
          { find: 'phaser/game', replacement: GAME },
          { find: 'phaser/src', replacement: SOURCE },
        ],
      },
      define: FLAGS,
      optimizeDeps: {
        include: ['phaser', 'phaser/game'],
        rolldownOptions: { plugins: [standIns], transform: { define: FLAGS } },
      },
    }),
  };
}
