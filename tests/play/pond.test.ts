import { describe, expect, test } from 'vitest';
import { losingHops, routeOf, runAt } from '../../scripts/harness/games.ts';
import { makeCode } from '../../src/logic/codes/index.ts';
import { reachable } from '../../src/logic/pond/position.ts';
import { start } from '../../src/logic/pond/run.ts';
import { POND } from '../../src/play/pond/descriptor.ts';
import { having, hint, inPond, movesIn, restart, routeIn, solve, tap } from './pond-player.ts';
import { World } from './world.ts';

const LOSS = losingHops(start('42', 6));
const ROUTE = routeOf('42', 6);

const inRun = () => having().enter('pond/42/6');
const withMatch = (match) => having().do((_, app) => app.start({ kind: 'pond', match }));
const daily = (tab) => tab.do((_, app) => POND.daily.open(app, app.today));

function endRun(tab) {
  tab.session.on((event) => event.question?.onYes());
  return tab.do((session) => session.endRun()).wait();
}

describe('a screen reader hears', () => {
  test.each([
    ['oo@ ..o ...', 'W', 'Hopped west to b1. 2 pads left. The frog is on b1. It can hop west to a1.'],
    ['@Lo ... ...', 'EE', 'The petals fell at b1, and a pad stays. 1 landing left.'],
    ['@bo ... ...', 'E', 'The bud at b1 opened.'],
    ['@To ... ...', 'E', 'Hopped east to b1.'],
    ['@Too .... .... ....', 'EE', 'The turtle at b1 swam off.'],
    ['@Tt T.. T..', 'E', 'The turtle at c1 came up. The turtles at a2 and a3 dived.'],
    ['o@o ... o..', 'WS', 'Stuck, with 1 pad left. Back to the start. 3 pads left.'],
    ['@o. ... ...', 'E', 'Pond cleared!'],
  ])('in %s, after %s: %s', (picture, hops, words) => {
    expect(inPond(picture.split(' ')).hop(hops).session.note.spoken).toContain(words);
  });
});

test('a near miss makes no hop, and says how to make one', () => {
  const tab = inRun();
  const [{ direction, to }] = reachable(tab.session.state.pond);
  expect(movesIn(tab.do((session) => session.press(to, true)))).toBe('');
  expect(tab.session.note.text).toContain('nearer the middle');
  expect(movesIn(tap(tab, to))).toBe(direction);
});

describe('after getting stuck', () => {
  test.each([0, 1000])('a hop %i ms later makes no move, and Show why stays until a real one', (pause) => {
    const tab = inRun().hop(LOSS).wait(pause).hop(ROUTE[0]);
    expect(movesIn(tab)).toBe(LOSS);
    for (const next of [() => tab.wait(), () => tap(tab, 'a1'), () => tab.reload()])
      expect(next().session.note.action.label).toContain('Show why');
    expect(tab.hop(ROUTE[0]).session.note.action).toBeUndefined();
  });

  test('the pencil is in hand at once, though a hop would have to wait', () => {
    const { session } = inRun()
      .hop(LOSS)
      .do(({ pencil }) => pencil.toggle());
    expect([session.phase, session.pencil.isHeld]).toEqual(['playing', true]);
  });

  test('a steady run of keys makes no move while Stuck shows', () => {
    const tab = inRun().hop(LOSS + ROUTE);
    for (let key = 0; key < 6; key++) tab.wait(250).hop(ROUTE[0]);
    expect([tab.session.phase, movesIn(tab)]).toEqual(['ending', LOSS]);
  });
});

test('a hop at a cleared pond only brings up the next', () => {
  const tab = inRun().hop(ROUTE).hop(routeOf('42', 7)[0]);
  expect([tab.session.phase, tab.session.pondInView.level, movesIn(tab)]).toEqual(['playing', 7, ROUTE]);
});

test('the tutorial names the device, resumes at its step, and outlasts a refused tap', () => {
  const tab = Object.assign(new World().open(), { device: 'touch' }).enter('pond/42/6');
  expect(tab.session.note.text).toMatch(/^Tap a glowing pad/);
  expect(tab.hop(ROUTE[0]).reload().session.note.text).toContain('Pads sink');
  expect(tap(tab, tab.session.state.pond.frog).session.note.text).toContain('Pads sink');
  expect(tab.hop(ROUTE[1]).session.note.text).toContain('nearest pad');
});

test('practice shows its retries through the clear, and earns nothing', () => {
  const tab = restart(having().enter('practice/42/6').hop(ROUTE[0])).hop(ROUTE);
  expect([tab.session.retries, tab.wait().session.retries]).toEqual([1, 0]);
  expect(tab.records).toMatchObject({ highestLevel: 1, bestRun: null });
});

describe('a run', () => {
  test('left at its last hop still shows its result, and then gives way to a new one', () => {
    const tab = withMatch(runAt(12)).hop(routeOf('summer', 12)).home().reload().play('Run');
    expect(tab.session.results.reason).toContain('12 levels cleared');
    expect([tab.door('Run').line, movesIn(tab.play('Run'))]).toEqual(['Best: 12', '']);
  });

  test('keeps its door, whatever run a friend sends', () => {
    const tab = having().play('Run').clear();
    const { id } = tab.session.game;
    tab.enter('pond/a/5').clear();
    expect([tab.door('Run').line, tab.play('Run').session.game.id]).toEqual(['Level 2 of 12', id]);
  });

  test('reaches a level at once, and is judged at its end or when deleted', () => {
    const tab = having().enter('pond/a/1').clear(2).home();
    expect(tab.records).toMatchObject({ highestLevel: 3, bestRun: null });
    expect(tab.do((_, app) => app.delete(tab.games[0])).records.bestRun.cleared).toBe(2);
  });

  test('opened late and ended earns nothing', () => {
    expect(endRun(inRun()).records).toMatchObject({ highestLevel: 1, bestRun: null });
  });

  test('that ties the best says so', () => {
    const tab = endRun(having().enter('pond/a/1').clear());
    expect(tab.session.results.aside).toContain('Your best run yet!');
    expect(endRun(tab.choose('Same ponds').clear()).session.results.aside).toContain('equals your best');
  });

  test('opened at its last level and cleared gets no loss line', () => {
    const { reason, isHappy } = having().enter('pond/a/12').clear().session.results;
    expect([reason, isHappy]).toEqual(['You cleared level 12 with 0 retries.', true]);
  });

  test('is shared whole, or as one pond', () => {
    const codes = withMatch(runAt(5)).session.sharings.map(({ game }) => makeCode(game));
    expect(codes).toEqual(['pond/summer/1', 'practice/summer/5']);
  });
});

describe('a daily', () => {
  const daysIn = (tab) => POND.daily.solved(tab.records);

  test('keeps its first result, and leads to Today', () => {
    const tab = solve(hint(daily(having())));
    expect(daily(tab.enter('daily/2026-12-24')).session.results.figures).toContainEqual({
      name: 'Hints',
      value: 1,
    });
    solve(daily(tab.home().do((_, app) => app.delete(tab.games.find(({ isSeen }) => isSeen)))));
    expect(tab.session.results.aside).toContain('first result');
    expect(tab.choose('Today’s puzzles').app.screen).toBe('today');
  });

  test('counts for the streak only on its day, and one cleared early can be cleared again then', () => {
    const tab = daily(having()).clear().enter('daily/2026-12-24').clear().enter('daily/2026-12-26').clear();
    expect(daysIn(tab)).toEqual({ inTime: ['2026-12-25'], late: ['2026-12-24', '2026-12-26'] });
    tab.world.midnight();
    expect(daysIn(daily(tab).clear()).inTime).toEqual(['2026-12-25', '2026-12-26']);
  });

  test('counts in the sitting that runs past midnight', () => {
    const tab = daily(having());
    tab.world.midnight();
    expect(daysIn(tab.clear()).inTime).toEqual(['2026-12-25']);
  });

  test('opened on its day and cleared two days later mends no streak', () => {
    const tab = daily(having()).home();
    tab.world.midnight();
    tab.world.midnight();
    expect(daysIn(tab.enter('daily/2026-12-25').clear())).toEqual({ inTime: [], late: ['2026-12-25'] });
    expect(tab.session.results.aside).toContain('on its own day');
  });

  test('deleted unfinished keeps its retries and hints', () => {
    const tab = hint(daily(having()));
    restart(tab.hop(routeIn(tab)[0])).home();
    daily(tab.do((_, app) => app.delete(tab.games[0])).reload());
    expect(tab.session.state.hintsLeft).toBe(2);
    expect(solve(tab).records.dailyPonds).toEqual({ '2026-12-25': { retries: 1, hints: 1 } });
  });

  test('that was stored with a plain pond is resumed with it', () => {
    const tab = withMatch({ way: 'plainDaily', day: '2027-01-04', moves: routeOf('2027-01-04', 5)[0] });
    expect(tab.home().enter('daily/2027-01-04').session.state.pond.pieces).toBeUndefined();
  });
});
