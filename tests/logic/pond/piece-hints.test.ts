import { describe, expect, it } from 'vitest';
import { findHint } from '../../../src/logic/pond/search/hints.ts';
import { afterHops, hintFor } from './helpers.ts';
import { pondOf } from './scattered.ts';

describe('a hint among pieces', () => {
  it('first points at the pad that must be last', () => {
    expect(hintFor(pondOf('@oo.. ooo.o ..... ..... .....')).nudge).toEqual({
      cells: ['e2'],
      caption: expect.stringMatching(/has to be last/),
    });
  });

  it('says why there is none', () => {
    const dense = pondOf('@ooo oooo oooo oooo');
    expect(findHint(dense, 5).reason).toMatch(/too crowded/);
    expect(findHint(afterHops(dense, 'E'), 5).reason).toMatch(/too crowded/);
    expect(findHint(afterHops(pondOf('@o. ... ..o'), 'E')).reason).toMatch(/no route/);
  });

  it('claims nothing about a hop that its budget left open', () => {
    expect(findHint(pondOf('@ooo oooo oooo oooo'), 20).hint).toMatchObject({
      others: [],
      text: expect.stringMatching(/^Hop \w+\.$/),
    });
  });
});
