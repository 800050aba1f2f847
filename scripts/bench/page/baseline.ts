import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Files, readFolder } from '../../package/zip.ts';

/** The commit that the speed targets are set against. */
export const BASELINE = 'f0b1acd';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Builds the baseline from git, in `folder`, with today's tools. Null in a copy without that history. */
export function buildBaseline(folder: string): Files | null {
  let archive: Buffer;
  try {
    archive = execFileSync('git', ['archive', BASELINE], { cwd: ROOT, maxBuffer: 2 ** 28, stdio: 'pipe' });
  } catch {
    return null;
  }
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  // It needs a library that is no longer installed, and the benchmark blocks service workers anyway.
  writeFileSync(join(folder, 'src/platform/service-worker.ts'), 'self.name;');
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  execFileSync(process.execPath, [vite, 'build', '--logLevel', 'error'], { cwd: folder });
  return readFolder(join(folder, 'dist'));
}
