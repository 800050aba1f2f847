import { newMatch, TWO_PLAYERS } from '../../src/logic/dandelion/match.ts';
import { codedOf } from '../../src/logic/pond/codes.ts';
import {
  newDaily,
  newEndless,
  newJourney,
  newOwn,
  newPractice,
  newRun,
  newRush,
} from '../../src/logic/pond/match.ts';
import { words } from './dandelion/helpers.ts';

export const match = (setup, moves = '') => ({
  kind: 'match',
  match: { ...newMatch(setup, TWO_PLAYERS, ''), moves: words(moves) },
});
export const outing = codedOf;

export const CODES = [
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
  ['scored/d4-N', match({ mode: 'scored' }, 'd4 N')],
  ['solo/8x8/d4', match({ mode: 'solo', size: 8 }, 'd4')],
  ['puzzle/30', { kind: 'puzzle', id: 30 }],
  ['puzzle/2026-12-25', { kind: 'puzzle', id: '2026-12-25' }],
  ['pond/42/1', outing(newRun('42'))],
  ['pond/Lily-Pad/12', outing(newRun('Lily-Pad', 12))],
  ['pond//2', outing(newRun('', 2))],
  ['pond/café%20%F0%9F%90%B8/3', outing(newRun('café 🐸', 3))],
  ['pond/%3Cb%3Ehi%3C%2Fb%3E/3', outing(newRun('<b>hi</b>', 3))],
  ['pond/%23normal%2Fa%2520b/3', outing(newRun('#normal/a%20b', 3))],
  ['pond/a-%2Db%E2%80%93c%2E/3', outing(newRun('a--b–c.', 3))],
  ['practice/reeds/7', outing(newPractice('reeds', 7))],
  ['daily/2026-12-25', outing(newDaily('2026-12-25'))],
  ['journey/2-3', outing(newJourney(2, 3))],
  ['endless/reeds/2', outing(newEndless(2, 'reeds'))],
  ['rush/moli-482', outing(newRush('moli-482'))],
  ['rush/Reeds', outing(newRush('Reeds'))],
  ['rush/reeds/14', outing(newRush('reeds', 14))],
  ['rush/two%20words_/0', outing(newRush('two words_'))],
  ['own/My%20pond/13jziw0', outing(newOwn(['@o.', '.L.', '...'], 'My pond'))],
  ['garden/2-5', { kind: 'garden', id: '2-5' }],
  ['garden/2027-03-10', { kind: 'garden', id: '2027-03-10' }],
];

export const PASTINGS = {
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
