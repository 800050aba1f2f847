import { describe, expect, it } from 'vitest';
import { svgOf } from '../../src/assets/art.ts';
import { artOf } from '../../src/assets/pieces.ts';
import { GARDENS, WATERS } from '../../src/assets/sceneries.ts';
import { FROG, SIGNS } from '../../src/logic/pond/pieces.ts';
import { meander } from '../../src/ui/map/meander.ts';
import { firstRegion, stopLabel } from '../../src/ui/map/model.ts';

describe('a map’s way', () => {
  // How far apart the outermost stops are, in CSS pixels, in the smallest windows.
  const SPANS = { '320×568': [230, 220], '640×360': [400, 190] };

  it.each(Object.entries(SPANS))('keeps up to 20 stops a finger apart in %s', (_, [width, height]) => {
    for (let count = 1; count <= 20; count++) {
      for (let variant = 0; variant < 6; variant++) {
        const { places } = meander(count, width > 300, variant);
        expect(places.flatMap(({ x, y }) => [x, y]).every((share) => share >= 0 && share <= 1)).toBe(true);
        const gaps = places.flatMap((a, index) =>
          places.slice(0, index).map((b) => Math.hypot((a.x - b.x) * width, (a.y - b.y) * height)),
        );
        expect(Math.min(...gaps), `${count} stops, variant ${variant}`).toBeGreaterThanOrEqual(44);
      }
    }
  });
});

describe('the region that a map opens on', () => {
  const region = (...stops) => ({ stops });
  const regions = [
    region({ state: 'solved' }, { state: 'open' }),
    region({ state: 'unaided' }, { state: 'solved' }),
    region({ state: 'open', isNext: true }),
  ];

  it('holds the next stop', () => expect(firstRegion({ regions })).toBe(2));

  it('is the one just played in, unless that is finished', () => {
    expect(firstRegion({ regions, from: { region: 0, stop: 0 } })).toBe(0);
    expect(firstRegion({ regions, from: { region: 1, stop: 0 } })).toBe(2);
  });
});

it('says in a stop’s label all that its picture shows', () => {
  expect(stopLabel({ number: 3, name: 'The Long Way', state: 'unaided' })).toBe(
    '3, The Long Way, solved with no hint',
  );
  expect(stopLabel({ name: 'Puzzle 7', details: ['as Wind', 'hard'], state: 'open' })).toBe(
    'Puzzle 7, as Wind, hard, not yet solved',
  );
});

it('has a picture for every piece, plant and creature', () => {
  const scenic = [...WATERS, ...GARDENS].flatMap(({ orb, trees, plants, shore, life }) => [
    ...(orb ? [orb[0]] : []),
    ...Object.keys({ ...trees, ...plants, ...shore }),
    ...life.map(([art]) => art),
  ]);
  const pieces = [...SIGNS, FROG].flatMap((sign) => artOf(sign).layers);
  expect(() => [...scenic, ...pieces].map(svgOf)).not.toThrow();
});
