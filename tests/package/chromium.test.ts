import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findChromium } from '../../scripts/chromium.ts';
import { writeFolder } from '../../scripts/package/zip.ts';

const folder = mkdtempSync(join(tmpdir(), 'drift-and-hop-'));
afterAll(() => rmSync(folder, { recursive: true }));

function program(path) {
  writeFolder(folder, { [path]: Buffer.from('') });
  chmodSync(join(folder, path), 0o755);
  return join(folder, path);
}

test('the setting comes first, then PATH', () => {
  const [chosen, onPath] = [program('chosen'), program('bin/google-chrome')];
  const PATH = [folder, join(folder, 'bin')].join(delimiter);
  expect(findChromium({ CHROMIUM_PATH: chosen, PATH }, 'linux')).toBe(chosen);
  expect(findChromium({ PATH }, 'linux')).toBe(onPath);
});

test('finds Edge where Windows keeps it', () => {
  const edge = program('Microsoft/Edge/Application/msedge.exe');
  expect(findChromium({ 'PROGRAMFILES(X86)': folder }, 'win32')).toBe(edge);
});

test('says what is wrong, and how to get a browser', () => {
  expect(() => findChromium({ CHROMIUM_PATH: folder }, 'linux')).toThrow('which is not a program');
  expect(() => findChromium({ PATH: folder }, 'linux')).toThrow('apt-get install chromium');
});
