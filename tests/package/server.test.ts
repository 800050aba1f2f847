import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve } from '../../bin/server.js';
import { writeFolder } from '../../scripts/package/zip.ts';

const folder = mkdtempSync(join(tmpdir(), 'drift-and-hop-'));
let server: Awaited<ReturnType<typeof serve>>;

// fetch would tidy the path before sending it.
const statusOf = (path, method = 'GET') =>
  new Promise((resolve, reject) => {
    request(server.url, { path, method }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });

beforeAll(async () => {
  writeFolder(folder, {
    'game/index.html': Buffer.from('home'),
    'game/two words/index.html': Buffer.from('nested'),
    'game/assets/game.js': Buffer.from('script'),
    'game-private/note.txt': Buffer.from('private'),
  });
  symlinkSync(join(folder, 'game-private'), join(folder, 'game/link'), 'junction');
  server = await serve(join(folder, 'game'));
});

afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

test.each([
  ['', 'home', 'text/html'],
  ['index.html?v=2', 'home', 'text/html'],
  ['two%20words/', 'nested', 'text/html'],
  ['assets/game.js', 'script', 'text/javascript'],
])('serves /%s', async (path, body, type) => {
  const response = await fetch(server.url + path);
  expect(await response.text()).toBe(body);
  expect(response.headers.get('content-type')).toContain(type);
});

test.each([
  '/missing.js',
  '/assets',
  '/assets/',
  '/../game-private/note.txt',
  '/%2e%2e%2fgame-private/note.txt',
  '/..%5cgame-private%5cnote.txt',
  '/link/note.txt',
  '/%',
  '/index.html%00',
])('has nothing at %s', async (path) => {
  expect(await statusOf(path)).toBe(404);
});

test('only reads', async () => {
  expect(await statusOf('/', 'HEAD')).toBe(200);
  expect(await statusOf('/', 'PUT')).toBe(405);
});
