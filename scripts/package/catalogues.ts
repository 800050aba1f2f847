import { readFileSync } from 'node:fs';
import { normalizePath, type Plugin } from 'vite';
import ENGLISH from '../../src/assets/lang/en.json' with { type: 'json' };
import { partsOf } from '../sentences.ts';
import { languageOf, sourcePath } from './paths.ts';

const KEYS = Object.keys(ENGLISH);
const SHORT = new Map(KEYS.map((key, index) => [key, `${index}`]));
const DOTTED_LITERAL = /(["'`])([\w-]+(?:\.[\w-]+)+)\1/g;
const PARSER = '@formatjs/icu-messageformat-parser';
const NO_PARSER = `${PARSER}/lib/no-parser.js`;

/** A catalogue as a bare list, in the English one's order. A short key is a place in that list. */
function moduleOf(sentences: Readonly<Record<string, string>>): string {
  const parsed = (text?: string): unknown => (text?.includes('{') ? JSON.stringify(partsOf(text)) : text);
  return `export default ${JSON.stringify(KEYS.map((key) => parsed(sentences[key])))};`;
}

/**
 * Parses the sentences ahead, so that the game's parser is `JSON.parse`. It also shortens their keys, each of which
 * would otherwise be shipped twice, in the catalogue and in the code, too far apart for gzip to notice.
 */
export function catalogues(): Plugin {
  return {
    name: 'catalogues',
    apply: 'build',
    enforce: 'pre',
    config: () => ({ resolve: { alias: [{ find: PARSER, replacement: NO_PARSER }] } }),
    buildStart() {
      const odd = KEYS.find((key) => `'${key}'`.replace(DOTTED_LITERAL, '') !== '');
      if (odd)
        this.error(`The catalogue’s key “${odd}” must be words joined by dots, such as “pond.noUndo”.`);
    },
    load(id) {
      if (normalizePath(id).endsWith(NO_PARSER))
        return `export * from './types'; export const parse = (text) => JSON.parse(text);`;
      if (id === sourcePath('assets/lang/en.json')) return { code: moduleOf(ENGLISH), moduleType: 'js' };
      if (!languageOf(id)) return undefined;
      return { code: moduleOf(JSON.parse(readFileSync(id, 'utf8'))), moduleType: 'js' };
    },
    renderChunk: (code) =>
      code.replace(DOTTED_LITERAL, (literal, _, key) => (SHORT.has(key) ? `"${SHORT.get(key)}"` : literal)),
  };
}
