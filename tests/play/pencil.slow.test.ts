import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells } from '../../src/logic/grid.ts';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { newDaily, newEndless, stateOf } from '../../src/logic/pond/match.ts';
import { lineFrom } from '../../src/logic/pond/pencil/line.ts';
import { BLANK, isStanding } from '../../src/logic/pond/pencil/sketch.ts';
import { withStroke } from '../../src/logic/pond/pencil/stroke.ts';
import { fromRows, toRows } from '../../src/logic/pond/rows.ts';
import { start } from '../../src/logic/pond/run.ts';
import { routes } from '../../src/logic/pond/search/routes.ts';
import { sampleOr } from '../full.ts';
import { addDays } from '../logic/days.ts';
import { scatteredPonds } from '../logic/pond/scattered.ts';
import { drag, held, movesIn, restart, sweptBy, tap, trailOf, use } from './pond-player.ts';

const count = (length, make) => Array.from({ length }, (_, index) => make(index));

test.each(JOURNEY.flatMap(({ ponds }) => ponds))(
  'Follow clears $name, dragged from either end',
  ({ rows }) => {
    const [route] = routes(fromRows(rows), 1);
    const trail = trailOf(fromRows(rows), route);
    for (const cells of [trail, trail.toReversed()])
      expect(movesIn(use(drag(held(rows), cells.join(' ')), 'follow').wait())).toBe(route);
  },
);

test.each([
  ['run', () => count(sampleOr(36, 1200), (index) => start(index, 1 + (index % 12)))],
  [
    'endless',
    () => count(sampleOr(6, 120), (index) => stateOf(newEndless(1 + (index % 6), `${index}`)).pond),
  ],
  ['daily', () => count(sampleOr(2, 56), (index) => stateOf(newDaily(addDays('2027-01-04', index))).pond)],
  ['scattered', () => scatteredPonds(sampleOr(1500, 20_000)).filter((pond) => routes(pond, 2).length === 1)],
])('one drag, or a tap on each pad, draws the route of any %s pond from either end', (_, ponds) => {
  for (const pond of ponds()) {
    const trail = trailOf(pond, routes(pond, 1)[0]);
    const swept = sweptBy(trail).filter((cell) => isStanding(pond, cell));
    for (const touched of [swept, swept.toReversed(), trail, trail.toReversed()]) {
      expect(lineFrom(pond, withStroke(BLANK, pond, touched)).cells, `${toRows(pond)}`).toEqual(
        trail.slice(1),
      );
    }
  }
});

test('whatever the pencil does, a reload shows the same marks', () => {
  const cell = fc.constantFrom(...allCells(3));
  const act = fc.oneof(
    { weight: 4, arbitrary: cell.map((each) => (tab) => tap(tab, each)) },
    fc.array(cell, { minLength: 1 }).map((cells) => (tab) => drag(tab, cells.join(' '))),
    fc.constantFrom('toggle', 'rubOut', 'follow').map((tool) => (tab) => use(tab, tool)),
    fc.constant(restart),
  );
  const property = fc.property(fc.array(act, { minLength: 20, maxLength: 40 }), (acts) => {
    const tab = held(['@Lo', 'bLT', 'o#o']);
    for (const each of acts) each(tab);
    const { marks } = tab.wait().session.pencil;
    expect([tab.reload().session.pencil.marks, tab.notices]).toEqual([marks, []]);
  });
  fc.assert(property, { seed: 13, numRuns: sampleOr(20, 300) });
});
