import { describe, expect, test, vi } from 'vitest';
import { losingHops, routeOf, runAt } from '../../scripts/harness/games.ts';
import { makeCode } from '../../src/logic/codes/index.ts';
import { newDaily } from '../../src/logic/pond/match.ts';
import { reachable } from '../../src/logic/pond/position.ts';
import { start } from '../../src/logic/pond/run.ts';
import { FORMATS } from '../../src/logic/progress/games.ts';
import { GAMES_KEPT } from '../../src/logic/progress/index.ts';
import { NEW_PROGRESS } from '../../src/logic/progress/progress.ts';
import { dailiesOf } from '../../src/play/dailies.ts';
import { kindOf } from '../../src/play/kinds.ts';
import { openDailyPond } from '../../src/play/pond/launch.ts';
import { kept, matchOf } from '../logic/progress-helpers.ts';
import { World } from './world.ts';

const LOSS = losingHops(start('42', 6));
const ROUTE = routeOf('42', 6);

const newTab = () => new World().open();
const inPond = () => newTab().enter('pond/42/6');
const withRun = (outing) => newTab().do((_, app) => app.start({ kind: 'pond', outing }));
const hint = (tab) => tab.do((session) => session.askForHint());
const restart = (tab) => tab.do((session) => session.restart());
const daily = (tab) => tab.do((_, app) => openDailyPond(app));
const streakIn = (tab) => dailiesOf(tab.records, 'pond', tab.app.today).streak;

/** Follows the route to the first pad with a choice. */
function toFork(tab) {
  const { session } = tab;
  while (reachable(session.state.pond).length === 1)
    tab.hop(session.state.pond.route[session.state.pond.trail.length - 1]);
  return tab;
}

function endRun(tab) {
  tab.session.on((event) => event.question?.onYes());
  return tab.do((session) => session.endRun()).wait();
}

test('a stuck frog is said to be back at the start before the fresh pond is counted', () => {
  expect(inPond().hop(LOSS).session.note.spoken).toMatch(/^Stuck, .* Back to the start\. \d+ pads left\./);
});

describe('a hint', () => {
  test('explains a loss for nothing, while Stuck shows or after it', () => {
    for (const pause of [0, 5000]) {
      const { session } = hint(inPond().hop(LOSS).wait(pause));
      expect([session.phase, session.state.hintsUsed]).toEqual(['looking-back', 0]);
    }
  });

  test('is not spent while a cleared pond shows', () => {
    const { session } = hint(inPond().hop(ROUTE));
    expect([session.hints.shown, session.state.hintsUsed]).toEqual([null, 0]);
  });

  test('costs nothing where there is no choice', () => {
    const { session } = hint(newTab().enter('pond/42/1'));
    expect([session.note.tone, session.state.hintsUsed]).toEqual(['hint', 0]);
  });

  test('in a doomed pond is charged once, and the warning stays', () => {
    const tab = inPond();
    const isFork = (hops) => reachable(inPond().hop(LOSS.slice(0, hops)).session.state.pond).length > 1;
    const wrong = [...LOSS].findIndex((direction, index) => direction !== ROUTE[index]);
    const hops = [...LOSS].findIndex((_, index) => index > wrong && isFork(index));
    const mistake = hint(tab.hop(LOSS.slice(0, hops))).session.hints.ghost.scene;
    const warning = {
      text: expect.stringContaining('can no longer be cleared'),
      action: { label: 'Try again' },
    };
    tab.do((session) => session.press(mistake.instead.to));
    expect(tab.session).toMatchObject({ phase: 'playing', note: warning });
    expect(tab.hop(LOSS[hops]).reload().session.note).toMatchObject(warning);
    expect(hint(tab).session.state.hintsUsed).toBe(1);
    expect(tab.do((session) => session.note.action.run()).session.data.isDoomed).toBeUndefined();
  });

  test('that is paid for can be asked for again when none is left', () => {
    const tab = newTab().enter('pond/42/12');
    for (let count = 1; count <= 3; count++) {
      const { pond, hintsUsed } = hint(toFork(tab)).session.state;
      expect([hintsUsed, tab.session.hints.isAvailable]).toEqual([count, true]);
      tab.hop(pond.route[pond.trail.length - 1]);
    }
    expect(toFork(tab).session.hints.isAvailable).toBe(false);
  });
});

describe('after getting stuck', () => {
  test.each([0, 1000])('a hop %i ms later makes no move, and Show why stays until a real one', (pause) => {
    const tab = inPond().hop(LOSS).wait(pause).hop(ROUTE[0]);
    expect(tab.session.state.outing.moves).toBe(LOSS);
    for (const next of [
      () => tab.wait(),
      () => tab.do((session) => session.press('a1')),
      () => tab.reload(),
    ]) {
      expect(next().session.note.action.label).toBe('Show why');
    }
    expect(tab.hop(ROUTE[0]).session.note.action?.label).not.toBe('Show why');
  });

  test('a steady run of keys makes no move while Stuck shows', () => {
    const tab = inPond().hop(LOSS);
    for (let key = 0; key < 6; key++) tab.wait(250).hop(ROUTE[0]);
    expect([tab.session.phase, tab.session.state.outing.moves]).toEqual(['ending', LOSS]);
  });

  test('keys still on their way make no move', () => {
    expect(inPond().hop(LOSS + ROUTE).session.state.outing.moves).toBe(LOSS);
  });
});

test('a hop at a cleared pond only brings up the next', () => {
  const { session } = inPond().hop(ROUTE).hop(routeOf('42', 7)[0]);
  expect([session.phase, session.pondInView.level, session.state.outing.moves]).toEqual([
    'playing',
    7,
    ROUTE,
  ]);
});

test('the tutorial resumes at its step, and outlasts a refused tap', () => {
  const tab = inPond().hop(ROUTE[0]).reload();
  expect(tab.session.note.text).toContain('Pads sink');
  expect(tab.do((session) => session.press(session.state.pond.frog)).session.note.text).toContain(
    'Pads sink',
  );
  expect(tab.hop(ROUTE[1]).session.note.text).toContain('nearest pad');
});

test('practice shows its retries through the clear, and earns nothing', () => {
  const tab = restart(newTab().enter('practice/42/6').hop(ROUTE[0])).hop(ROUTE);
  expect([tab.session.retries, tab.wait().session.retries]).toEqual([1, 0]);
  expect(tab.records).toMatchObject({ highestLevel: 1, bestRun: null });
});

describe('a run', () => {
  test('left at its last hop still shows its result', () => {
    const tab = withRun(runAt(12)).hop(routeOf('summer', 12)).home().reload().play('Run');
    expect(tab.session.results.reason).toContain('12 levels cleared');
  });

  test('reaches a level at once, and is judged at its end or when deleted', () => {
    const tab = newTab().enter('pond/a/1').clear(2).home();
    expect(tab.records).toMatchObject({ highestLevel: 3, bestRun: null });
    expect(tab.do((_, app) => app.delete(tab.games[0])).records.bestRun.cleared).toBe(2);
  });

  test('opened late and ended earns nothing', () => {
    expect(endRun(inPond()).records).toMatchObject({ highestLevel: 1, bestRun: null });
  });

  test('that ties the best says so, and the menu shows the best beside a run under way', () => {
    const tab = endRun(newTab().enter('pond/a/1').clear());
    expect(tab.session.results.aside).toContain('Your best run yet!');
    expect(endRun(tab.choose('Same ponds').clear()).session.results.aside).toContain('equals your best');
    expect(tab.choose('New run').card('pond').lines).toEqual([
      'Pond run · Level 1 of 12',
      'Best: 1 level, 0 retries',
    ]);
  });

  test('opened at its last level and cleared gets no loss line', () => {
    const { reason, isHappy } = newTab().enter('pond/a/12').clear().session.results;
    expect([reason, isHappy]).toEqual(['You cleared level 12 with 0 retries.', true]);
  });

  test('is shared whole, or as one pond', () => {
    const { game } = withRun(runAt(5)).session;
    const codes = kindOf(game.data)
      .sharings(game)
      .map((sharing) => makeCode(sharing.game));
    expect(codes).toEqual(['pond/summer/1', 'practice/summer/5']);
  });

  test('is kept beside an imported one', () => {
    const file = withRun(runAt(2, 0, 'other')).app.progress;
    const tab = withRun(runAt(6)).do((_, app) => app.import(file));
    expect(tab.games.map(({ preview }) => preview.counts.level)).toEqual([6, 2]);
  });
});

describe('dailies', () => {
  test('each keep their own result, on the screen and in the text to share', () => {
    const tab = hint(toFork(daily(newTab())));
    const { route, trail } = tab.session.state.pond;
    const { figures, boast } = daily(
      tab
        .hop(route.slice(trail.length - 1))
        .wait()
        .enter('daily/2026-12-24'),
    ).session.results;
    expect(figures).toContainEqual({ name: 'Hints', value: 1 });
    expect(boast).toContain('with 1 hint');
  });

  test('count for the streak only if begun on their day', () => {
    const tab = daily(newTab()).clear().enter('daily/2026-12-24').clear().enter('daily/2026-12-26').clear();
    expect([streakIn(tab), dailiesOf(tab.records, 'pond', tab.app.today).solved.size]).toEqual([1, 3]);
    tab.world.midnight();
    expect([streakIn(tab), streakIn(daily(tab).clear())]).toEqual([1, 2]);
  });

  test('turn at midnight, and one left unfinished shows its date and still counts', () => {
    const tab = daily(newTab()).home();
    const onChange = vi.fn();
    tab.app.onChange(onChange);
    tab.wait().world.midnight();
    expect(onChange).toHaveBeenCalledOnce();
    expect(tab.card('pond').lines[0]).toContain('25 Dec');
    expect(streakIn(tab.play('Run').clear())).toBe(1);
    expect(dailiesOf(tab.records, 'pond', tab.app.today).isDoneToday).toBe(false);
    expect(daily(tab).session.state.outing).toEqual(newDaily('2026-12-26'));
  });
});

test('the menu and the list replay nothing', () => {
  const { world } = withRun(runAt(6)).enter('normal/c3');
  const replays = Object.values(FORMATS).map((format) => vi.spyOn(format, 'replay'));
  const tab = world.open();
  const standings = tab.games.map((game) => kindOf(game.data).describe(game).standing);
  expect([...standings, tab.card('pond').isContinued]).toEqual(['Round 1 of 8', 'Level 6 of 12', true]);
  expect([...replays.flatMap((replay) => replay.mock.calls), ...tab.jobsDone]).toEqual([]);
  vi.restoreAllMocks();
});

test('a list full of unfinished games asks once, and drops none unasked', () => {
  const game = kept('', matchOf('a1'));
  const games = Array.from({ length: GAMES_KEPT }, (_, id) => ({ ...game, id: `${id}` }));
  const tab = new World(JSON.stringify({ ...NEW_PROGRESS, games })).open();
  const asked = [];
  tab.app.onFull(({ id }) => asked.push(id));
  expect(tab.enter('basic').enter('classic').games).toHaveLength(GAMES_KEPT + 2);
  expect(asked).toEqual([`${GAMES_KEPT - 1}`]);
});
