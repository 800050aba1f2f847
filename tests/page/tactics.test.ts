import { expect, test } from 'vitest';
import { fromRows } from '../../src/logic/pond/rows.ts';
import { hop } from '../../src/logic/pond/rules.ts';
import { routes } from '../../src/logic/pond/search/routes.ts';
import { TACTICS } from '../../src/ui/pond/help.tsx';

test.each(TACTICS)('%s is a pond with one route, and pencils its end', (rows, _title, _text, line) => {
  const pond = fromRows(rows.replaceAll('~', '.').replaceAll('?', 'o').split(' '));
  const trails = routes(pond, 2).map(
    (route) => [...route].reduce((at, way) => hop(at, way).state, pond).trail,
  );
  expect(trails.map((trail) => trail.join(' ').slice(-line.length))).toEqual([line]);
});
