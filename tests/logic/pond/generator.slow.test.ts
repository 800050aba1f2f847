import { describe, expect, it } from 'vitest';
import { start } from '../../../src/logic/pond/run.ts';
import { sampleOr } from '../../full.ts';
import { LEVELS } from './helpers.ts';
import { checkLevel } from './level-checks.ts';

/** The benchmark judges a thousand. */
const SEEDS = ['', '<b>hi</b>', '🐸', ...Array.from({ length: sampleOr(33, 197) }, (_, index) => index)];

describe.each(LEVELS)('level %i', (level) => {
  const ponds = checkLevel(level, SEEDS);

  it('differs from seed to seed', () => {
    const distinct = new Set(ponds().map(({ route, frog }) => frog + route)).size;
    expect(distinct / ponds().length).toBeGreaterThan(level <= 2 ? 0.35 : level <= 4 ? 0.85 : 0.97);
  });

  it('is the same for the same seed, long after it has left the cache', () => {
    expect(start(SEEDS[0], level)).toEqual(ponds()[1]);
  });
});
