import { randomBytes } from 'node:crypto';
import { strToU8, unzipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { problemsWith, weightProblems } from '../../scripts/package/limits.ts';
import { zipOf } from '../../scripts/package/zip.ts';

const page = (html) => ({ 'index.html': strToU8(html), 'assets/game.js': strToU8('play()') });
const GAME = page('<script defer src="./assets/game.js"></script><a href="https://example.com/">Credit</a>');
const filler = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.txt`, strToU8('')]));

afterEach(() => vi.useRealTimers());

test('the same files give the same zip, in any order and on any day', () => {
  const first = zipOf(GAME);
  vi.setSystemTime('2040-06-01');
  expect(zipOf(Object.fromEntries(Object.entries(GAME).reverse()))).toEqual(first);
  expect(unzipSync(first)).toEqual(GAME);
});

test('a game at the limits passes', () => {
  expect(problemsWith({ ...GAME, ...filler(997), ['x'.repeat(240)]: strToU8('') })).toEqual([]);
});

test.each([
  ['no index.html', { 'game/index.html': strToU8('') }],
  ['1001 files', { ...GAME, ...filler(999) }],
  ['over 240 characters', { ...GAME, ['x'.repeat(241)]: strToU8('') }],
  ['loads /assets/game.js', page('<script src="/assets/game.js"></script>')],
  ['loads ./assets/Game.js', page('<script src="./assets/Game.js"></script>')],
  ['loads https://example.com/a.css', page('<link rel="stylesheet" href="https://example.com/a.css">')],
  ['a module', page('<script type="module" src="./assets/game.js"></script>')],
])('is refused for: %s', (problem, files) => {
  expect(problemsWith(files)).toEqual([expect.stringContaining(problem)]);
});

test('the weight limit counts the page and all that it names, gzipped, and nothing that loads later', () => {
  const noise = randomBytes(193_000);
  const files = { ...GAME, 'assets/game.js': noise, 'assets/later.js': noise, 'a.css': new Uint8Array(1e6) };
  const naming = (html) => ({
    ...files,
    'index.html': strToU8(`<script src="./assets/game.js"></script>${html}`),
  });
  expect(weightProblems(naming('<link href="./a.css">'))).toEqual([]);
  expect(weightProblems(naming('<link href="./assets/later.js">'))).toEqual([
    expect.stringMatching(/386\.\d kB gzipped: the most is 385/),
  ]);
});
