import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';

/** A file under `src`, as the bundler names it. */
export function sourcePath(path: string): string {
  return normalizePath(fileURLToPath(new URL(`../../src/${path}`, import.meta.url)));
}

/** The tag of the language whose catalogue this module is, if it is one. English is part of the page. */
export function languageOf(id: string | null | undefined): string | undefined {
  return id?.match(/\/src\/assets\/lang\/(?!en\.)([\w-]+)\.json$/)?.[1];
}
