import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { meadowOf } from '../../src/logic/dandelion/match.ts';
import { toRows } from '../../src/logic/dandelion/meadow.ts';
import { stateOf } from '../../src/logic/pond/outing.ts';
import { newRun } from '../../src/logic/pond/sources.ts';
import { withRecords } from '../../src/logic/progress/changes.ts';
import { FORMATS } from '../../src/logic/progress/games.ts';
import {
  exportProgress,
  importProgress,
  LARGEST_IMPORT,
  NEW_PROGRESS,
  readSave,
  VERSION,
} from '../../src/logic/progress/index.ts';
import { TUTORIAL_DONE } from '../../src/logic/progress/records.ts';
import { EVERY_SETUP, randomGame } from './dandelion/helpers.ts';
import { kept, matchOf, played } from './progress-helpers.ts';

const FIXTURES = new URL('../fixtures/saves/', import.meta.url);
const [OLD_TEXT, NEW_TEXT] = [1, 2].map((version) =>
  readFileSync(new URL(`version-${version}.json`, FIXTURES), 'utf8'),
);
const OLD_SAVE = JSON.parse(OLD_TEXT);
const SAVE = importProgress(OLD_TEXT).progress;
const TEXT = exportProgress(SAVE);

const valueAt = (data, path) => path.split('.').reduce((value, key) => value[key], data);

/** A save with one value replaced. */
function edited(path, value, save = SAVE) {
  const holder = { save: structuredClone(save) };
  const [, parent, key] = `save.${path}`.match(/(.*)\.(.*)/);
  valueAt(holder, parent)[key] = value;
  return holder.save;
}

test('every version of the format has a fixture', () => {
  expect(readdirSync(FIXTURES)).toEqual(Array.from({ length: VERSION }, (_, n) => `version-${n + 1}.json`));
});

test('a version 1 save is read whole, and returns to the same positions', () => {
  expect(readSave(OLD_TEXT, NEW_PROGRESS)).toEqual({ progress: SAVE, fault: null, age: 'older' });
  expect(SAVE).toMatchObject({ version: VERSION, settings: OLD_SAVE.settings, records: OLD_SAVE.records });
  expect(SAVE.records.tutorials).toEqual({ normal: TUTORIAL_DONE, pond: TUTORIAL_DONE });
  const games = Object.fromEntries(SAVE.games.map(({ id, data }) => [id, data.match ?? data.outing]));
  expect(games).toEqual(OLD_SAVE.games);

  const { match, run, practice, daily } = games;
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

test('a version 2 save is read whole', () => {
  expect(importProgress(NEW_TEXT)).toMatchObject({ ok: true, progress: JSON.parse(NEW_TEXT) });
});

describe.each([
  [1, OLD_TEXT],
  [2, TEXT],
])('of version %i', (_, text) => {
  test.each([
    ['a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['tabs', JSON.stringify(JSON.parse(text), null, '\t')],
    ['no indentation', JSON.stringify(JSON.parse(text))],
    ['no-break spaces', text.replaceAll(' ', '\u00a0')],
    ['curly quotes', text.replace(/"([^"]*)"/g, '“$1”')],
    ['wrapped lines', JSON.stringify(JSON.parse(text)).replace(/.{60}/gu, '$&\n')],
    ['a code fence', `My progress:\n\`\`\`json\n${text}\`\`\``],
    ['UTF-16 read as UTF-8', Buffer.from(`\ufeff${text}`, 'utf16le').toString()],
  ])('an import may have %s', (_, pasted) => {
    expect(importProgress(pasted)).toEqual({ ok: true, progress: SAVE });
  });
});

test.each([
  ['nothing to import', ' \n'],
  ['nothing to import', undefined],
  ['at most 50 MB', TEXT.padEnd(LARGEST_IMPORT + 1, 'x')],
  ['cut short', TEXT.slice(0, 500)],
  ['not progress exported', 'normal/c3-NE'],
  ['not progress exported', '{ "name": "another-game", "version": "1.0.0" }'],
  ['newer version', '{ "version": 3 }'],
  ['its version number cannot be read', JSON.stringify(edited('version', '1'))],
  [
    'a Lily Pond game cannot be read',
    OLD_TEXT.replace('"run": {', `"run": 1, "x": {"y": ${'['.repeat(1e5)}${']'.repeat(1e5)},`),
  ],
])('an import is refused: %s', (reason, text) => {
  expect(importProgress(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

describe.each([
  ['settings.muted', 'yes', 'the sound setting cannot be read.'],
  ['settings.setup.size', 9, 'the board for a new game cannot be read.'],
  ['records.highestLevel', 13, 'the highest level cannot be read.'],
  ['records.bestRun.retries', -1, 'the best run cannot be read.'],
  ['records.dailyPonds', [], 'the list of daily ponds cannot be read.'],
  ['games.match.moves.3', 'E', 'a Dandelion game breaks the rules. Move 4: E has already blown.'],
  [
    'games.puzzle.puzzle.opening',
    9,
    'a Dandelion game breaks the rules. The puzzle’s first moves are missing.',
  ],
  ['games.run.moves', 'XN', 'a Lily Pond game breaks the rules. Move 2: The game is over.'],
  ['games.daily.level', 'six', 'a Lily Pond game cannot be read.'],
])('with %s damaged', (path, value, reason) => {
  const [section, key, ...rest] = path.split('.');
  const place = SAVE.games.findIndex(({ id }) => id === key);
  const inGame = () =>
    `games.${place}.data.${'match' in SAVE.games[place].data ? 'match' : 'outing'}.${rest.join('.')}`;
  const texts = [edited(path, value, OLD_SAVE), edited(section === 'games' ? inGame() : path, value)].map(
    (save) => JSON.stringify(save),
  );

  test('an import is refused, in the player’s words', () => {
    for (const text of texts)
      expect(importProgress(text)).toEqual({ ok: false, reason: `That progress is damaged: ${reason}` });
  });

  test('a stored save loses that part alone', () => {
    const left =
      section === 'games'
        ? edited('games', SAVE.games.toSpliced(place, 1))
        : edited(`${section}.${key}`, NEW_PROGRESS[section][key]);
    for (const text of texts) expect(readSave(text, NEW_PROGRESS).progress).toEqual(left);
  });
});

test('a stored list loses only its bad entries', () => {
  const dailyPonds = { ...SAVE.records.dailyPonds, '2026-02-30': { retries: 0, hints: 0 }, '2026-01-01': 3 };
  const text = JSON.stringify(edited('records', { ...SAVE.records, puzzles: [1, 31, 'x', 2], dailyPonds }));
  expect(readSave(text, NEW_PROGRESS)).toEqual({
    progress: SAVE,
    fault: 'the list of puzzles solved cannot be read.',
    age: 'current',
  });
});

test('a stored save that is no longer JSON keeps its whole sections and games', () => {
  const text = JSON.stringify(SAVE);
  const recovered = (damaged) => readSave(damaged, NEW_PROGRESS).progress;
  expect(recovered(text.slice(0, -30))).toEqual({ ...SAVE, games: SAVE.games.slice(0, -1) });
  expect(recovered(text.replace('breeze"', ''))).toEqual({ ...SAVE, games: SAVE.games.slice(1) });
  expect(recovered(text.replace('true', 'tr\0'))).toEqual({ ...SAVE, settings: NEW_PROGRESS.settings });
  expect(recovered(JSON.stringify(OLD_SAVE).slice(0, -30))).toEqual({ ...SAVE, games: [] });
});

test('only a game that something else has changed is replayed', () => {
  const replays = Object.values(FORMATS).map((format) => vi.spyOn(format, 'replay'));
  const { fault, progress } = readSave(
    JSON.stringify(edited('games.1.data.outing', newRun('other'))),
    NEW_PROGRESS,
  );
  expect([fault, progress.games[1].preview.counts.level]).toEqual([null, 1]);
  expect(replays.flatMap((replay) => replay.mock.calls)).toEqual([
    [{ kind: 'pond', outing: newRun('other') }],
  ]);
  vi.restoreAllMocks();
});

describe('properties', () => {
  const texts = fc.string({ unit: 'binary', maxLength: 16 });

  test('any progress comes back from its export', () => {
    const property = fc.property(
      fc.constantFrom(...EVERY_SETUP),
      texts,
      fc.array(texts),
      (options, seed, ids) => {
        const { setup, moves } = randomGame(options, seed).at(-1);
        const games = [
          kept('a', matchOf(moves.join(' '), { setup, seed })),
          kept('b', played(newRun(seed), 'hop R clear H').outing),
        ];
        const progress = withRecords(
          { ...NEW_PROGRESS, games },
          { tutorials: Object.fromEntries(ids.map((id) => [id, 1])) },
        );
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
      fc
        .tuple(fc.constantFrom(...pathsIn(OLD_SAVE)), fc.jsonValue())
        .map((edit) => JSON.stringify(edited(...edit, OLD_SAVE))),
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
        age: 'current',
      });
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });
});
