import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import ENGLISH from '../../src/assets/lang/en.json' with { type: 'json' };
import { languageOf, sourcePath } from './paths.ts';

const KEYS = Object.keys(ENGLISH);
const SHORT = new Map(KEYS.map((key, index) => [key, `§${index.toString(36)}`]));
const DOTTED_LITERAL = /(["'`])([\w-]+(?:\.[\w-]+)+)\1/g;
/** The message parser holds every country's clock for date skeletons, which no sentence has. */
const DATE_SKELETONS = '/date-time-pattern-generator.js';

/** A catalogue as a bare list, in the English one's order. The short keys are made as it loads. */
function moduleOf(sentences: Readonly<Record<string, string>>): string {
  const skeletal = KEYS.find((key) => /(date|time)\s*,\s*::/.test(sentences[key] ?? ''));
  if (skeletal)
    throw new Error(`“${skeletal}” has a date skeleton (::), which the build leaves out. Use formatDay.`);
  const list = JSON.stringify(KEYS.map((key) => sentences[key] ?? null));
  return `export default Object.fromEntries(${list}.map((text, index) => ['§' + index.toString(36), text]));`;
}

/** Each key would otherwise be shipped twice, in the catalogue and in the code, too far apart for gzip to notice. */
export function shortKeys(): Plugin {
  return {
    name: 'short-keys',
    apply: 'build',
    enforce: 'pre',
    buildStart() {
      const odd = KEYS.find((key) => `'${key}'`.replace(DOTTED_LITERAL, '') !== '');
      if (odd)
        this.error(`The catalogue’s key “${odd}” must be words joined by dots, such as “pond.noUndo”.`);
    },
    load(id) {
      if (id.endsWith(DATE_SKELETONS)) return 'export let getBestPattern;';
      if (id === sourcePath('assets/lang/en.json')) return { code: moduleOf(ENGLISH), moduleType: 'js' };
      if (!languageOf(id)) return undefined;
      return { code: moduleOf(JSON.parse(readFileSync(id, 'utf8'))), moduleType: 'js' };
    },
    renderChunk: (code) =>
      code.replace(DOTTED_LITERAL, (literal, _, key) => (SHORT.has(key) ? `"${SHORT.get(key)}"` : literal)),
  };
}
