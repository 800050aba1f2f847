import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CARDINALS } from '../../../src/logic/grid.ts';
import { hop, next, report, start, stop } from '../../../src/logic/pond/index.ts';
import { reachable } from '../../../src/logic/pond/position.ts';
import { hopTo, restart } from '../../../src/logic/pond/rules.ts';
import { afterHops, drawn, losingHops } from './helpers.ts';

const cleared = (pond) => afterHops(pond, pond.route);

describe('start', () => {
  it('puts the frog on its first pad, and lists the rest in reading order', () => {
    const pond = start('reeds', 9);
    expect(pond).toMatchObject({ seed: 'reeds', level: 9, firstLevel: 9, retries: 0, status: 'playing' });
    expect(pond.trail).toEqual([pond.frog]);
    expect(pond.pads).toEqual(pond.pads.toSorted((a, b) => a[1] - b[1] || a.localeCompare(b)));
  });

  it('takes the number 42 as the seed "42"', () => {
    expect(start(42, 5)).toEqual(start('42', 5));
  });

  it.each([0, 13, 1.5, Number.NaN, '3', null])('refuses level %s', (level) => {
    expect(() => start('a', level)).toThrow(RangeError);
    expect(() => start('a', level)).toThrow(/from 1 to 12/);
  });

  it('takes seeds of up to 64 characters', () => {
    expect(start('🐸'.repeat(64), 1).status).toBe('playing');
    expect(() => start('x'.repeat(65), 1)).toThrow(/at most 64/);
  });

  it('is not affected by a caller who changes an earlier result', () => {
    const original = structuredClone(start('shared', 3));
    start('shared', 3).pads.pop();
    start('shared', 3).route.pop();
    expect(start('shared', 3)).toEqual(original);
  });
});

describe('hop', () => {
  it('is refused when no pad is in reach, and changes nothing', () => {
    const pond = drawn('F..o o... .... ....');
    expect(hop(pond, 'E')).toEqual({ ok: false, reason: 'There is no pad in reach to the east.' });
    expect(hop(pond, 'N').ok).toBe(false);
    expect(pond).toEqual(drawn('F..o o... .... ....'));
  });

  it.each(['NE', 'n', '', null, undefined, 3, {}])('is refused for the direction %j', (direction) => {
    expect(hop(drawn('Fo oo'), direction).reason).toMatch(/is not a hop: the frog goes N, E, S or W\./);
  });

  it('takes the nearest pad', () => {
    expect(hop(drawn('Foo'), 'E')).toMatchObject({
      state: { frog: 'b1', pads: ['c1'], trail: ['a1', 'b1'], status: 'playing' },
      events: [{ type: 'hopped', direction: 'E', from: 'a1', to: 'b1' }],
    });
  });

  it('goes as far as the pond’s own reach', () => {
    expect(reachable(drawn('oF.o', 1))).toEqual([{ direction: 'W', to: 'a1' }]);
    expect(reachable(drawn('F.o'))).toEqual([{ direction: 'E', to: 'c1' }]);
    expect(reachable(drawn('F..o', 3))).toEqual([{ direction: 'E', to: 'd1' }]);
  });

  it('does not wrap round an edge', () => {
    expect(reachable(drawn('..F o.. ...'))).toEqual([]);
  });

  it('sinks the pad behind the frog', () => {
    expect(hop(afterHops(drawn('Foo'), 'E'), 'W').ok).toBe(false);
    expect(afterHops(drawn('oFo'), 'EW').trail).toEqual(['b1', 'c1', 'a1']);
  });

  it('clears the pond on the last pad', () => {
    const { state, events } = hop(drawn('Fo'), 'E');
    expect(state.status).toBe('cleared');
    expect(events.at(-1)).toEqual({ type: 'cleared' });
  });

  it('is refused once the pond is lost, cleared or ended', () => {
    expect(hop(afterHops(drawn('o.Fo'), 'E'), 'W').reason).toMatch(/stuck/);
    expect(hop(afterHops(drawn('Fo'), 'E'), 'W').reason).toMatch(/already cleared/);
    expect(hop(stop(drawn('Fo')), 'E').reason).toMatch(/over/);
  });

  it('ignores the trail of another pond that its data was laid over', () => {
    const lost = afterHops({ ...start('a', 12), ...drawn('o.Fo') }, 'E');
    expect(next(lost)).toMatchObject({ ...drawn('o.Fo'), trail: ['c1'], retries: 1 });
  });

  it('never mutates, and its states survive JSON', () => {
    const moves = fc.array(fc.constantFrom(...CARDINALS, next, restart), { maxLength: 60, size: 'max' });
    const property = fc.property(fc.integer({ min: 1, max: 6 }), moves, (level, list) => {
      let pond = start('json', level);
      for (const move of list) {
        const copy = JSON.parse(JSON.stringify(pond));
        const after = typeof move === 'function' ? move(pond) : (hop(pond, move).state ?? pond);
        expect(pond).toStrictEqual(copy);
        pond = after;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe('retries and levels', () => {
  it('loses with a stuck frog, and counts the retry as the same pond starts again', () => {
    expect(hop(drawn('o.Fo'), 'E').events.at(-1)).toEqual({ type: 'lost', stranded: ['a1'] });
    const pond = start('stuck', 6);
    const lost = afterHops(pond, losingHops(pond));
    expect(lost.status).toBe('lost');
    expect(next(lost)).toEqual({ ...pond, retries: 1 });
  });

  it('counts a restart only after a hop', () => {
    const pond = start('again', 4);
    expect(restart(pond)).toEqual(pond);
    expect(restart(afterHops(pond, pond.route[0]))).toEqual({ ...pond, retries: 1 });
  });

  it('cannot restart a cleared pond or an ended run, or skip a pond in play', () => {
    const pond = start('again', 4);
    const ended = stop(afterHops(pond, pond.route[0]));
    expect(restart(cleared(pond))).toEqual(cleared(pond));
    expect(restart(ended)).toEqual(ended);
    expect(next(ended)).toEqual(ended);
    expect(next(pond)).toEqual(pond);
  });

  it('advances a level, keeping the retries', () => {
    const pond = { ...start('onward', 3), retries: 4 };
    expect(next(cleared(pond))).toEqual({ ...start('onward', 4), firstLevel: 3, retries: 4 });
  });

  it('ends after level 12', () => {
    let pond = start('all', 1);
    while (pond.status !== 'ended') pond = next(cleared(pond));
    expect(pond.level).toBe(12);
    expect(report(pond)).toMatchObject({ cleared: 12, retries: 0, won: true });
  });
});

describe('report', () => {
  const after = (levels, retries) => report(stop({ ...start('edge', levels + 1), firstLevel: 1, retries }));

  it.each([
    [10, 15, true],
    [11, 0, true],
    [10, 16, false],
    [9, 15, false],
    [9, 0, false],
    [0, 0, false],
  ])('%i levels with %i retries: won is %s', (levels, retries, won) => {
    const result = after(levels, retries);
    expect(result).toMatchObject({ cleared: levels, retries, won });
    expect(result.line).toContain(`${levels} levels cleared with ${retries} retries`);
    expect(result.line).toMatch(won ? /^You win/ : /It takes 10 levels with 15 retries or fewer/);
  });

  it('speaks of one level and one retry', () => {
    expect(after(1, 1).line).toContain('1 level cleared with 1 retry.');
  });

  it('counts only the levels really cleared, the one just finished included', () => {
    expect(report(stop(start('late', 11))).cleared).toBe(0);
    expect(report(stop(cleared(start('late', 11))))).toMatchObject({ cleared: 1, won: false });
  });
});

describe('pressing a cell', () => {
  const pond = { size: 6, reach: 2, frog: 'a1', pads: ['b1', 'c1', 'a4', 'd4'] };

  it('hops to a pad in reach', () => {
    expect(hopTo(pond, 'b1')).toEqual({ ok: true, direction: 'E' });
  });

  it.each([
    ['a1', 'The frog is here'],
    ['a2', 'open water'],
    ['d4', 'along rows and columns'],
    ['a4', 'too far'],
    ['c1', 'nearest pad'],
  ])('at %s makes no hop, and says why', (cell, reason) => {
    expect(hopTo(pond, cell).reason).toContain(reason);
  });
});
