import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minifySync, type Plugin, transformWithOxc } from 'vite';
import { PREVIEW } from './link-preview.ts';
import { sourcePath } from './paths.ts';
import { type Files, readFolder } from './zip.ts';

const FILE = 'service-worker.js';
const PAGE = 'index.html';

function versionOf(files: Files, code: string): string {
  const hash = createHash('sha256').update(code);
  for (const path of Object.keys(files).sort()) hash.update(path).update(files[path]);
  return hash.digest('hex').slice(0, 12);
}

/** Marks the finished build's page with its version, and writes the service worker with the list of its files. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    async writeBundle({ dir = 'dist' }) {
      const source = sourcePath('platform/service-worker.ts');
      const { code } = await transformWithOxc(readFileSync(source, 'utf8'), source);
      const built = readFolder(dir);
      const paths = Object.keys(built)
        .filter((path) => ![FILE, PAGE, PREVIEW.file].includes(path))
        .sort();
      const isLanguage = (path: string): boolean => path.startsWith('assets/lang.');
      const game = {
        version: versionOf(built, code),
        files: paths.filter((path) => !isLanguage(path)),
        languages: paths.filter(isLanguage),
      };
      const page = readFileSync(join(dir, PAGE), 'utf8');
      const mark = `<meta name="version" content="${game.version}">`;
      writeFileSync(join(dir, PAGE), page.replace('</head>', `${mark}</head>`));
      const script = `const GAME = ${JSON.stringify(game)};\n${code.replace('export {};', '')}`;
      writeFileSync(join(dir, FILE), minifySync(FILE, script).code);
    },
  };
}
