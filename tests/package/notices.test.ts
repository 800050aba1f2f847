import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { noticesFor } from '../../scripts/package/notices.ts';

const noticesOf = (...paths) =>
  noticesFor(
    paths.map((path) => fileURLToPath(new URL(`../../${path}`, import.meta.url)).replaceAll('\\', '/')),
  );

test('each bundled package gives its licence once, and no other package appears', () => {
  const notices = noticesOf(
    'src/logic/grid.ts',
    'node_modules/phaser/src/core/Game.js',
    'node_modules/phaser/src/core/Config.js',
    'node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2',
  );
  expect(notices.match(/^\S+(?= \d+\.\d+\.\d+ \()/gm)).toEqual(['@fontsource-variable/fredoka', 'phaser']);
  expect(notices).toContain('SIL OPEN FONT LICENSE');
  expect(notices).toContain('Permission is hereby granted');
  expect(notices).not.toContain('Mapbox');
});

test.each([
  ['geom/polygon/Earcut.js', /Copyright \(c\) 2016, Mapbox\s+Permission to use/],
  ['geom/polygon/Simplify.js', /Vladimir Agafonkin[\s\S]+SUCH DAMAGE/],
  ['math/HashSimplex.js', /Stefan Gustavson[\s\S]+MIT license/],
  ['structs/RTree.js', /rbush .+ Vladimir Agafonkin/],
])('passes on the notice inside Phaser’s %s', (path, notice) => {
  expect(noticesOf(`node_modules/phaser/src/${path}`)).toMatch(notice);
});
