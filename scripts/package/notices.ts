import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const COMMENT = /\/\*[\s\S]*?\*\/|(?:^[ \t]*\/\/.*\n)+/gm;
const CREDIT = /copyright (?:\(c\)|©)|@copyright|based on code by|forked from/i;
const RULE = '='.repeat(78);

function licenceOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^(licen[cs]e|copying)/i.test(name));
  if (!file) throw new Error(`${folder} is bundled, but has no licence file to pass on.`);
  return readFileSync(`${folder}/${file}`, 'utf8').trim();
}

/** Notices in a file's comments: a library such as Phaser carries other people's code inside its own. */
function creditsIn(source: string): string[] {
  return (source.replaceAll('\r', '').match(COMMENT) ?? []).flatMap((comment) => {
    const text = comment.replace(/\*\/$/, '').replace(/^[ \t]*(?:\/\*+!?|\*|\/\/) ?/gm, '');
    // In API documentation only the crediting line is a notice.
    if (/^@\w+/m.test(text)) return text.split('\n').filter((line) => CREDIT.test(line));
    return CREDIT.test(text) ? [text.trim()] : [];
  });
}

function sectionOf(folder: string, files: readonly string[]): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const scripts = files.filter((file) => /\.[cm]?js$/.test(file));
  const credits = scripts.flatMap((file) => creditsIn(readFileSync(file, 'utf8')));
  const distinct = new Set(credits.map((credit) => credit.replace(/^@copyright\s+/, 'Copyright ')));
  const inner = [...distinct].map((credit) => `--- Within ${name} ---\n\n${credit}`);
  return [`${RULE}\n${name} ${version} (${license})\n${RULE}`, licenceOf(folder), ...inner].join('\n\n');
}

/** The licences of the packages that these files belong to. */
export function noticesFor(files: Iterable<string>): string {
  const packages = new Map<string, string[]>();
  for (const file of [...files].sort()) {
    const folder = file.match(PACKAGE_FOLDER)?.[0];
    if (folder) packages.set(folder, [...(packages.get(folder) ?? []), file]);
  }
  const sections = [...packages].map(([folder, own]) => sectionOf(folder, own));
  const text = ['Drift & Hop includes the following work by others.', ...sections].join('\n\n');
  return `${text.replaceAll('\r', '')}\n`;
}

/** Writes the notices from what the build really holds, so a new library cannot be forgotten. */
export function notices(): Plugin {
  const files = new Set<string>();
  const add = (id: string): void => {
    if (!id.startsWith('\0')) files.add(id.replaceAll('\\', '/').split('?')[0]);
  };
  return {
    name: 'notices',
    config: () => ({
      build: {
        // Every asset is inlined, since a page on file:// may fetch nothing. Only here is a font in CSS seen.
        assetsInlineLimit(file) {
          add(file);
          return true;
        },
      },
    }),
    renderChunk(_code, { moduleIds }) {
      moduleIds.forEach(add);
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source: noticesFor(files) });
    },
  };
}
