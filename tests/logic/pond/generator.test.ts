import { describe, expect, it } from 'vitest';
import { searchLayout } from '../../../src/logic/pond/generator/index.ts';
import { drawn, LEVELS } from './helpers.ts';
import { checkLevel } from './level-checks.ts';
import { clearRate, countRoutes, MINDLESS_PLAYERS, winningOdds } from './plain-solver.ts';

describe.each(LEVELS)('level %i', (level) => {
  checkLevel(level, ['🐸']);
});

it('gives up when its tries run out', () => {
  const layouts = Array.from({ length: 20 }, (_, seed) => searchLayout(String(seed), 7, 1));
  expect(layouts).toContain(null);
});

describe('the plain solver', () => {
  it('counts routes and chances', () => {
    expect(countRoutes(drawn('Fo oo'))).toBe(2);
    expect(clearRate(drawn('Fo oo'))).toBe(1);
    expect(countRoutes(drawn('o.Fo'))).toBe(0);
    expect(winningOdds(drawn('oFo.o'))).toEqual([2]);
  });

  it('has mindless players who clear an easy pond', () => {
    for (const player of MINDLESS_PLAYERS) expect(clearRate(drawn('Fo oo'), player)).toBeGreaterThan(0);
  });
});
