import { describe, expect, it } from 'vitest';
import { JOURNEY } from '../../../src/logic/pond/journey/index.ts';
import { PIECE_KINDS } from '../../../src/logic/pond/pieces.ts';
import { kindsIn } from '../../../src/logic/pond/position.ts';
import { fromRows } from '../../../src/logic/pond/rows.ts';
import { routes } from '../../../src/logic/pond/search/routes.ts';
import { shapeOf } from '../../../src/logic/pond/setter/study.ts';
import { speak } from '../../../src/logic/say.ts';
import { hasDeadEnd, madeOrdinary, winsOf } from './plain-rows.ts';

const PONDS = JOURNEY.flatMap(({ ponds }, water) =>
  ponds.map((pond, index) => ({ ...pond, water: water + 1, number: index + 1 })),
);

const padCount = (rows) => rows.join('').replace(/[.#]/g, '').length;
const routesOf = (rows) => winsOf(rows).map(({ route }) => route);
const kindsOf = (rows) => kindsIn(fromRows(rows));

describe('the Journey', () => {
  it('has seven waters of eight ponds', () => {
    expect(JOURNEY.map(({ ponds }) => ponds.length)).toEqual([8, 8, 8, 8, 8, 8, 8]);
  });

  it('has a path over every pond of each water, and meets each piece in its first pond', () => {
    for (const { path } of JOURNEY) expect(path.toSorted()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    const walked = JOURNEY.flatMap(({ path, ponds }) => path.map((number) => ponds[number - 1]));
    const firstWith = (kind) => walked.find(({ rows }) => kindsOf(rows).includes(kind)).name;
    expect(PIECE_KINDS.map(firstWith)).toEqual([
      'Go with the Flow',
      'Two Horns',
      'Twice',
      'Wake Up',
      'Peekaboo',
    ]);
  });

  it('names its ponds in the language being spoken', () => {
    speak({ tag: 'de', sentences: { 'journey.inTheWay': 'Im Weg' } });
    expect(JOURNEY[2].ponds[3].name).toBe('Im Weg');
    speak({ tag: 'en-GB', sentences: {} });
    expect(JSON.parse(JSON.stringify(JOURNEY))[2].ponds[3]).toMatchObject({
      name: 'In the Way',
      rows: ['..o..', '..o..', '.oLL.', '..@..', '..o..'],
    });
  });

  it('repeats no name, idea or pond, even turned or mirrored', () => {
    expect(shapeOf(['@>.', '.L.', '...'])).toBe(shapeOf(['...', '..@', '.Lv']));
    expect(shapeOf(['@>.', '.L.', '...'])).not.toBe(shapeOf(['...', '..@', '.L^']));
    for (const keyOf of [({ name }) => name, ({ idea }) => idea, ({ rows }) => shapeOf(rows)]) {
      expect(new Set(PONDS.map(keyOf)).size).toBe(PONDS.length);
    }
  });

  it('keeps each water to its own pieces, and uses them all', () => {
    for (const { kinds, ponds } of JOURNEY) {
      expect(new Set(ponds.flatMap(({ rows }) => kindsOf(rows)))).toEqual(new Set(kinds));
    }
  });

  it('opens each of the first five waters with at most 7 pads', () => {
    for (const { ponds } of JOURNEY.slice(0, 5)) expect(padCount(ponds[0].rows)).toBeLessThanOrEqual(7);
  });

  it('ends each water with two ponds that random hops clear at most once in 100', () => {
    for (const { name, rows } of JOURNEY.flatMap(({ path, ponds }) =>
      path.slice(-2).map((number) => ponds[number - 1]),
    )) {
      expect(
        winsOf(rows).reduce((rate, { odds }) => rate + 1 / odds, 0),
        name,
      ).toBeLessThanOrEqual(1 / 100);
    }
  });

  it('keeps the seventh water small, mixed and hard, and opens it alone with stars', () => {
    expect(JOURNEY.map(({ stars }) => stars)).toEqual([0, 0, 0, 0, 0, 0, 30]);
    for (const { name, rows } of JOURNEY[6].ponds) {
      expect(padCount(rows), name).toBeLessThanOrEqual(16);
      expect(kindsOf(rows).length, name).toBeGreaterThan(1);
      expect(winsOf(rows)[0].odds, name).toBeGreaterThan(400);
      expect(hasDeadEnd(rows), name).toBe(false);
    }
  });

  it('has no dead end in at least half of each water from the third on', () => {
    expect(
      [
        ['@o.', 'oo.', '...'],
        ['@#o', 'ooo', '...'],
      ].map(hasDeadEnd),
    ).toEqual([false, true]);
    for (const { name, ponds } of JOURNEY.slice(2)) {
      expect(ponds.filter(({ rows }) => !hasDeadEnd(rows)).length, name).toBeGreaterThanOrEqual(4);
    }
  });
});

describe.each(PONDS)('$water-$number, $name,', ({ water, idea, rows }) => {
  it('has one route, by the plain solver and the game’s, over at most 20 pads', () => {
    expect(routesOf(rows)).toHaveLength(1);
    expect(routes(fromRows(rows), 2)).toEqual(routesOf(rows));
    expect(padCount(rows)).toBeLessThanOrEqual(20);
  });

  it('holds pieces only after the first water, and every kind matters', () => {
    expect(kindsOf(rows).length > 0).toBe(water > 1);
    for (const kind of kindsOf(rows)) {
      const ordinary = winsOf(madeOrdinary(rows, kind), 2).map(({ route }) => route);
      expect(ordinary, kind).not.toEqual(routesOf(rows));
    }
  });

  it('has a choice to make, and an idea that fits a hint', () => {
    expect(winsOf(rows)[0].odds).toBeGreaterThan(1);
    expect(idea.length).toBeLessThanOrEqual(110);
  });
});
