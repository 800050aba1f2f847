import fc from 'fast-check';
import { expect, test } from 'vitest';
import { losingHops } from '../../scripts/harness/games.ts';
import { allCells } from '../../src/logic/grid.ts';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { PIECE_KINDS } from '../../src/logic/pond/pieces.ts';
import { kindsIn } from '../../src/logic/pond/position.ts';
import { fromRows } from '../../src/logic/pond/rows.ts';
import { routes } from '../../src/logic/pond/search/routes.ts';
import { drag, follow, held, hint, inPond, tap, trailOf, use } from './pond-player.ts';

test('Follow clears any pond with one route, once that route is pencilled from either end', () => {
  const signs = fc.array(fc.constantFrom(...'...oooooLLbTt>v#'), { minLength: 8, maxLength: 8 });
  let followed = 0;
  for (const [index, picked] of fc.sample(signs, { seed: 13, numRuns: 1500 }).entries()) {
    const rows = picked
      .toSpliced(index % 9, 0, '@')
      .join('')
      .match(/.../g);
    const found = routes(fromRows(rows), 2);
    if (found.length !== 1) continue;
    const trail = trailOf(fromRows(rows), found[0]);
    const tab = follow(tap(held(rows), (index % 2 ? trail : trail.toReversed()).join(' '))).wait();
    expect([rows, tab.session.state.outing.moves]).toEqual([rows, found[0]]);
    followed++;
  }
  expect(followed).toBeGreaterThan(100);
});

test.each(JOURNEY.flatMap(({ ponds }) => ponds))(
  'Follow clears $name, pencilled from its end',
  ({ rows }) => {
    const [route] = routes(fromRows(rows), 1);
    const tab = tap(held(rows), trailOf(fromRows(rows), route).toReversed().join(' '));
    expect(follow(tab).wait().session.state.outing.moves).toBe(route);
  },
);

test('whatever the pencil does, a reload shows the same marks', () => {
  const cell = fc.constantFrom(...allCells(3));
  const act = fc.oneof(
    { weight: 4, arbitrary: cell.map((each) => (tab) => tap(tab, each)) },
    fc.array(cell, { minLength: 1 }).map((cells) => (tab) => drag(tab, cells.join(' '))),
    fc.constantFrom('toggle', 'markLast', 'rubOut', 'trace').map((tool) => (tab) => use(tab, tool)),
    fc.constantFrom(follow, (tab) => tab.do((session) => session.restart())),
  );
  const property = fc.property(fc.array(act, { minLength: 20, maxLength: 40 }), (acts) => {
    const tab = held(['@Lo', 'bLT', 'o#o']);
    for (const each of acts) each(tab);
    const { marks } = tab.wait().session.pencil;
    expect([tab.reload().session.pencil.marks, tab.notices]).toEqual([marks, []]);
  });
  fc.assert(property, { seed: 13, numRuns: 30 });
});

test('the ghost walks the whole of its line among any pieces, and marks only pads that are left', () => {
  const signs = fc.array(fc.constantFrom(...'..ooooooLbTt>^#'), { minLength: 8, maxLength: 8 });
  const kinds = new Set();
  for (const picked of fc.sample(signs, { seed: 13, numRuns: 200 })) {
    const rows = `@${picked.join('')}`.match(/.../g);
    const pond = fromRows(rows);
    const loss = routes(pond, 1).length > 0 && losingHops(pond);
    if (!loss) continue;
    const { pond: end, before, refutation } = hint(inPond(rows).hop(loss)).wait().session.hints.ghost.scene;
    expect(end.trail).toEqual([...before.trail, refutation.to, ...refutation.path]);
    expect(end.pads).toEqual(expect.arrayContaining(refutation.cells));
    for (const kind of kindsIn(pond)) kinds.add(kind);
  }
  expect(kinds).toEqual(new Set(PIECE_KINDS));
});
