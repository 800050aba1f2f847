import { expect, it } from 'vitest';
import { makeCell, pointOf } from '../../../src/logic/grid.ts';
import { searchLayout } from '../../../src/logic/pond/generator/index.ts';
import { start } from '../../../src/logic/pond/run.ts';
import { afterHops, alongRoute, hintFor } from './helpers.ts';
import { clearRate, MINDLESS_PLAYERS, winningOdds } from './plain-solver.ts';

const SIZES = [4, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8];
const DEPTHS = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6];

/** For each hop of the route, the cell it jumps over, or null. */
function gapsOf(pond) {
  const points = afterHops(pond, pond.route).trail.map(pointOf);
  return points.slice(1).map(({ x, y }, index) => {
    const middle = { x: (x + points[index].x) / 2, y: (y + points[index].y) / 2 };
    return Number.isInteger(middle.x + middle.y) ? makeCell(middle) : null;
  });
}

/** Declares what every pond of a level promises, checked on the ponds of these seeds. Gives a getter of those ponds. */
export function checkLevel(level, seeds) {
  let made = null;
  // The spare pond stands in for any seed, so it passes every check too.
  const ponds = () => {
    made ??= [searchLayout('spare', level), ...seeds.map((seed) => start(seed, level))];
    return made;
  };
  const eachPond = (check) => () => ponds().forEach(check);

  it(
    'has its size and number of pads, and is cleared by its route',
    eachPond((pond) => {
      expect([pond.size, pond.reach]).toEqual([SIZES[level - 1], 2]);
      expect([new Set([pond.frog, ...pond.pads]).size, pond.pads.length]).toEqual([
        3 + 2 * level,
        2 + 2 * level,
      ]);
      expect(afterHops(pond, pond.route).status).toBe('cleared');
    }),
  );

  it(
    'has one route, which random hops miss as often as the level asks',
    eachPond((pond) => {
      const odds = winningOdds(pond);
      expect(odds).toHaveLength(1);
      if (level === 1) expect(odds[0]).toBe(1);
      else expect(odds[0]).toBeGreaterThanOrEqual(level === 12 ? 100 : level >= 10 ? 50 : 2);
    }),
  );

  it(
    'mixes steps with jumps, over a sunk pad from level 4',
    eachPond((pond) => {
      const gaps = gapsOf(pond);
      expect(gaps).toContain(null);
      expect(gaps.some(Boolean)).toBe(true);
      if (level >= 4) expect(gaps.some((gap) => [pond.frog, ...pond.pads].includes(gap))).toBe(true);
    }),
  );

  if (level >= 7) {
    it(
      'defeats every reading of the mindless rule, however ties are broken',
      eachPond((pond) => {
        expect(MINDLESS_PLAYERS.filter((player) => clearRate(pond, player) > 0)).toEqual([]);
      }),
    );
  }

  if (level >= 2) {
    it(
      'touches all four banks and leaves no 3×3 patch of open water',
      eachPond(({ size, frog, pads }) => {
        const points = [frog, ...pads].map(pointOf);
        for (const axis of ['x', 'y']) {
          const places = points.map((point) => point[axis]);
          expect([Math.min(...places), Math.max(...places)]).toEqual([0, size - 1]);
        }
        const centres = Array.from({ length: size - 2 }, (_, index) => index + 1);
        const hasPad = (x, y) => points.some((pad) => Math.abs(pad.x - x) <= 1 && Math.abs(pad.y - y) <= 1);
        expect(centres.every((x) => centres.every((y) => hasPad(x, y)))).toBe(true);
      }),
    );
  }

  it('asks for exactly the level’s depth of looking ahead', () => {
    for (const pond of ponds().slice(0, 10)) {
      const refutations = alongRoute(pond).flatMap((position) => hintFor(position).others);
      expect(Math.max(0, ...refutations.map(({ path }) => path.length + 1))).toBe(DEPTHS[level - 1]);
    }
  });

  return ponds;
}
