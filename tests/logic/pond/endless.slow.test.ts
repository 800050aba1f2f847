import { expect, it } from 'vitest';
import { JOURNEY } from '../../../src/logic/pond/journey/index.ts';
import { layoutOf } from '../../../src/logic/pond/layouts.ts';
import { kindsIn } from '../../../src/logic/pond/position.ts';
import { toRows } from '../../../src/logic/pond/rows.ts';
import { sampleOr } from '../../full.ts';
import { madeOrdinary, winsOf } from './plain-rows.ts';

const SEEDS = ['spare', ...Array.from({ length: sampleOr(4, 30) }, (_, index) => String(index))];

it.each(JOURNEY.filter(({ stars }) => stars === 0).map((water, index) => ({ ...water, water: index + 1 })))(
  'the endless ponds of $name differ, have one route, and hold its pieces, which matter',
  ({ water, kinds }) => {
    const layouts = SEEDS.map((seed) => layoutOf({ from: 'endless', seed, level: water }));
    expect(new Set(layouts.map((layout) => toRows(layout).join())).size).toBe(SEEDS.length);
    for (const layout of layouts) {
      const [rows, held, route] = [toRows(layout), kindsIn(layout), layout.route.join('')];
      const wins = winsOf(rows);
      expect(
        wins.map((win) => win.route),
        rows.join('/'),
      ).toEqual([route]);
      expect(wins[0].odds).toBeGreaterThanOrEqual(100);
      expect(kinds).toEqual(expect.arrayContaining(held));
      expect(held.length).toBeGreaterThanOrEqual(Math.min(kinds.length, 3));
      for (const kind of held) {
        expect(
          winsOf(madeOrdinary(rows, kind), 2).map((win) => win.route),
          rows.join('/'),
        ).not.toEqual([route]);
      }
    }
  },
);
