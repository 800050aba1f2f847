import { describe, expect, test } from 'vitest';
import { makeCode, parseCode } from '../../src/logic/codes/index.ts';
import { newMatch } from '../../src/logic/dandelion/match.ts';
import { newRun } from '../../src/logic/pond/match.ts';

import { CODES, outing, PASTINGS } from './code-samples.ts';

describe.each(CODES)('%s', (code, game) => {
  test('is made from its game', () => expect(makeCode(game)).toBe(code));

  test('opens its game however it is pasted', () => {
    for (const [how, paste] of Object.entries(PASTINGS)) {
      expect(parseCode(paste(code)), how).toEqual({ ok: true, game });
    }
  });

  test('survives a line break anywhere', () => {
    for (let at = 0; at <= code.length; at++) {
      const read = parseCode(`${code.slice(0, at)}\r\n  ${code.slice(at)}`);
      // Nothing shows where a seed at a code's end stops, so there both readings are offered.
      if (!read.ok && /^rush\/[^/]+$/.test(code))
        expect(read.reason).toContain(`${code.slice(0, at)} or ${code}.`);
      else expect(read).toEqual({ ok: true, game });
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
  [`pond/${'x'.repeat(65)}/1`, 'up to 64 characters'],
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
