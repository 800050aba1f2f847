import { expect, test } from 'vitest';
import { makeCode, parseCode } from '../../src/logic/codes/index.ts';
import { KEYWORDS } from '../../src/logic/codes/pasted.ts';
import { codedOf } from '../../src/logic/pond/codes.ts';
import { newOwn } from '../../src/logic/pond/match.ts';
import { CODES as SAMPLES } from './code-samples.ts';

function read(text) {
  const result = parseCode(text);
  return result.ok ? makeCode(result.game) : result.reason;
}

const CODES = [
  'normal/c3',
  'normal/c3-NE',
  'expert/10x10/cover/rocks-j10-c3/a10-N',
  'puzzle/1',
  'puzzle/2026-12-25',
  'pond/reeds/3',
  'pond/lily-pond/1',
  'pond/４２/3',
  'pond/%23pond/5',
  'practice/蓮の池%20%F0%9F%90%B8/12',
  'daily/2026-12-25',
  'scored/first-5/d4-N',
  'solo/8x8/d4',
  'journey/1-1',
  'endless/reeds/3',
  'basic/c3',
  'classic/6x6/f6-N',
  'garden/2-5',
  'rush/42',
  'rush/moli-482',
  'rush/moli-482/14',
  makeCode(codedOf(newOwn(['@oo', '.>o', '...'], 'My pond'))),
];

test('every keyword is tried in messages, and as it is pasted', () => {
  for (const codes of [CODES, SAMPLES.map(([code]) => code)])
    expect(new Set(codes.map((code) => code.split('/')[0]))).toEqual(new Set(KEYWORDS));
});

test.each([
  'Your move: CODE',
  'CODE good luck',
  'CODE. Have fun',
  'CODE s’il te plaît',
  'CODE\n\nSent from my phone',
  'https://example.com/#CODE good luck',
  'Game #2: https://example.com/#CODE, try it',
  'see example.com/my-pond/index.html#CODE?s=20 or https://example.com/puzzle/7',
  '\u2068CODE\u2069',
  'דני: \u2066CODE\u2069 בהצלחה',
  'Try (CODE). I took 3 goes...',
  'Try CODE - it is hard',
  'Try CODE.Your turn',
  'Try **CODE**!',
  'Try _CODE_ today',
  'Try CODE🐸',
  '次はCODEです。',
  '> On Monday, a friend wrote:\r\n> CODE\r\n\r\nThanks',
  '[10:42] A friend: CODE\n[10:43] Me: OK',
  '<a href="https://example.com/#CODE">play</a>',
  '<code>CODE</code>',
  '<https://example.com/#CODE|play this>',
  'Lily Pond\n🐸 Cleared first try\nCODE\n#daily #puzzle',
  'My daily/weekly game is CODE, yes, CODE',
])('a code is found in %j', (message) => {
  expect(CODES.map((code) => read(message.replaceAll('CODE', code)))).toEqual(CODES);
});

test.each([
  ['normal/c３-NE', 'normal/c3-NE'],
  ['pond/reeds/１２', 'pond/reeds/12'],
  ['ｎｏｒｍａｌ／ｃ３－ＮＥ', 'normal/c3-NE'],
  ['ｎｏｒｍａｌ・ｃ３ーＮＥ', 'normal/c3-NE'],
  ['expert/７x７/rocks-d４', 'expert/7x7/rocks-d4'],
  ['daily/٢٠٢٦-١٢-٢٥', 'daily/2026-12-25'],
  ['puzzle/२९', 'puzzle/29'],
  ['ｊｏｕｒｎｅｙ／３－４——试试看', 'journey/3-4'],
  ['Play https://example.com/#normal with me', 'normal'],
  ['Your move: normal/c3 NE b2', 'normal/c3-NE-b2'],
  ['Your move: normal/c3-N\nE-b2 good luck', 'normal/c3-NE-b2'],
  ['> Your move: normal/c3-\n> NE good luck', 'normal/c3-NE'],
  ['Try pond/re\neds/3 today', 'pond/reeds/3'],
  ['rush/moli-482\nBob', 'rush/moli-482'],
  ['rush/moli-482です', 'rush/moli-482'],
  ['https://example.com/#rush/moli-482 I got 9/10', 'rush/moli-482'],
  ['rush/moli-482%20x/0', 'rush/moli-482%20x/0'],
  ['rush/lily-pond', 'rush/lily-pond'],
  ['pond/abc/3 top-100', 'pond/abc/3'],
  ['rush/moli-\n482', 'rush/moli-482'],
  ['rush/two%20words', 'rush/two%20words/0'],
  ['rush/two words/0', 'rush/two%20words/0'],
  ['Try “pond/two words/3” today', 'pond/two%20words/3'],
  ['Try pond/reeds/3 2 times', 'pond/reeds/3'],
  ['Try pond/reeds/3 N first', 'pond/reeds/3'],
  ['"normal/c3" NE is my reply', 'normal/c3'],
  ['see https%3A%2F%2Fexample.com%2F%23normal%2Fc3-NE now', 'normal/c3-NE'],
])('%j is read as %s', (text, code) => {
  expect(read(text)).toBe(code);
});

test.each([
  ['normal/c3 or pond/reeds/3', 'normal/c3 or pond/reeds/3'],
  ['Try pond/reeds/1 2 times', 'pond/reeds/1 or pond/reeds/12'],
  ['Tocca a te: normal/c3 e poi basta', 'normal/c3 or normal/c3-E'],
  ['Your move: normal/c3-N\nE and good luck', 'normal/c3-N or normal/c3-NE'],
  ['pond/４２/３', 'pond/42/3 or pond/４２/3'],
  ['normal/c3-NE b2', 'normal/c3-NE, or go on with “b2”'],
])('%j has two readings', (text, readings) => {
  expect(read(text)).toContain(`That could be ${readings}.`);
});

test.each([
  ['Your move: normal/c3-NX good luck', 'move 2: “nx” is not a move'],
  ['Your move: normal/c3-NE-b good luck', 'move 3: “b” is not a move'],
  ['Your move: normal/c3-NЕ', 'move 2: “nе” is not a move'],
  ['Your move: normal/c3.NE', 'is not a move'],
  ['normal/c3 up', 'move 2: “up” is not a move'],
  ['normal/c3 north', 'move 2: “north” is not a move'],
  ['normal/c3 NX b2', 'move 2: “nx” is not a move'],
  ['normal/c3 NE z9', 'move 3: z9 is off the board'],
  ['Not puzzle/7 but normal/c3-NX', 'move 2: “nx” is not a move'],
  ['Try puzzle/1.5 today', 'from 1 to 30'],
  ['Try pond/two words/13', 'from 1 to 12'],
  ['Try pond/42 for 1/2 an hour', 'a part missing'],
  ['Try https://example.com/#normal/c3-N… today', 'cut short'],
  ['Try normal/c3-... today', 'cut short'],
  ['That is abnormal/c3', 'A code starts with'],
  ['That is normal for me', 'A code starts with'],
])('%j is refused', (text, reason) => {
  expect(parseCode(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

test('a word on the line after a Rush’s seed may be more of it, unless a score ends the code', () => {
  expect(read('rush/42\nThanks')).toContain('could be rush/42 or rush/42Thanks');
  expect(read('rush/42/7\nThanks')).toBe('rush/42/7');
});

test.each([...CODES, 'rush/reeds', 'rush/moli-482', 'own/My%20pond/4ecuogg'])(
  'a long dash leads from %s into words',
  (code) => {
    for (const rest of [
      ...['—try it', '—enjoy', '— try it', '—we like it', '—it’s fun!', '—“so hard”', '—none beat it'],
      ...['—não é fácil', '—sí, es difícil', '—¡pruébalo!', '—süß', '—N’oublie pas'],
      ...['——试试看 好', '——我得了14分'],
    ])
      expect(read(code + rest), rest).toBe(code);
  },
);

test('a long dash before a move, a number or another part is a hyphen', () => {
  expect(read('Try normal/c3—NE now')).toBe('normal/c3-NE');
  expect(read('Try journey/3—4 now')).toBe('journey/3-4');
  expect(read('Try pond/lily—pond/1 now')).toBe('pond/lily-pond/1');
  expect(read('Try expert/7x7/rocks—none')).toBe(read('expert/7x7/rocks-none'));
  expect(read('Try normal/c3—ＮＥ please')).toBe('normal/c3-NE');
  expect(read('normal/c3—ne')).toBe('normal/c3-NE');
  expect(read('Try normal/c3—NE—d4—SWW now')).toContain('“sww” is not a move');
  expect(read('normal/c3—NEE')).toContain('“nee” is not a move');
});

test('a word after a long dash is in doubt only where it could be a gust', () => {
  expect(read('normal/c3—se ve fácil')).toContain('could be normal/c3 or normal/c3-SE');
  expect(read('pond/reeds/3—se ve fácil')).toBe('pond/reeds/3');
  expect(read('pond/reeds/3—E agora?')).toBe('pond/reeds/3');
});

test.each(['\n\n-Sam', '\n--\nSam'])('a Rush’s seed does not take in %j', (rest) => {
  expect(parseCode(`rush/moli-482${rest}`).ok && read(`rush/moli-482${rest}`)).toBeOneOf([
    false,
    'rush/moli-482',
  ]);
});
