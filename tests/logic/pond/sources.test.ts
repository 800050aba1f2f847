import { describe, expect, it } from 'vitest';
import { makeCode, parseCode } from '../../../src/logic/index.ts';
import { hasLayout, keepLayout, layoutOf } from '../../../src/logic/pond/generator/index.ts';
import { JOURNEY } from '../../../src/logic/pond/journey/index.ts';
import { newEndless, newJourney, newOwn, nextEndless, sourceOf } from '../../../src/logic/pond/match.ts';
import { narrate } from '../../../src/logic/pond/narration.ts';
import { act, stateOf } from '../../../src/logic/pond/outing.ts';
import { toRows } from '../../../src/logic/pond/rows.ts';
import { start } from '../../../src/logic/pond/run.ts';
import { routes } from '../../../src/logic/pond/search/routes.ts';
import { afterMoves } from './helpers.ts';
import { scatteredPonds } from './scattered.ts';

const ROWS = ['.ob@', 'ooo.', 'oboo', 'o...'];
const codeOf = (outing) => makeCode({ kind: 'outing', outing });
const outingOf = (code) => parseCode(code).game?.outing;

describe.each([newJourney(3, 4), newEndless(6, 'a b'), newOwn(ROWS, 'Mine')])('a $kind pond', (outing) => {
  const first = stateOf(outing);
  const [route] = routes(first.pond, 1);

  it('counts hints without limit, restarts as it began, and ends when cleared', () => {
    const restarted = act(afterMoves(first, route.slice(0, 4)), 'R');
    expect(restarted.state.pond).toStrictEqual({ ...first.pond, retries: 1 });
    expect(narrate(restarted.events, outing.kind)).toBe('Back to the start.');
    const hinted = afterMoves(restarted.state, [...route.slice(0, 6)].join('H') + route.slice(6, -1));
    const { state, events } = act(hinted, route.at(-1));
    expect(narrate(events, outing.kind)).toBe('Pond cleared!');
    expect(state).toMatchObject({ pond: { status: 'ended' }, history: [{ retries: 1, hints: 5 }] });
    expect(stateOf(state.outing)).toStrictEqual(JSON.parse(JSON.stringify(state)));
  });

  it('comes back from its code', () => {
    expect(outingOf(`https://example.com/#${codeOf(outing)}.`)).toEqual(outing);
  });
});

describe('a Journey pond', () => {
  it('is named by its water and number', () => {
    expect(codeOf(newJourney(3, 4))).toBe('journey/3-4');
    expect(sourceOf(outingOf('Journey/3–4'))).toEqual({
      kind: 'journey',
      water: 3,
      number: 4,
      ...JOURNEY[2].ponds[3],
    });
  });

  it.each([
    ['journey/7-1', 'from 1 to 6'],
    ['journey/1-9', 'from 1 to 8'],
    ['journey/3', 'such as 3-4'],
    ['endless/a/7', 'from 1 to 6'],
  ])('is not at %s', (code, reason) => {
    expect(parseCode(code).reason).toContain(reason);
  });
});

describe('an endless pond', () => {
  it('can be handed over, apart from the level of the same seed', () => {
    const layout = layoutOf('made', 3, 'endless');
    expect(hasLayout('given', 3, 'endless')).toBe(false);
    keepLayout('given', 3, layout, 'endless');
    expect(stateOf(newEndless(3, 'given')).pond).toMatchObject(layout);
    expect(start('given', 3).pieces).toBeUndefined();
  });

  it('leads to another in its water', () => {
    expect(nextEndless(newEndless(2, 'a'))).toEqual({
      ...newEndless(2, 'a'),
      seed: expect.stringMatching(/^\w{8}$/),
    });
  });
});

describe('a player’s own pond', () => {
  it('keeps every sign in its code', () => {
    const full = ['@^>v<#Lb', ...Array(7).fill('Tt#Lb^v<')];
    for (const rows of [full, ...scatteredPonds(100).map(toRows)]) {
      expect(sourceOf(outingOf(codeOf(newOwn(rows)))).rows).toEqual(rows);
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
    expect(sourceOf(outingOf(codeOf(newOwn(ROWS, name)))).name).toBe(kept);
  });

  it('is never opened by a code with a letter changed or lost', () => {
    const packed = codeOf(newOwn(ROWS, 'a')).slice('own/a/'.length);
    for (let index = 1; index < packed.length; index++) {
      const changed = packed.slice(0, index) + (packed[index] === 'x' ? 'y' : 'x') + packed.slice(index + 1);
      expect(parseCode(`own/a/${changed}`).reason).toMatch(/mistyped or cut short/);
      expect(parseCode(`own/a/${packed.slice(0, index)}`).reason).toMatch(/mistyped or cut short/);
    }
  });

  it('with no route refuses a hint, and counts none', () => {
    expect(act(stateOf(newOwn(['@..', '...', '..o'])), 'H').reason).toMatch(/no route/);
  });

  it('needs a pad, and a name that fits', () => {
    expect(() => newOwn(['@..', '...', '..#'])).toThrow(/needs a pad/);
    expect(() => newOwn(ROWS, 'x'.repeat(33))).toThrow(/at most 32/);
  });
});
