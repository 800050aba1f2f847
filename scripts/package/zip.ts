import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unzipSync, zipSync } from 'fflate';

/** Contents by path, with forward slashes. */
export type Files = Readonly<Record<string, Uint8Array>>;

export const ZIP_PATH = fileURLToPath(new URL('../../release/drift-and-hop.zip', import.meta.url));

export function readFolder(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    files.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path))]),
  );
}

/** The same files give the same bytes: the order and the dates are fixed. */
export function zipOf(files: Files): Uint8Array {
  const paths = Object.keys(files).sort();
  // A zip holds local time, so a local date is the same in every time zone.
  const mtime = new Date(2000, 0, 1);
  return zipSync(Object.fromEntries(paths.map((path) => [path, files[path]])), { level: 9, mtime });
}

/** What `npm run package` last wrote. */
export function readRelease(): Files {
  return unzipSync(readFileSync(ZIP_PATH));
}

export function writeFolder(folder: string, files: Files): void {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}
