import { expect, test } from 'vitest';
import { listOf } from '../../src/logic/say.ts';
import { countOf } from '../../src/logic/words.ts';

test.each([
  [[], '', ''],
  [['a'], 'a', 'a'],
  [['a', 2], 'a and 2', 'a or 2'],
  [['a', 'b', 'c', 'd'], 'a, b, c and d', 'a, b, c or d'],
])('%j is listed with no comma before the last', (items, all, any) => {
  expect([listOf(items), listOf(items, 'or')]).toEqual([all, any]);
});

test('only one is singular', () => {
  expect([0, 1, 2, 21].map((count) => countOf(count, 'pad'))).toEqual([
    '0 pads',
    '1 pad',
    '2 pads',
    '21 pads',
  ]);
  expect(countOf(2, 'retry', 'retries')).toBe('2 retries');
});
