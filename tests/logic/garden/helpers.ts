import fc from 'fast-check';
import { windsOf } from '../../../src/logic/garden/design.ts';
import { after, cellsWith, gustsBlown, isGustDue } from '../../../src/logic/garden/rules.ts';
import { DIRECTIONS } from '../../../src/logic/grid.ts';

export const design = (rows, forecast, settings = {}) => ({
  rows: rows.split(' '),
  forecast: forecast.split(' '),
  ...settings,
});

/** A search by the rules alone, to hold the packed solver to. */
export function plainWins(garden) {
  if (garden.ending) return garden.status === 'won';
  if (!isGustDue(garden)) return cellsWith(garden, '.').some((cell) => plainWins(after(garden, [cell])));
  return windsOf(garden.design.forecast[gustsBlown(garden)]).every((wind) =>
    plainWins(after(garden, [wind])),
  );
}

export function plainWinningMoves(garden) {
  return cellsWith(garden, '.').filter((cell) => plainWins(after(garden, [cell])));
}

const rowsOf = (size) =>
  fc
    .array(fc.tuple(fc.nat(size * size - 1), fc.constantFrom(...'.......ssF#x')), {
      minLength: 4,
      maxLength: 11,
    })
    .map((cells) => {
      const signs = Array(size * size).fill('~');
      for (const [index, sign] of cells) signs[index] = sign;
      signs[cells[0][0]] = '.';
      return signs.join('').match(new RegExp(`.{${size}}`, 'g'));
    });

const gust = fc.subarray([...DIRECTIONS], { minLength: 1, maxLength: 2 }).map((winds) => winds.join('|'));

export const anyDesign = fc.record({
  rows: fc.integer({ min: 3, max: 6 }).chain(rowsOf),
  forecast: fc.array(gust, { minLength: 1, maxLength: 4 }),
  blooms: fc.boolean(),
  goal: fc.constantFrom('cover', 'last-cell'),
});
