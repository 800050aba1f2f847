import { expect, test } from 'vitest';
import { makeCode, parseCode } from '../../src/logic/codes/index.ts';
import { KEYWORDS } from '../../src/logic/codes/pasted.ts';
import { start } from '../../src/logic/pond/run.ts';
import { World } from './world.ts';

const ONE_OF_EACH = [
  ...['basic/c3', 'normal/c3', 'classic/c3', 'expert/7x7/rocks-d4/c3', 'scored/c3', 'solo/c3', 'puzzle/2'],
  ...['pond/42/1', 'practice/42/2', 'daily/2026-12-25', 'journey/2-3', 'endless/42/1', 'rush/42'],
  ...['own/My%20pond/4ecuogg', 'garden/2-5'],
];

test('every keyword is tried here', () => {
  expect(ONE_OF_EACH.map((code) => code.split('/')[0]).sort()).toEqual(KEYWORDS.toSorted());
});

test.each(ONE_OF_EACH)('%s opens a game that shares the same code', (code) => {
  expect(makeCode(new World().open().enter(code).session.sharings[0].game)).toBe(code);
});

test('a link’s pond is made ahead, without opening or keeping a game', () => {
  const tab = new World().open();
  const kindOf = (code) => tab.app.foresee(code)?.rulebook.kind;
  expect(['pond/foreseen/9', 'basic/c3', 'nonsense'].map(kindOf)).toEqual(['pond', 'dandelion', undefined]);
  expect(tab.think().games).toEqual([]);
  tab.app.openCode('pond/foreseen/9');
  expect(tab.session.data.match).toMatchObject({ seed: 'foreseen' });
});

test.each([...ONE_OF_EACH, 'Normal/C3-NE', 'POND/Summer/12'])(
  '%s reads the same clean as it does in quotes',
  (code) => {
    expect(parseCode(code)).toEqual({ ...parseCode(`“${code}”`), ok: true });
  },
);

test('a pond’s code never replaces a game in progress, and returns to its own', () => {
  const [hop] = start('42', 6).route;
  const tab = new World().open().enter('pond/42/6').hop(hop);
  expect(tab.enter('pond/other/2').session.data.match).toMatchObject({ seed: 'other', moves: '' });
  expect(tab.enter('pond/42/6').session.data.match).toMatchObject({ seed: '42', moves: hop });
  expect(tab.games).toHaveLength(2);
});
