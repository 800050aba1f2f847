import { describe, expect, it } from 'vitest';
import { hopAlong } from '../../../src/logic/pond/pond.ts';
import { reachable } from '../../../src/logic/pond/position.ts';
import { toRows } from '../../../src/logic/pond/rows.ts';
import { mistakeOf } from '../../../src/logic/pond/search/hints.ts';
import { sampleOr } from '../../full.ts';
import { afterHops, hintFor } from './helpers.ts';
import { everyRoute, scatteredPonds } from './scattered.ts';

const FLAWS = [
  'no-way-in',
  'split',
  'two-ends',
  'shut-bud',
  'lone-lotus',
  'upstream',
  'last-turtle',
  'stuck',
];
const GIVES_AWAY = /\b[a-h][1-8]\b|north|east|south|west/i;

describe('a hint among pieces', () => {
  it('is exact at every hop of a route, and its reasons can be acted out', () => {
    const flaws = new Set();
    for (const first of scatteredPonds(sampleOr(1200, 4000))) {
      const [route = ''] = everyRoute(first);
      for (let made = 0; made < route.length; made++) {
        const pond = afterHops(first, route.slice(0, made));
        const right = everyRoute(pond).map(([direction]) => direction);
        const hint = hintFor(pond);
        expect(hint.direction, toRows(first)).toBe(right[0]);
        expect(hint.others).toMatchObject(
          reachable(pond).filter(({ direction }) => !right.includes(direction)),
        );
        expect(hint.nudge.caption).not.toMatch(GIVES_AWAY);
        for (const refutation of hint.others) {
          const { to, path, cells, caption, flaw } = refutation;
          const ghost = hopAlong(pond, [to, ...path]);
          expect(cells.length > 0 && cells.every((cell) => ghost.pads.includes(cell))).toBe(true);
          expect(caption).not.toMatch(GIVES_AWAY);
          expect(mistakeOf(ghost)).toMatchObject({ number: made + 1, before: pond, refutation });
          flaws.add(flaw);
        }
      }
    }
    expect(flaws).toEqual(new Set(FLAWS));
  });
});
