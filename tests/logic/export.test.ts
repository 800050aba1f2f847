import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { checksumOf } from '../../src/logic/progress/checksum.ts';
import { exportProgress, importProgress } from '../../src/logic/progress/index.ts';
import { NEW_PROGRESS } from '../../src/logic/progress/progress.ts';
import { fixture } from './progress-helpers.ts';

const OLDER = [fixture('version-1.json'), fixture('version-2.json')];
const { progress } = importProgress(OLDER[1]);
const EXPORT = exportProgress(progress);
const WHOLE = { ok: true, progress };

const refusal = (cause) => ({ ok: false, reason: expect.stringContaining(cause) });
const folded = (width, joint) => (text) => text.replace(new RegExp(`.{${width}}(?=.)`, 'g'), `$&${joint}`);
const wrapped = (width) => (text) => text.replace(new RegExp(`(.{${width},}?) `, 'g'), '$1\n');
const quoted = (mark) => (text) => text.replace(/^/gm, mark);

/** These change no string of any export. */
const HARMLESS = {
  'a byte-order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'a reply’s marks': quoted('> '),
  'a reply to a reply': quoted('>> > '),
  indentation: quoted('\t  '),
  'a message around it': (text) => `Hi {you}, here it is:\n\n${text}\nBye! :-}`,
  'a code block': (text) => `\`\`\`\n${text}\`\`\``,
  'curly quotes and hard spaces': (text) => text.replace(/"(.*?)"/g, '“$1”').replaceAll(' ', '\u00a0'),
  'direction marks': quoted('\u200e'),
  'itself, quoted below': (text) => `${text}\n${quoted('> ')(text)}`,
};
const LINE_BREAKING = {
  'one long line': (text) => text.replaceAll('\n', ' '),
  ...Object.fromEntries(
    [1, 17, 40, 72, 76, 998].flatMap((width) => [
      [`wrapping at spaces after ${width}`, wrapped(width)],
      [`breaks at ${width}`, folded(width, '\n')],
      [`folds at ${width}`, folded(width, '\r\n ')],
      [`quoted breaks at ${width}`, (text) => quoted('> ')(folded(width, '\n')(text))],
    ]),
  ),
};

test('an export is short lines of plain ASCII, which import whole', () => {
  expect(EXPORT).toMatch(/^DriftAndHop3\.(?:[\w+/.]{1,64}\n)+$/);
  expect(importProgress(EXPORT)).toEqual(WHOLE);
  expect(importProgress(exportProgress(NEW_PROGRESS))).toEqual({ ok: true, progress: NEW_PROGRESS });
});

test('an export of version 3, as first released, imports whole', () => {
  const { games, records } = importProgress(fixture('version-3.txt')).progress;
  expect(records).toMatchObject(JSON.parse(OLDER[1]).records);
  expect(games.slice(-21).map(({ id, preview }) => [id, preview])).toEqual(
    progress.games.map(({ id, preview }) => [id, preview]),
  );
});

test.each(Object.entries({ ...HARMLESS, ...LINE_BREAKING }))('it imports whole with %s', (_, change) => {
  expect(importProgress(change(EXPORT))).toEqual(WHOLE);
});

test('any one character lost or changed, or any line lost, is refused', () => {
  const lines = EXPORT.trim().split('\n');
  const spoilt = [
    ...[...EXPORT.matchAll(/\S/g)].flatMap(({ 0: sign, index }) =>
      ['', sign === 'a' ? 'b' : 'a'].map((other) => EXPORT.slice(0, index) + other + EXPORT.slice(index + 1)),
    ),
    ...lines.map((_, index) => lines.toSpliced(index, 1).join('\n')),
  ];
  expect(spoilt.filter((text) => importProgress(text).ok)).toEqual([]);
});

function packed(bytes, version = 3) {
  const body = `DriftAndHop${version}.${Buffer.from(deflateSync(bytes, { level: 1 }))
    .toString('base64')
    .replaceAll('=', '')}`;
  return `${body}.${checksumOf(body)}.End`;
}

test.each([
  ['nothing to import', () => ' \n'],
  ['nothing to import', () => undefined],
  ['not progress', () => 'normal/c3-NE'],
  ['not progress', () => '{"name": "Zoë"}'],
  ['not progress', () => '>'.repeat(10_000_000)],
  ['cut short', () => EXPORT.slice(0, 900)],
  ['cut short', () => EXPORT.slice(900)],
  ['damaged', () => EXPORT.replace(/\n.*\n/, '\n')],
  ['damaged', () => packed(Buffer.from('[1]'))],
  ['more than one', () => EXPORT + exportProgress(NEW_PROGRESS)],
  ['more than one', () => OLDER.join('')],
  ['newer version', () => packed(Buffer.from('{}'), 4)],
  [
    'newer version',
    () => exportProgress({ ...progress, games: [{ ...progress.games[0], data: { kind: 'kites' } }] }),
  ],
  ['too large', () => 'x'.repeat(50_000_001)],
  ['too large', () => packed(Buffer.alloc(51_000_000, ' '))],
])('a refusal names its cause: %s', (cause, text) => {
  expect(importProgress(text())).toEqual(refusal(cause));
});

test('names in any script, and fields that a later release added, pass through', () => {
  const design = progress.games.find(({ data }) => data.kind === 'design');
  const game = { ...design, pinned: true, data: { ...design.data, name: 'Zoë’s  pond > 🐸 \ud83d' } };
  const later = { ...progress, settings: { ...progress.settings, theme: 'dusk' }, games: [game] };
  expect(importProgress(wrapped(1)(exportProgress(later)))).toEqual({ ok: true, progress: later });
});

describe.each([1, 2])('an export of version %i', (version) => {
  const text = OLDER[version - 1];
  const whole = importProgress(text);

  test.each(Object.entries(HARMLESS))('imports whole with %s', (_, change) => {
    expect(whole.progress).toMatchObject({
      records: JSON.parse(text).records,
      settings: JSON.parse(text).settings,
    });
    expect(importProgress(change(text))).toEqual(whole);
  });

  test.each(Object.entries(LINE_BREAKING))('is whole or refused with %s', (_, change) => {
    const result = importProgress(change(text));
    expect(result).toEqual(
      result.ok ? whole : { ok: false, reason: expect.stringMatching(/mail|cut short/) },
    );
  });

  test.each([
    ['a misspelt key', '"highestLevel"', '"highestLeve"'],
    ['an impossible move', '"b4"', '"z9"'],
    ['an impossible record', '"2026-12-21"', '"2026-12-1"'],
  ])('is refused with %s', (_, from, to) => {
    expect(importProgress(text.replace(from, to))).toEqual(refusal('damaged'));
  });
});

test('an export of version 2 is refused with a move changed to another legal one', () => {
  expect(importProgress(OLDER[1].replace('["d4","N"]', '["d4","S"]'))).toEqual(refusal('damaged'));
});
