import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  act,
  MOVES,
  newDaily,
  newPractice,
  newRun,
  replay,
  resultOf,
} from '../../../src/logic/pond/match.ts';
import { compareRuns, isOnLastRetry, report, start } from '../../../src/logic/pond/run.ts';
import { mistakeOf } from '../../../src/logic/pond/search/hints.ts';
import { addDays } from '../days.ts';
import { afterMoves, losingHops, opened } from './helpers.ts';

const clearing = (state) => afterMoves(state, state.pond.route);
const retrying = (state, times) => afterMoves(state, `${state.pond.route[0]}R`.repeat(times));

describe('a run', () => {
  const run = opened(newRun('run', 5));
  const { route } = run.pond;

  it('counts the retry and resets the pond in the losing hop', () => {
    const hops = losingHops(run.pond);
    const { state, events } = act(afterMoves(run, hops.slice(0, -1)), hops.at(-1));
    const [hopped, lost] = events;
    expect([hopped.type, lost.type, lost.pond.status]).toEqual(['hopped', 'lost', 'lost']);
    expect(lost.stranded).toEqual(lost.pond.pads);
    expect(mistakeOf(lost.pond)).not.toBeNull();
    expect(state.pond).toEqual({ ...run.pond, retries: 1 });
    expect(state.lastAttempt).toEqual(lost.pond.trail);
  });

  it('moves on in the clearing hop', () => {
    const { state, events } = act(afterMoves(retrying(run, 1), route.slice(0, -1)), route.at(-1));
    expect(events).toMatchObject([{ type: 'hopped' }, { type: 'cleared', pond: { level: 5, pads: [] } }]);
    expect(state).toMatchObject({ pond: { level: 6, status: 'playing' }, lastAttempt: null });
    expect(state.history).toEqual([{ level: 5, retries: 1, hints: 0, trail: events[1].pond.trail }]);
  });

  it('restarts by choice, but not before a hop', () => {
    expect(act(run, 'R')).toEqual({ ok: false, reason: 'The frog is already at the start.' });
    const hopped = afterMoves(run, route[0]);
    expect(act(hopped, 'R')).toMatchObject({
      state: { pond: { frog: run.pond.frog, retries: 1 }, lastAttempt: hopped.pond.trail },
      events: [{ type: 'restarted', pond: hopped.pond }],
    });
  });

  it('has three hints, and repeats one for nothing, even after a retry', () => {
    const spent = afterMoves(run, `HH${route[0]}H${route[1]}H`);
    expect(spent).toMatchObject({ hintsUsed: 3, hintsLeft: 0 });
    expect(act(afterMoves(spent, route[2]), 'H').reason).toBe('All 3 hints have been used.');
    const state = afterMoves(spent, 'R');
    expect(act(state, 'H')).toEqual({
      ok: true,
      state,
      events: [],
    });
    expect(act(clearing(state), 'H').ok).toBe(false);
  });

  it('pays a hint for each Show why, which needs an attempt to look back at', () => {
    expect(act(run, '?').ok).toBe(false);
    const state = afterMoves(run, `${losingHops(run.pond)}?`.repeat(3));
    expect([state.hintsUsed, act(state, '?').reason]).toEqual([3, 'All 3 hints have been used.']);
  });

  it('reports each pond when it is ended on a later one', () => {
    const second = clearing(retrying(afterMoves(run, 'H'), 2));
    const third = clearing(retrying(afterMoves(second, 'H'), 1));
    const { state, events } = act(retrying(third, 4), 'X');
    expect(events).toEqual([{ type: 'ended' }]);
    expect(resultOf(state)).toEqual({ cleared: 2, retries: 7, hints: 2 });
    expect(state.history).toMatchObject([
      { level: 5, retries: 2, hints: 1 },
      { level: 6, retries: 1, hints: 1 },
    ]);
    for (const move of MOVES) expect(act(state, move).reason).toBe('The game is over.');
  });

  it('ends with its twelfth pond', () => {
    let state = opened(newRun('run'));
    while (state.pond.status === 'playing') state = clearing(state);
    expect(state.history).toHaveLength(12);
    expect(report(state.pond)).toMatchObject({ cleared: 12, won: true });
    expect(replay(state.match).events.at(-1)).toEqual({ type: 'ended' });
  });

  it('warns only when the next retry would cost a win that is still possible', () => {
    const warns = (match, retries) => isOnLastRetry(retrying(opened(match), retries).pond);
    expect([14, 15, 16].map((retries) => warns(newRun('run'), retries))).toEqual([false, true, false]);
    expect([3, 4].map((level) => warns(newRun('run', level), 15))).toEqual([true, false]);
    expect(isOnLastRetry(afterMoves(retrying(opened(newRun('run')), 15), 'X').pond)).toBe(false);
  });

  it('is better for more levels, then fewer retries, then fewer hints', () => {
    const best = [
      { cleared: 11, retries: 9, hints: 3 },
      { cleared: 10, retries: 1, hints: 3 },
      { cleared: 10, retries: 2, hints: 0 },
      { cleared: 10, retries: 2, hints: 1 },
    ];
    expect(best.toReversed().sort(compareRuns)).toEqual(best);
    expect(compareRuns(best[0], best[0])).toBe(0);
  });
});

describe('practice', () => {
  it('has unlimited hints', () => {
    const state = opened(newPractice('practice', 4));
    const hinted = afterMoves(state, state.pond.route.slice(0, 6).join('H'));
    expect(hinted).toMatchObject({ hintsUsed: 5, hintsLeft: null });
  });

  it.each([2, 12])('rolls on to new ponds at level %i with an empty list of moves', (level) => {
    const states = [opened(newPractice('x'.repeat(64), level))];
    while (states.length < 5) states.push(clearing(retrying(states.at(-1), 1)));
    expect(new Set(states.map(({ match }) => match.seed)).size).toBe(5);
    for (const state of states) expect(state).toEqual(opened(newPractice(state.match.seed, level)));
  });
});

describe('the daily pond', () => {
  it('gets harder from Monday to Sunday', () => {
    const levels = [0, 1, 2, 3, 4, 5, 6, 7].map(
      (days) => opened(newDaily(addDays('2026-12-21', days))).pond.level,
    );
    expect(levels).toEqual([5, 6, 7, 8, 10, 11, 12, 5]);
  });

  it('has three hints, ends when cleared, and still belongs to the day it began', () => {
    const daily = opened(newDaily('2026-12-21'));
    expect(daily).toMatchObject({ hintsLeft: 3, pond: start('2026-12-21', 5) });
    const state = clearing(retrying(daily, 1));
    expect(state).toMatchObject({ match: { day: '2026-12-21' }, pond: { status: 'ended', level: 5 } });
    expect(resultOf(state)).toEqual({ cleared: 1, retries: 1, hints: 0 });
  });
});

describe('replaying', () => {
  it('gives the state that was played, so a reload changes nothing', () => {
    const matches = fc.constantFrom(newRun('replay'), newPractice('replay', 2), newDaily('2026-12-21'));
    const moves = fc.array(fc.constantFrom(...'NESWNESWNESWNESWHR?'), { maxLength: 150, size: 'max' });
    const property = fc.property(matches, moves, (match, list) => {
      const first = opened(match);
      const state = list.reduce((before, move) => act(before, move).state ?? before, first);
      expect(opened(state.match)).toStrictEqual(JSON.parse(JSON.stringify(state)));
      expect(first).toEqual(opened(match));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
