import { expect, test } from 'vitest';
import { newRun } from '../../../src/logic/pond/match.ts';
import { describePond, narrate } from '../../../src/logic/pond/narration.ts';
import { act, stateOf } from '../../../src/logic/pond/outing.ts';
import { hopTo } from '../../../src/logic/pond/rules.ts';

const pond = { size: 6, reach: 2, frog: 'a1', pads: ['b1', 'c1', 'a4', 'd4'] };

test('a pressed pad in reach is a hop', () => {
  expect(hopTo(pond, 'b1')).toEqual({ ok: true, direction: 'E' });
});

test.each([
  ['a1', 'The frog is here. Pick a glowing pad.'],
  ['a2', 'a2 is open water. Pick a glowing pad.'],
  ['d4', 'd4 is not in line: the frog hops along rows and columns.'],
  ['a4', 'a4 is too far: the frog reaches 2 cells.'],
  ['c1', 'The frog takes the nearest pad, and that is b1.'],
])('pressing %s makes no hop', (cell, reason) => {
  expect(hopTo(pond, cell)).toEqual({ ok: false, reason });
});

test('a pond is described by its hops', () => {
  expect(describePond({ ...pond, frog: 'a2', pads: ['c2', 'a4'] })).toBe(
    '2 pads left. From a2, hop east to c2 or south to a4.',
  );
});

test('the last hop of a run is told as a clearing', () => {
  const run = newRun('any', 12);
  const { route } = stateOf(run).pond;
  const { events } = act(stateOf({ ...run, moves: route.slice(0, -1).join('') }), route.at(-1));
  expect(narrate(events)).toBe('Level 12 cleared!');
});
