// Every exported function is called with sound arguments, and then with each of them spoilt in turn.
import { describe, expect, test } from 'vitest';
import * as root from '../../../src/logic/index.ts';
import { DANDELION_CALLS, match, meadow } from './dandelion-calls.ts';
import { outing, POND_CALLS, pond } from './pond-calls.ts';

const games = [
  { kind: 'match', match },
  { kind: 'outing', outing },
  { kind: 'puzzle', id: 1 },
];

const ENTRY_POINTS = [
  ['drift-and-hop', root, { makeCode: [games[0]], parseCode: ['normal'] }],
  ['drift-and-hop/dandelion', root.dandelion, DANDELION_CALLS],
  ['drift-and-hop/pond', root.pond, POND_CALLS],
];

const NONSENSE = [null, Number.NaN, -1.5, true, {}, [null], () => {}, Symbol('no'), '\u0301'.repeat(100_000)];

/** Values of the right shape that still cannot exist, by the sound value that they stand in for. */
const NEAR_MISSES = new Map([
  [
    pond,
    [
      { pads: ['b1', 'z9'] },
      { pads: ['b1', 'b1'] },
      { pads: ['a1'] },
      { frog: 'e1' },
      { size: 1e9 },
      { reach: 0 },
      { pieces: { b1: 'x' } },
      { pieces: { c3: 'L' } },
      { pieces: { b1: '#' } },
    ].map((fault) => ({ size: 4, reach: 2, frog: 'a1', pads: ['b1'], ...fault })),
  ],
  [outing, [{ kind: 'race' }, { level: 0 }].map((fault) => ({ ...outing, ...fault }))],
  [
    meadow,
    [
      { turn: 'frog' },
      { ground: meadow.ground.slice(1) },
      { ground: meadow.ground.with(0, '?') },
      { moves: meadow.moves.with(0, 'z9') },
      { moves: Array(1000).fill('N') },
      { setup: { ...meadow.setup, size: 1e9 } },
    ].map((fault) => ({ ...meadow, ...fault })),
  ],
  [
    games[0],
    [
      ...[Number.NaN, 0, 31, '7', '2026-02-30'].map((id) => ({ kind: 'puzzle', id })),
      { kind: 'match', match: { ...match, moves: ['N'] } },
      { kind: 'match', match: { ...match, firstScore: 3 } },
      { kind: 'outing', outing: { ...outing, level: 13 } },
      { kind: 'outing', outing: { ...outing, seed: 'x'.repeat(65) } },
    ],
  ],
]);

function impossible(sound) {
  // Any number is a seed.
  const nonsense = sound === 'a' ? NONSENSE.filter((value) => value !== -1.5) : NONSENSE;
  return [...nonsense, ...(NEAR_MISSES.get(sound) ?? [])];
}

/** Copies of a value, each with one field, at any depth, replaced. Of a list, only the first item is tried. */
function spoilt(value, bad, path) {
  if (typeof value !== 'object' || value === null) return [];
  const keys = Array.isArray(value) ? Object.keys(value).slice(0, 1) : Object.keys(value);
  return keys.flatMap((key) => {
    const inner = [
      { path: `${path}.${key}`, was: value[key], copy: bad },
      ...spoilt(value[key], bad, `${path}.${key}`),
    ];
    const around = (item) => Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: item });
    return inner.map((each) => ({ ...each, copy: around(each.copy) }));
  });
}

const TURNED_DOWN = 'turned down';

/** The answer as JSON, with `bad` put right wherever it was merely passed along. */
function answerOf(call, bad = Symbol('none'), was = null) {
  try {
    const answer = call();
    return answer?.ok === false
      ? TURNED_DOWN
      : JSON.stringify(answer, (_, item) => (item === bad ? was : item));
  } catch (error) {
    return error instanceof RangeError ? TURNED_DOWN : error;
  }
}

describe.each(ENTRY_POINTS)('%s', (_, api, calls) => {
  test('has sound arguments listed for every function', () => {
    const isFunction = (name) => typeof api[name] === 'function' && !name.endsWith('Error');
    expect(Object.keys(calls).sort()).toEqual(Object.keys(api).filter(isFunction).sort());
  });

  describe.each(Object.entries(calls))('%s', (name, args) => {
    const callWith = (index, value) => () => api[name](...args.with(index, value));

    test('turns down an argument that cannot exist', () => {
      expect(api[name](...args)?.ok).not.toBe(false);
      const accepted = args.flatMap((sound, index) =>
        impossible(sound)
          .filter((bad) => answerOf(callWith(index, bad)) !== TURNED_DOWN)
          .map((bad) => `argument ${index + 1}: ${JSON.stringify(bad)?.slice(0, 60)}`),
      );
      expect(accepted).toEqual([]);
    });

    if (args.every((sound) => spoilt(sound).length === 0)) return;
    test('turns down a spoilt field, unless the answer does not depend on it', () => {
      const bad = Object.freeze({ no: 'such thing' });
      const rightAnswer = answerOf(() => api[name](...args));
      const faults = args.flatMap((sound, index) => {
        const misread = spoilt(sound, bad, index + 1).filter(
          ({ copy, was }) => ![TURNED_DOWN, rightAnswer].includes(answerOf(callWith(index, copy), bad, was)),
        );
        // Some fields may be left out, but leaving one out never crashes.
        const crashed = spoilt(sound, undefined, index + 1).filter(
          ({ copy }) => answerOf(callWith(index, copy)) instanceof Error,
        );
        return [...misread, ...crashed].map(({ path }) => `argument ${path}`);
      });
      expect([...new Set(faults)]).toEqual([]);
    });
  });
});

test('a list that cannot exist is quoted by its first items', () => {
  const design = { rows: ['..', '..'], forecast: ['N'] };
  expect(() => root.garden.start(design)).toThrow('not “[..,..]”.');
  expect(() => root.garden.toRows([Object.create(null)])).toThrow(RangeError);
});

test('an outing with no moves is refused by name', () => {
  expect(root.pond.replayOuting({ ...outing, moves: undefined }).reason).toMatch(/its moves as text/);
});
