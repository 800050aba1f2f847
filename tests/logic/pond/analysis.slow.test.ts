import { expect, it } from 'vitest';
import { painted } from '../../../src/logic/pond/drawing.ts';
import { hopAlong } from '../../../src/logic/pond/pond.ts';
import { fromRows, toRows } from '../../../src/logic/pond/rows.ts';
import { analyse, hasRoute } from '../../../src/logic/pond/search/analysis.ts';
import { everyRoute, scatteredPonds } from './scattered.ts';

it('the analysis agrees with trying every hop', () => {
  const seen = new Set();
  for (const pond of scatteredPonds(300)) {
    const rows = toRows(pond);
    const all = everyRoute(pond);
    const { verdict, routes, pieces, trouble } = analyse(rows);
    expect(verdict, rows).toBe(['none', 'one'][all.length] ?? 'several');
    expect(hasRoute(rows)).toBe(all.length > 0);
    expect(Boolean(trouble?.length)).toBe(all.length === 0);
    for (const route of routes) expect(hopAlong(pond, route.slice(1)).status).toBe('cleared');
    expect(pieces.map(({ cell }) => cell)).toEqual(all.length > 0 ? Object.keys(pond.pieces ?? {}) : []);
    for (const { cell, matters } of pieces) {
      const ordinary = painted(rows, cell, pond.pieces[cell] === '#' ? '.' : 'o');
      expect(matters, rows).toBe(`${everyRoute(fromRows(ordinary))}` !== `${all}`);
      seen.add(matters);
    }
    seen.add(verdict);
  }
  expect(seen).toEqual(new Set(['none', 'one', 'several', true, false]));
});
