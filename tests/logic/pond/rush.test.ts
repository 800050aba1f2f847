import { describe, expect, it } from 'vitest';
import { kindsIn } from '../../../src/logic/pond/position.ts';
import { fromRows } from '../../../src/logic/pond/rows.ts';
import { rushPond } from '../../../src/logic/pond/rush/ponds.ts';
import { BETWEEN_MS, JOINS_AT, MOST_PONDS, rushTally } from '../../../src/logic/pond/rush/rules.ts';
import { shapeOf } from '../../../src/logic/pond/setter/study.ts';
import { hashWord } from '../../../src/logic/random.ts';
import { sampleOr } from '../../full.ts';
import { madeOrdinary, winsOf } from './plain-rows.ts';

const pondsOf = (seed, count) => Array.from({ length: count }, (_, index) => rushPond(seed, index + 1));
const padsIn = (rows) => rows.join('').replace(/[.#]/g, '').length;
const kindsOf = (rows) => kindsIn(fromRows(rows));
const routesOf = (rows) => winsOf(rows).map(({ route }) => route);

describe.each([...Array(sampleOr(4, 100)).keys()])('the Rush of seed %i', (seed) => {
  it('has ponds with one route each, none twice, whose pieces all matter', () => {
    const ponds = pondsOf(seed, 50);
    expect(new Set(ponds.map(shapeOf)).size).toBe(50);
    for (const rows of ponds) {
      expect(routesOf(rows), String(rows)).toHaveLength(1);
      for (const kind of kindsOf(rows))
        expect(routesOf(madeOrdinary(rows, kind))).not.toEqual(routesOf(rows));
    }
  });

  it('grows from 4 pads to 12', () => {
    const pads = pondsOf(seed, 50).map(padsIn);
    expect(pads[0]).toBe(4);
    expect(pads.slice(39)).toEqual(Array(11).fill(12));
  });

  it('brings in each piece alone, in a pond with no wrong hop', () => {
    const ponds = pondsOf(seed, 50);
    for (const { kind, pond } of JOINS_AT) {
      expect(ponds.findIndex((rows) => kindsOf(rows).includes(kind)) + 1).toBe(pond);
      expect(kindsOf(ponds[pond - 1])).toEqual([kind]);
      expect(winsOf(ponds[pond - 1])[0].odds).toBe(1);
    }
  });
});

it('keeps a seed’s ponds, in whatever order they are asked for', () => {
  const thirtieth = rushPond('42', 30);
  rushPond('other', 3);
  rushPond(42, 30).fill('spoilt');
  expect(pondsOf(42, 45)[29]).toEqual(thirtieth);
  expect(hashWord(String(pondsOf(42, 45)), 0)).toMatchInlineSnapshot(`-1904213949`);
});

it.each([0, 1.5, 1201, '3', Number.NaN])('has no pond %s', (n) => {
  expect(() => rushPond('42', n)).toThrow(/from 1 to 1200/);
});

describe('the tally', () => {
  const tally = (marks) => rushTally([...marks].map((mark) => ({ isMissed: mark === 'x' })));

  it.each([
    ['', 0, 0, 180, 0],
    ['oooo', 4, 4, 180, 0],
    ['ooooo', 5, 5, 183, 3],
    ['oooox', 4, 0, 170, -10],
    ['ooooxo', 5, 1, 170, 0],
    ['oooooooooo', 10, 10, 188, 5],
    ['oooooxooooo', 10, 5, 176, 3],
    ['o'.repeat(20), 20, 20, 202, 7],
  ])('of “%s” is %i, with a streak of %i and %i seconds', (marks, score, streak, allowed, change) => {
    expect(tally(marks)).toMatchObject({ score, streak, allowedMs: 1000 * allowed, changeMs: 1000 * change });
  });

  it('remembers the best streak', () => {
    expect(tally('oooxo').bestStreak).toBe(3);
  });

  it('runs out before the ponds do, even if hops took no time', () => {
    expect(tally('o'.repeat(MOST_PONDS)).allowedMs).toBeLessThan((MOST_PONDS - 2) * BETWEEN_MS.cleared);
  });
});
