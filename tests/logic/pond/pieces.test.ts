import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rewound } from '../../../src/logic/pond/pond.ts';
import { kindsIn, landingsLeft, signAt } from '../../../src/logic/pond/position.ts';
import { fromRows, parseRows, toRows } from '../../../src/logic/pond/rows.ts';
import { hop, hopTo, restart } from '../../../src/logic/pond/rules.ts';
import { start } from '../../../src/logic/pond/run.ts';
import { routes } from '../../../src/logic/pond/search/routes.ts';
import { afterHops } from './helpers.ts';
import { everyRoute, pondOf, scatteredPonds } from './scattered.ts';

const CASES = readFileSync(new URL('../../fixtures/cases/pieces.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

describe('the reference cases', () => {
  it('agree on the routes and the status', () => {
    expect(CASES).toHaveLength(80);
    for (const { rows, routes: count, hops, status } of CASES) {
      const pond = fromRows(rows);
      expect([routes(pond, Infinity).length, afterHops(pond, hops).status], rows).toEqual([count, status]);
    }
  });

  it('write back their rows, survive JSON, and rewind to every earlier position', () => {
    for (const { rows, hops } of CASES) {
      const pond = fromRows(rows);
      const last = JSON.parse(JSON.stringify(afterHops(pond, hops)));
      expect(toRows(pond)).toEqual(rows);
      for (let made = 0; made < hops.length; made++) {
        expect(rewound(last, made)).toStrictEqual(afterHops(pond, hops.slice(0, made)));
      }
      if (last.status === 'lost') expect(restart(last)).toStrictEqual({ ...fromRows(rows), retries: 1 });
    }
  });
});

describe('a hop among pieces', () => {
  it.each([
    ['@Lo ... ...', 'EE', { type: 'petalsFell', cell: 'b1' }],
    ['@bo ... ...', 'E', { type: 'budOpened', cell: 'b1' }],
    ['@To ... ..o', 'EE', { type: 'turtleLeft', cell: 'b1' }],
    ['@Tt T.. T..', 'E', { type: 'turtlesTurned', up: ['c1'], down: ['a2', 'a3'] }],
  ])('in %s, %s tells what changed', (picture, hops, change) => {
    const { events } = hop(afterHops(pondOf(picture), hops.slice(0, -1)), hops.at(-1));
    expect(events[0].changes).toEqual([change]);
  });

  it.each([
    ['@#o o.. ...', '', 'E', 'c1', /^Reeds are in the way/],
    ['@b. o.. ...', '', 'E', 'b1', /bud is still shut/],
    ['@t. o.. ...', '', 'E', 'b1', /turtle is under water/],
    ['@vo .o. ...', 'E', 'E', 'c1', /current lets the frog leave only to the south/],
  ])('in %s is refused by naming the piece', (picture, hops, direction, cell, reason) => {
    const pond = afterHops(pondOf(picture), hops);
    expect(hop(pond, direction).reason).toMatch(reason);
    expect(hopTo(pond, cell).reason).toMatch(reason);
  });

  it('owes a lotus two landings', () => {
    const steps = ['', 'E', 'EE', 'EEW'].map((hops) => afterHops(pondOf('@Lo ... ..#'), hops));
    expect(steps.map(landingsLeft)).toEqual([3, 2, 1, 0]);
    expect(steps.map((pond) => signAt(pond, 'b1'))).toEqual(['L', 'L', 'o', 'o']);
    expect(kindsIn(steps[0])).toEqual(['reeds', 'lotus']);
  });
});

describe('routes', () => {
  it('are those that trying every hop finds, from the start and from halfway', () => {
    let solvable = 0;
    for (const pond of scatteredPonds(350)) {
      const all = everyRoute(pond);
      expect(routes(pond, Infinity).sort(), toRows(pond)).toEqual(all.sort());
      if (all.length === 0) continue;
      solvable++;
      const later = afterHops(pond, all[0].slice(0, solvable % all[0].length));
      expect(routes(later, Infinity).sort(), toRows(pond)).toEqual(everyRoute(later).sort());
    }
    expect(solvable).toBeGreaterThan(50);
  });

  it('stop at the limit, and never give a short list for want of budget', () => {
    const dense = fromRows(['@ooooooo', ...Array(7).fill('oooooooo')]);
    expect(routes(dense, 3).map((route) => afterHops(dense, route).status)).toEqual(Array(3).fill('cleared'));
    expect(routes(dense, 0)).toEqual([]);
    expect(() => routes(dense, Infinity, 500)).toThrow(/too dense/);
    expect(routes(start('a', 12), 5)).toEqual([start('a', 12).route.join('')]);
  });
});

describe('rows', () => {
  it.each([
    ['@o. .x. ...', 'row 2, column 2, “x” is not a sign'],
    ['@o. .🐸. ...', 'row 2, column 2, “🐸” is not a sign'],
    ['@o. .. ...', 'row 2, column 3, a sign is missing'],
    ['@o. ... ....', 'row 3, column 4, the row runs on'],
    ['@o. ... .@.', 'row 3, column 2, there is a second frog'],
    ['oo. ... ...', 'no frog'],
    ['@o ..', 'from 3 to 8 rows, and this one has 2'],
  ])('%s are refused: %s', (picture, reason) => {
    expect(() => pondOf(picture)).toThrow(RangeError);
    expect(() => pondOf(picture)).toThrow(reason);
    expect(parseRows(picture).reason).toContain(reason);
  });

  it.each(['\n @o>\r\n ...\n\n .L.\n', '@o>/…/.L.', '["@o>", "...", ".L."]', '@ o >\n. . .\n. L .'])(
    'are read from %j',
    (text) => expect(parseRows(text)).toEqual({ ok: true, rows: ['@o>', '...', '.L.'] }),
  );
});
