import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { meadowOf, toRows } from '../../src/logic/dandelion/index.ts';
import { newRun, stateOf } from '../../src/logic/pond/outing.ts';
import {
  exportProgress,
  importProgress,
  NEW_PROGRESS,
  readSave,
  VERSION,
  withLessons,
  withMatch,
  withOuting,
} from '../../src/logic/progress/index.ts';
import { EVERY_SETUP, randomGame } from './dandelion/helpers.ts';
import { matchOf, played } from './progress-helpers.ts';

vi.mock('../../src/logic/pond/outing.ts', { spy: true });

const FIXTURES = new URL('../fixtures/saves/', import.meta.url);
const TEXT = readFileSync(new URL('version-1.json', FIXTURES), 'utf8');
const SAVE = JSON.parse(TEXT);

const valueAt = (data, path) => path.split('.').reduce((value, key) => value[key], data);

/** The fixture with one value replaced. */
function edited(path, value) {
  const holder = { save: structuredClone(SAVE) };
  const [, parent, key] = `save.${path}`.match(/(.*)\.(.*)/);
  valueAt(holder, parent)[key] = value;
  return holder.save;
}

test('every version of the format has a fixture', () => {
  expect(readdirSync(FIXTURES)).toEqual(Array.from({ length: VERSION }, (_, n) => `version-${n + 1}.json`));
});

test('a version 1 save is read whole, and returns to the same positions', () => {
  const { progress } = importProgress(TEXT);
  expect(progress).toEqual(SAVE);
  expect(exportProgress(progress)).toBe(TEXT);

  const { match, run, practice, daily } = progress.games;
  expect(toRows(meadowOf(match))).toEqual([
    '......F',
    '.......',
    '.......',
    'FFsss#.',
    '.ss....',
    '..ss...',
    '...ss..',
  ]);
  const [running, practising, done] = [run, practice, daily].map((outing) => stateOf(outing));
  expect(running).toMatchObject({ hintsUsed: 1, pond: { seed: 'café 🐸', level: 3, retries: 1 } });
  expect(running.pond.pads).toHaveLength(7);
  expect(practising.pond.pads).toHaveLength(9);
  expect(done.pond).toMatchObject({ status: 'ended', pads: [] });
});

test.each([
  ['a byte-order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['tabs', JSON.stringify(SAVE, null, '\t')],
  ['no indentation', JSON.stringify(SAVE)],
  ['no-break spaces', TEXT.replaceAll(' ', '\u00a0')],
  ['curly quotes', TEXT.replace(/"([^"]*)"/g, '“$1”')],
  ['wrapped lines', JSON.stringify(SAVE).replace(/.{60}/gu, '$&\n')],
  ['a code fence', `My progress:\n\`\`\`json\n${TEXT}\`\`\``],
  ['UTF-16 read as UTF-8', Buffer.from(`\ufeff${TEXT}`, 'utf16le').toString()],
])('an import may have %s', (_, text) => {
  expect(importProgress(text)).toEqual({ ok: true, progress: SAVE });
});

test.each([
  ['nothing to import', ' \n'],
  ['nothing to import', undefined],
  ['at most 1 MB', TEXT.padEnd(1_000_001)],
  ['cut short', TEXT.slice(0, 500)],
  ['not progress exported', 'normal/c3-NE'],
  ['not progress exported', '{ "name": "another-game", "version": "1.0.0" }'],
  ['newer version', '{ "version": 2 }'],
  ['version is not valid', JSON.stringify(edited('version', '1'))],
  [
    'games.run is not valid',
    TEXT.replace('"run": {', `"run": 1, "x": {"y": ${'['.repeat(1e5)}${']'.repeat(1e5)},`),
  ],
])('an import is refused: %s', (reason, text) => {
  expect(importProgress(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

describe.each([
  ['settings.muted', 'yes', 'settings.muted is not valid.'],
  ['settings.motion', undefined, 'settings.motion is missing.'],
  ['settings.setup.size', 9, 'settings.setup: Expert is played on 7×7'],
  ['records.highestLevel', 13, 'records.highestLevel is not valid.'],
  ['records.bestRun.retries', -1, 'records.bestRun.retries is not valid.'],
  ['records.dailyPonds', [], 'records.dailyPonds is not valid.'],
  ['games.match.moves.3', 'E', 'games.match: move 4: E has already blown.'],
  ['games.match.puzzle', { id: 1, opening: 0 }, 'games.match: It holds another kind of game.'],
  ['games.puzzle.puzzle.opening', 9, 'games.puzzle: The puzzle’s first moves are missing.'],
  ['games.run.moves', 'XN', 'games.run: move 2: The game is over.'],
  ['games.run.moves', 'H'.repeat(50_001), 'games.run: It has too many moves.'],
  ['games.daily.seed', 'today', 'games.daily: A day is a real date'],
])('with %s damaged', (path, value, reason) => {
  const text = JSON.stringify(edited(path, value));

  test('an import is refused, saying where', () => {
    expect(importProgress(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });

  test('a stored save loses that part alone', () => {
    const part = path.split('.', 2).join('.');
    expect(readSave(text, NEW_PROGRESS).progress).toEqual(edited(part, valueAt(NEW_PROGRESS, part)));
  });
});

test('a stored list loses only its bad entries', () => {
  const dailyPonds = { ...SAVE.records.dailyPonds, '2026-02-30': { retries: 0, hints: 0 }, '2026-01-01': 3 };
  const text = JSON.stringify(edited('records', { ...SAVE.records, puzzles: [1, 31, 'x', 2], dailyPonds }));
  expect(readSave(text, NEW_PROGRESS)).toMatchObject({ fault: 'records.puzzles is not valid.' });
  expect(readSave(text, NEW_PROGRESS).progress).toEqual(SAVE);
});

test('a stored save that is no longer JSON keeps its whole sections', () => {
  const text = JSON.stringify(SAVE);
  const recovered = (damaged) => readSave(damaged, NEW_PROGRESS).progress;
  expect(recovered(text.slice(0, -30))).toEqual({ ...SAVE, games: NEW_PROGRESS.games });
  expect(recovered(text.replace('true', 'tr\0'))).toEqual({ ...SAVE, settings: NEW_PROGRESS.settings });
});

test('only the games that have changed are replayed', () => {
  const text = JSON.stringify(edited('games.run', newRun('other')));
  stateOf.mockClear();
  expect(readSave(text, SAVE).fault).toBeNull();
  expect(stateOf.mock.calls).toEqual([[newRun('other')]]);
});

describe('properties', () => {
  const texts = fc.string({ unit: 'binary', maxLength: 16 });

  test('any progress comes back from its export', () => {
    const property = fc.property(
      fc.constantFrom(...EVERY_SETUP),
      texts,
      fc.array(texts),
      (options, seed, lessons) => {
        const { setup, moves } = randomGame(options, seed).at(-1);
        const playing = withMatch(
          withLessons(NEW_PROGRESS, lessons),
          matchOf(moves.join(' '), { setup, seed }),
        );
        const progress = withOuting(playing, played(newRun(seed), 'hop R clear H'));
        expect(importProgress(exportProgress(progress))).toEqual({ ok: true, progress });
      },
    );
    fc.assert(property, { seed: 6, numRuns: 60 });
  });

  test('whatever the text, neither reader throws, and what is recovered is sound', () => {
    const pathsIn = (data) =>
      Object.entries(typeof data === 'object' && data ? data : {}).flatMap(([key, value]) => [
        key,
        ...pathsIn(value).map((rest) => `${key}.${rest}`),
      ]);
    const anyText = fc.oneof(
      fc
        .tuple(fc.constantFrom(...pathsIn(SAVE)), fc.jsonValue())
        .map((edit) => JSON.stringify(edited(...edit))),
      fc
        .tuple(fc.nat(TEXT.length), fc.nat(40), texts)
        .map(([at, cut, put]) => TEXT.slice(0, at) + put + TEXT.slice(at + cut)),
      fc.json(),
      texts,
    );
    const property = fc.property(anyText, (text) => {
      const imported = importProgress(text);
      if (!imported.ok) expect(imported.reason).toMatch(/\w.*\.$/s);
      const { progress } = readSave(text, NEW_PROGRESS);
      expect(readSave(JSON.stringify(progress), NEW_PROGRESS)).toEqual({
        progress,
        fault: null,
        isNewer: false,
      });
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });
});
