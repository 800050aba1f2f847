import { describe, expect, it } from 'vitest';
import { analyse, hasRoute } from '../../../src/logic/pond/search/analysis.ts';

const of = (picture, budget) => analyse(picture.split(' '), budget);

describe('an analysis', () => {
  it('shows where two routes part', () => {
    const { fork } = of('@oo .oo ...');
    expect(fork).toMatchObject({ cell: 'b1', hop: 2 });
    expect(fork.ways.map(({ to }) => to).sort()).toEqual(['b2', 'c1']);
  });

  it.each([
    ['@o. ... ..o', ['c3'], /never land/],
    ['@o. .b. ...', ['b2'], /never land/],
    ['@o.o .... .o.. ....', ['d1', 'b3'], /dead ends/],
    ['@oo .o. ...', ['c1'], /leaves something over/],
  ])('marks the trouble in %s', (picture, cells, caption) => {
    expect(of(picture)).toMatchObject({ trouble: cells, caption: expect.stringMatching(caption) });
  });

  it('judges each piece by itself, and counts the choices on a single route', () => {
    const { pieces, piecesText, caption } = of('@#o ooo ..#');
    expect(pieces).toEqual([
      { cell: 'b1', matters: true },
      { cell: 'c3', matters: false },
    ]);
    expect(piecesText).toMatch(/reeds .* change nothing/);
    expect(caption).toBe('It takes 4 hops, and the frog never has a choice.');
    expect(of('o@o ..o ...').caption).toBe('The frog has a choice at 1 of its 3 hops.');
  });

  it('says when its budget is spent, and when there is nothing to land on', () => {
    expect(of('@ooo oooo oooo oooo', 5)).toMatchObject({ verdict: 'too-dense', routes: [] });
    expect(hasRoute('@ooo oooo oooo oooo'.split(' '), 5)).toBeNull();
    expect(of('@.. ... ...')).toMatchObject({ verdict: 'none', text: expect.stringMatching(/Add a pad/) });
  });
});
