import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeCode, parseCode } from '../../src/logic/codes/index.ts';
import { newMatch, TWO_PLAYERS } from '../../src/logic/dandelion/match.ts';
import { newDaily, newPractice, newRun } from '../../src/logic/pond/outing.ts';
import { EVERY_SETUP, randomGame, words } from './dandelion/helpers.ts';
import { addDays } from './days.ts';

const match = (setup, moves = '') => ({
  kind: 'match',
  match: { ...newMatch(setup, TWO_PLAYERS, ''), moves: words(moves) },
});
const outing = (outing) => ({ kind: 'outing', outing });

const CODES = [
  ['normal', match({ mode: 'normal' })],
  ['normal/c3-NE-b2', match({ mode: 'normal' }, 'c3 NE b2')],
  ['basic/c3-E-e4-E', match({ mode: 'basic' }, 'c3 E e4 E')],
  ['classic/a1-SE-b2', match({ mode: 'classic' }, 'a1 SE b2')],
  ['classic/6x6/f6-N', match({ mode: 'classic', size: 6 }, 'f6 N')],
  ['expert/7x7/rocks-d4', match({ mode: 'expert', obstacles: ['d4'] })],
  ['expert/7x7/rocks-none/d4', match({ mode: 'expert', obstacles: [] }, 'd4')],
  [
    'expert/10x10/cover/rocks-j10-c3/a10-NE',
    match({ mode: 'expert', size: 10, goal: 'cover', obstacles: ['j10', 'c3'] }, 'a10 NE'),
  ],
  ['puzzle/30', { kind: 'puzzle', id: 30 }],
  ['puzzle/2026-12-25', { kind: 'puzzle', id: '2026-12-25' }],
  ['pond/42/1', outing(newRun(42))],
  ['pond/Lily-Pad/12', outing(newRun('Lily-Pad', 12))],
  ['pond//2', outing(newRun('', 2))],
  ['pond/café%20%F0%9F%90%B8/3', outing(newRun('café 🐸', 3))],
  ['pond/%3Cb%3Ehi%3C%2Fb%3E/3', outing(newRun('<b>hi</b>', 3))],
  ['pond/%23normal%2Fa%2520b/3', outing(newRun('#normal/a%20b', 3))],
  ['pond/a-%2Db%E2%80%93c%2E/3', outing(newRun('a--b–c.', 3))],
  ['practice/reeds/7', outing(newPractice('reeds', 7))],
  ['daily/2026-12-25', outing(newDaily('2026-12-25'))],
];

const PASTINGS = {
  'as it is': (code) => code,
  'after a hash': (code) => `#${code}`,
  'as a browser gives its hash': (code) => new URL(`https://example.com/#${code}`).hash,
  'in a link': (code) => `https://example.com/pond/index.html?v=2#${code}`,
  'in a link to a file': (code) => `file:///C:/My%20Games/index.html#${code}`,
  'in a link with its hash escaped': (code) => `https://example.com/%23${code}`,
  'in a link with a tracker': (code) => `https://example.com/#${code}?utm_source=chat&id=3`,
  'in a message': (code) => `Your move: <https://example.com/#${code}>!`,
  'in Markdown': (code) => `[play](https://example.com/#${code})`,
  'among spaces': (code) => ` \t\u00a0${code} \r\n`,
  'in straight quotes': (code) => `"${code}".`,
  'in curly quotes': (code) => `“${code}.”`,
  'in backticks': (code) => `\`${code}\``,
  'with a last slash': (code) => `${code}/`,
  'with invisible marks': (code) => `\ufeff\u200e${code}\u200b`,
  'with en dashes': (code) => code.replaceAll('-', '–'),
  'with non-breaking hyphens': (code) => code.replaceAll('-', '\u2011'),
  'with minus signs': (code) => code.replaceAll('-', '−'),
  'escaped whole': (code) => encodeURIComponent(code),
  'in a link escaped whole': (code) => encodeURIComponent(`https://example.com/#${code}`),
};

describe.each(CODES)('%s', (code, game) => {
  test('is made from its game', () => expect(makeCode(game)).toBe(code));

  test('opens its game however it is pasted', () => {
    for (const [how, paste] of Object.entries(PASTINGS)) {
      expect(parseCode(paste(code)), how).toEqual({ ok: true, game });
    }
  });

  test('survives a line break anywhere', () => {
    for (let at = 0; at <= code.length; at++) {
      expect(parseCode(`${code.slice(0, at)}\r\n  ${code.slice(at)}`)).toEqual({ ok: true, game });
    }
  });
});

test.each([
  ['NORMAL/C3-ne-B2', 'normal/c3-NE-b2'],
  ['normal/c3 ne, b2', 'normal/c3-NE-b2'],
  ['normal / c3 - N E - b2', 'normal/c3-NE-b2'],
  ['#normal/c3%E2%80%93NE%20', 'normal/c3-NE'],
  ['normal/5x5/last-cell/', 'normal'],
  ['Expert/Rocks-D4/Cover/7×7/A1', 'expert/7x7/cover/rocks-d4/a1'],
  ['classic/6', 'classic/6x6'],
  ['POND/MiXed/03', 'pond/MiXed/3'],
  ['pond/two words/3', 'pond/two%20words/3'],
  ['pond/100%/3', 'pond/100%25/3'],
  ['pond/no#1/3', 'pond/no%231/3'],
  ['pond/cafe\u0301/3', 'pond/café/3'],
])('%s is read as %s', (typed, code) => {
  expect(makeCode(parseCode(typed).game)).toBe(code);
});

test.each([
  ['normal/c3-NE-b2-NE', 'move 4: NE has already blown.'],
  ['normal/c3-NE-d2', 'move 3: d2 already has a seed'],
  ['normal/f1', 'move 1: f1 is off the board'],
  ['normal/c3-up', 'move 2: “up” is not a move'],
  ['basic/c3-NE', 'move 2: In Basic the wind blows only N, E, S or W.'],
  ['normal/9x9', 'Normal is played on 5×5'],
  ['normal/cover', 'Normal’s goal is last-cell'],
  ['normal/rocks-a1', 'Normal has no obstacles.'],
  ['normal/c3/NE', '“c3” is not a size, a goal or rocks'],
  ['expert/7x10', 'A board is square'],
  ['expert/7x7/10x10', '“10x10” sets something that the code has already set.'],
  ['expert/7x7/rocks-h8', 'An obstacle is a cell from a1 to g7'],
  ['expert/7x7/rocks-d4/d4', 'move 1: d4 is a rock'],
  ['pond/42', 'a part missing: it should read pond/SEED/LEVEL.'],
  ['pond/a/b/3', 'too many parts'],
  ['pond/42/13', 'from 1 to 12, not “13”'],
  ['pond/42/-1', 'from 1 to 12, not “-1”'],
  ['practice/42/1e1', 'from 1 to 12, not “1e1”'],
  [`pond/${'x'.repeat(65)}/1`, 'at most 64 characters'],
  ['puzzle/0', 'from 1 to 30'],
  ['puzzle/31', 'from 1 to 30'],
  ['puzzle/2026-02-30', 'a real date'],
  ['daily/tomorrow', 'a real date'],
  ['chess/e4', 'not “chess”'],
  ['constructor', 'not “constructor”'],
  ['https://example.com/game/', 'That link has no code'],
  ['https://example.com/#normal/c3-N…', 'cut short'],
  [' # ', 'There is no code here.'],
  ['normal'.padEnd(2001), 'at most 2,000 characters'],
  [null, 'A code is text'],
])('%s is refused', (code, reason) => {
  expect(parseCode(code)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

test('a code of exactly 2,000 characters is read', () => {
  expect(parseCode('normal'.padEnd(2000)).ok).toBe(true);
});

test('a code leaves out the players of a match and the moves of an outing', () => {
  const played = { ...newMatch({ mode: 'normal' }, { side: 'wind', computer: 'hard' }, 'x'), moves: ['c3'] };
  expect(makeCode({ kind: 'match', match: played })).toBe('normal/c3');
  expect(makeCode(outing({ ...newRun('x', 2), moves: 'NE' }))).toBe('pond/x/2');
});

describe('properties', () => {
  const check = (property, numRuns) => fc.assert(property, { seed: 6, numRuns });
  const awkward = fc.constantFrom(...'%/#?&=.-–… \n"\u200b\ud83d'.split(''), '%2F', '%23', 'pond', 'a', '7');
  const seeds = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 20 }),
    fc.string({ unit: awkward, maxLength: 16 }),
  );
  const days = fc.nat(9999).map((count) => addDays('2020-01-01', count));
  const games = fc.oneof(
    fc.tuple(fc.constantFrom(...EVERY_SETUP), fc.nat(), fc.nat(16)).map(([options, seed, length]) => {
      const { setup, moves } = randomGame(options, seed).at(-1);
      return match(setup, moves.slice(0, length).join(' '));
    }),
    fc
      .tuple(fc.constantFrom(newRun, newPractice), seeds, fc.integer({ min: 1, max: 12 }))
      .map(([begin, seed, level]) => outing(begin(seed, level))),
    days.chain((day) => fc.constantFrom(outing(newDaily(day)), { kind: 'puzzle', id: day })),
  );

  test('any game comes back from its code, however it is pasted', () => {
    const property = fc.property(games, fc.constantFrom(...Object.values(PASTINGS)), (game, paste) => {
      expect(parseCode(paste(makeCode(game)))).toEqual({ ok: true, game });
    });
    check(property, 1000);
  });

  test('any text is refused with a reason, or gives a game that has a code', () => {
    const pieces = fc.oneof(awkward, fc.constantFrom(...CODES.flatMap(([code]) => code.split(/\b/))));
    const mangled = fc
      .tuple(fc.constantFrom(...CODES), fc.nat(30), fc.nat(3), fc.string({ unit: pieces, maxLength: 4 }))
      .map(([[code], at, cut, put]) => code.slice(0, at) + put + code.slice(at + cut));
    const property = fc.property(fc.oneof(mangled, fc.string({ unit: 'binary', size: 'large' })), (text) => {
      const result = parseCode(text);
      if (result.ok) expect(parseCode(makeCode(result.game))).toEqual(result);
      else expect(result.reason).toMatch(/\w.*\.$/s);
    });
    check(property, 3000);
  });
});
