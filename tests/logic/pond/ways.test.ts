import { describe, expect, it } from 'vitest';
import { makeCode, parseCode } from '../../../src/logic/index.ts';
import { codedOf } from '../../../src/logic/pond/codes.ts';
import { hasLayout, keepLayout, layoutOf } from '../../../src/logic/pond/layouts.ts';
import {
  act,
  newDaily,
  newEndless,
  newJourney,
  newOwn,
  sourceOf,
  stateOf,
} from '../../../src/logic/pond/match.ts';
import { matchOf } from '../../../src/logic/pond/outing.ts';
import { toRows } from '../../../src/logic/pond/rows.ts';
import { start } from '../../../src/logic/pond/run.ts';
import { routes } from '../../../src/logic/pond/search/routes.ts';
import { afterMoves } from './helpers.ts';
import { scatteredPonds } from './scattered.ts';

const ROWS = ['.ob@', 'ooo.', 'oboo', 'o...'];
const codeOf = (match) => makeCode(codedOf(match));
const matchIn = (code) => matchOf(parseCode(code).game.outing);

describe.each([newJourney(3, 4), newEndless(6, 'a b'), newOwn(ROWS, 'Mine')])('a $way pond', (match) => {
  const first = stateOf(match);
  const [route] = routes(first.pond, 1);

  it('counts hints without limit, restarts as it began, and ends when cleared', () => {
    const restarted = act(afterMoves(first, route.slice(0, 4)), 'R');
    expect(restarted.state.pond).toStrictEqual({ ...first.pond, retries: 1 });
    const hinted = afterMoves(restarted.state, [...route.slice(0, 6)].join('H') + route.slice(6, -1));
    const { state } = act(hinted, route.at(-1));
    expect(state).toMatchObject({ pond: { status: 'ended' }, history: [{ retries: 1, hints: 5 }] });
    expect(stateOf(state.match)).toStrictEqual(JSON.parse(JSON.stringify(state)));
  });

  it('comes back from its code', () => {
    expect(matchIn(`https://example.com/#${codeOf(match)}.`)).toEqual(match);
  });
});

describe('a Journey pond', () => {
  it('is named by its water and number', () => {
    expect(codeOf(newJourney(3, 4))).toBe('journey/3-4');
    expect(matchIn('Journey/3–4')).toEqual({ way: 'journey', water: 3, number: 4, moves: '' });
  });

  it.each([
    ['journey/9-1', 'A water is'],
    ['journey/1-9', 'from 1 to 8'],
    ['journey/3', 'such as 3-4'],
    ['endless/a/7', 'from 1 to 6'],
  ])('is not at %s', (code, reason) => {
    expect(parseCode(code).reason).toContain(reason);
  });
});

describe('a daily', () => {
  it('holds pieces from 2026-12-30 on, by the same code', () => {
    const [before, from] = ['2026-12-29', '2026-12-30'].map((day) => matchIn(`daily/${day}`));
    expect(stateOf(before).pond).toEqual(start('2026-12-29', 6));
    expect([from, codeOf(from)]).toEqual([newDaily('2026-12-30'), 'daily/2026-12-30']);
    expect(stateOf(from).pond.pieces).toBeDefined();
  });
});

describe('an endless pond', () => {
  it('can be handed over, apart from the level of the same seed', () => {
    const [made, given] = ['made', 'given'].map((seed) => sourceOf(newEndless(3, seed)));
    const layout = layoutOf(made);
    expect(hasLayout(given)).toBe(false);
    keepLayout(given, layout);
    expect(stateOf(newEndless(3, 'given')).pond).toMatchObject(layout);
    expect(start('given', 3).pieces).toBeUndefined();
  });
});

describe('a player’s own pond', () => {
  it('keeps every sign in its code', () => {
    const full = ['@^>v<#Lb', ...Array(7).fill('Tt#Lb^v<')];
    for (const rows of [full, ...scatteredPonds(100).map(toRows)]) {
      expect(matchIn(codeOf(newOwn(rows))).rows).toEqual(rows);
    }
  });

  it('keeps its released code', () => {
    expect(codeOf(newOwn(ROWS, 'Mine'))).toBe('own/Mine/9jgnl5xljk');
  });

  it.each([
    ['<b>a/b</b> 100%.', '<b>a/b</b> 100%.'],
    [' Two\nlines\u202e ', 'Two lines'],
    ['🐸'.repeat(32), '🐸'.repeat(32)],
    [' ', 'Untitled'],
  ])('keeps the name %j as text', (name, kept) => {
    expect(matchIn(codeOf(newOwn(ROWS, name))).name).toBe(kept);
  });

  it('is never opened by a code with a letter changed or lost', () => {
    const packed = codeOf(newOwn(ROWS, 'a')).slice('own/a/'.length);
    for (let index = 1; index < packed.length; index++) {
      const changed = packed.slice(0, index) + (packed[index] === 'x' ? 'y' : 'x') + packed.slice(index + 1);
      expect(parseCode(`own/a/${changed}`).reason).toMatch(/mistyped or cut short/);
      expect(parseCode(`own/a/${packed.slice(0, index)}`).reason).toMatch(/mistyped or cut short/);
    }
  });

  it('needs a pad, and a name that fits', () => {
    expect(() => codeOf(newOwn(['@..', '...', '..#']))).toThrow(/needs a pad/);
    expect(() => codeOf(newOwn(ROWS, 'x'.repeat(33)))).toThrow(/at most 32/);
  });
});
