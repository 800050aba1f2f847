import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { play, start, toRows, winningMoves } from '../../../src/logic/garden/index.ts';
import { after, cellsWith } from '../../../src/logic/garden/rules.ts';
import { countWays, nextGust } from '../../../src/logic/garden/solver.ts';
import { sampleOr } from '../../full.ts';
import { anyDesign, design, plainWinningMoves, plainWins } from './helpers.ts';

const CASES = readFileSync('tests/fixtures/cases/gardens.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const EXAMPLE = design('~... ~... .... ~.~.', 'SW SE E');

test('every reference case has its winning flowers, rows and status', () => {
  expect(CASES).toHaveLength(96);
  for (const each of CASES) {
    const garden = start(each);
    const played = after(garden, each.moves.split(' ').filter(Boolean));
    const found = { winning: winningMoves(garden), after: toRows(played), status: played.status };
    expect({ ...each, ...found }).toEqual(each);
  }
});

test('the example of the rules has one plan', () => {
  expect(countWays(start(EXAMPLE), 9)).toBe(1);
  expect(after(start(EXAMPLE), 'a3 SW b2 SE b1 E'.split(' ')).status).toBe('won');
});

test('a picnic loses even when the gust fills the bed, unless a rock guards it', () => {
  const spoilt = play(after(start(design('..x ~~~ ~~~', 'E')), ['a1']), 'E');
  expect(spoilt.state).toMatchObject({ status: 'lost', ending: 'picnic' });
  expect(toRows(spoilt.state)[0]).toBe('Fs!');
  expect(spoilt.events[0].strays).toMatchObject([{ from: 'a1', to: 'c1' }]);
  expect(after(start(design('..#x ~~~~ ~~~~ ~~~~', 'E')), ['a1', 'E']).status).toBe('won');
});

test('a refused move says why', () => {
  const garden = start(design('.sF ~#x ..~', 'N|E S'));
  const reasons = ['b1', 'c1', 'a2', 'b2', 'c2', 'd1'].map((cell) => play(garden, cell).reason);
  expect(new Set(reasons).size).toBe(6);
  for (const move of ['N', '', null, {}])
    expect(play(garden, move).reason).toBe('Plant on a cell from a1 to c3.');
  const planted = after(garden, ['a3']);
  for (const move of ['a1', 'S', 'N|E'])
    expect(play(planted, move).reason).toBe('The gust comes next: N or E.');
  expect(play(after(planted, ['N', 'b3']), 'S').reason).toBe('This garden is finished.');
});

test('a garden survives JSON and is never changed', () => {
  const garden = after(start(EXAMPLE), ['a3', 'SW']);
  const text = JSON.stringify(garden);
  expect(play(JSON.parse(text), 'b2')).toEqual(play(garden, 'b2'));
  expect(winningMoves(JSON.parse(text))).toEqual(['b2']);
  expect(JSON.stringify(garden)).toBe(text);
});

describe('what cannot exist gets a RangeError that names what is allowed', () => {
  test.each([
    [null, /rows and a forecast/],
    [{ rows: EXAMPLE.rows }, /rows and a forecast/],
    [{ ...EXAMPLE, rows: '...' }, /3×3 to 6×6/],
    [design('.. ..', 'N'), /3×3 to 6×6/],
    [{ ...EXAMPLE, rows: Array(7).fill('.......') }, /3×3 to 6×6/],
    [design('... .... ...', 'N'), /square/],
    [design('... .!. ...', 'N'), /\. s F ~ # and x/],
    [{ ...EXAMPLE, rows: [1, Symbol('no'), null] }, /\. s F ~ # and x/],
    [design('sss ~~~ FFF', 'N'), /one bare cell/],
    [{ ...EXAMPLE, forecast: [] }, /1 to 5/],
    [design('... ... ...', 'N N N N N N'), /1 to 5/],
    ...['up', 'n', 'N|', 'N|N'].map((gust) => [design('... ... ...', gust), /N, NE, E, SE, S, SW, W, NW/]),
    [{ ...EXAMPLE, blooms: 'yes' }, /true or false/],
    [{ ...EXAMPLE, goal: 'gap' }, /cover or last-cell/],
  ])('design %#', (bad, allowed) => {
    expect(() => start(bad)).toThrow(RangeError);
    expect(() => start(bad)).toThrow(allowed);
  });

  test('a garden', () => {
    for (const bad of [null, 3, {}, EXAMPLE, { ...start(EXAMPLE), moves: ['N'] }, { design: 1, moves: [] }]) {
      for (const call of [toRows, winningMoves, (garden) => play(garden, 'b1')]) {
        expect(() => call(bad)).toThrow(RangeError);
      }
    }
  });
});

test('the solver agrees with a plain search, and Wind wins whenever it can', () => {
  fc.assert(
    fc.property(anyDesign, fc.nat(), (drawn, luck) => {
      let garden = start(drawn);
      while (!garden.ending) {
        expect(winningMoves(garden)).toEqual(plainWinningMoves(garden));
        const cells = cellsWith(garden, '.');
        const planted = after(garden, [cells[luck % cells.length]]);
        garden = planted.ending ? planted : after(planted, [nextGust(planted)]);
        expect(plainWins(garden)).toBe(plainWins(planted));
      }
      expect(winningMoves(garden)).toEqual([]);
    }),
    { seed: 1, numRuns: sampleOr(300, 20_000) },
  );
});
