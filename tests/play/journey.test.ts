import { describe, expect, test } from 'vitest';
import { makeCode } from '../../src/logic/codes/index.ts';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { newOwn } from '../../src/logic/pond/match.ts';
import { reachable } from '../../src/logic/pond/position.ts';
import { routes } from '../../src/logic/pond/search/routes.ts';
import { PIECE_RULES } from '../../src/logic/pond/wording/pieces.ts';
import { kindOf } from '../../src/play/kinds.ts';
import { Standing } from '../../src/play/pond/journey/standing.ts';
import { openEndless } from '../../src/play/pond/journey/travel.ts';
import { World } from './world.ts';

const PLACES = JOURNEY.flatMap(({ ponds }, water) => ponds.map((_, index) => `${water + 1}-${index + 1}`));

const routeIn = ({ session }) => routes(session.state.pond, 1)[0];
const solve = (tab) => tab.hop(routeIn(tab)).wait();
const hint = (tab) => tab.do((session) => session.askForHint());
const standingIn = (tab) => new Standing(tab.records);
const own = (rows, name?) => makeCode({ kind: 'outing', outing: newOwn(rows, name) });

function having(journeyCleared = []) {
  return new World().open().do((_, app) => app.earn({ journeyCleared, tutorials: { pond: 99 } }));
}

function toFork(tab) {
  while (reachable(tab.session.state.pond).length === 1) tab.hop(routeIn(tab)[0]);
  return tab;
}

describe('a pond of the Journey', () => {
  test('is named, earns its star, and leads on to the next', () => {
    const tab = solve(having().enter('journey/1-1'));
    expect(kindOf(tab.games[0].data).describe(tab.games[0])).toEqual({
      title: JOURNEY[0].ponds[0].name,
      detail: 'Dawn Mist 1-1',
      standing: 'Cleared with no hint',
    });
    expect(tab.records).toMatchObject({ journeyCleared: ['1-1'], journeyUnaided: ['1-1'], bestRun: null });
    expect(tab.choose('Next pond').session.state.outing.seed).toBe('1-2');
  });

  test('keeps its hint through a restart, a reload and its own code, and the star can be earned later', () => {
    const tab = hint(toFork(having().enter('journey/1-8')));
    tab.hop(routeIn(tab)[0]).do((session) => session.restart());
    solve(tab.reload().home().enter('journey/1-8'));
    expect(tab.records).toMatchObject({ journeyCleared: ['1-8'], journeyUnaided: [] });
    expect(solve(tab.enter('journey/1-8')).records.journeyUnaided).toEqual(['1-8']);
  });

  test('is left for the map, which a reload keeps', () => {
    const tab = having().enter('journey/1-1');
    expect(tab.do((session) => session.back()).reload().app.screen).toBe('journey');
  });

  test('keeps a new piece’s rule in view, hop after hop', () => {
    const tab = having().enter('journey/3-1');
    expect(tab.hop(routeIn(tab)[0]).session.note).toMatchObject({ text: PIECE_RULES.lotus, tone: 'lesson' });
    expect(tab.enter('journey/3-2').session.note.text).not.toContain(PIECE_RULES.lotus);
  });

  test('in a locked water opens and counts, and then leads back to the open water', () => {
    const tab = solve(having().enter('journey/4-1'));
    expect([standingIn(tab).cleared(4), standingIn(tab).isOpen(4)]).toEqual([1, false]);
    expect(tab.choose('On to Dawn Mist').session.state.outing.seed).toBe('1-1');
  });
});

describe('the Journey', () => {
  test('opens the next water at the fifth pond, and says so once', () => {
    const tab = having(PLACES.slice(0, 4));
    expect(standingIn(tab).isOpen(2)).toBe(false);
    expect(solve(tab.enter('journey/1-5')).reload().session.results.reason).toContain('is now open');
    expect(standingIn(tab).isOpen(2)).toBe(true);
    expect(solve(tab.enter('journey/1-5')).session.results.reason).not.toContain('is now open');
  });

  test('goes back for ponds passed by only when nothing lies ahead', () => {
    const after = (cleared) => standingIn(having(cleared)).next({ water: 1, number: 8 });
    expect(after(['1-1', '1-8'])).toEqual({ water: 1, number: 2 });
    expect(after(['1-1', '1-3', '1-4', '1-5', '1-8'])).toEqual({ water: 2, number: 1 });
  });

  test('is what Continue leads on along, after a daily too, until a run is begun', () => {
    const tab = solve(having().enter('journey/1-1')).enter('daily/2026-12-25').clear();
    expect(tab.card('pond').lines[0]).toContain(JOURNEY[0].ponds[1].name);
    expect(tab.play('Run').session.state.outing.seed).toBe('1-2');
    expect(tab.enter('pond/a/1').play('Run').session.state.outing.kind).toBe('run');
  });

  test.each([
    ['6-8', PLACES.slice(0, 44)],
    ['2-2', PLACES.filter((place) => place !== '2-2')],
  ])('has a finale at %s', (place, cleared) => {
    const tab = solve(having(cleared).enter(`journey/${place}`));
    expect([tab.session.results.headline, standingIn(tab).isFinished]).toEqual(['Journey’s end!', true]);
  });
});

test('endless ponds are made by the worker, resumed, and follow one another', () => {
  const tab = having();
  // A seed of its own, since a pond that another test has made is not made again.
  tab.world.seeds = 7000;
  tab.do((_, app) => openEndless(app, 1));
  const { seed } = tab.session.state.outing;
  expect(tab.jobsDone).toContain('layoutOf');
  expect(tab.home().do((_, app) => openEndless(app, 1)).games).toHaveLength(1);
  const next = solve(tab).choose('Next pond').session.state.outing;
  expect(next).toMatchObject({ kind: 'endless', level: 1, seed: expect.not.stringMatching(seed) });
});

describe('a player’s pond', () => {
  test('keeps its name as written', () => {
    const tab = solve(having().enter(own(['@o.', '...', '...'], '<b>Mine</b>')));
    expect(tab.session.results.reason).toBe('You cleared “<b>Mine</b>”.');
  });

  test('with no route says so, and charges nothing', () => {
    const tab = hint(having().enter(own(['@o.', '...', '..o'])));
    expect([tab.session.note.text, tab.session.state.hintsUsed]).toEqual([
      expect.stringContaining('no route'),
      0,
    ]);
    tab.hop('E').wait();
    expect(tab.do((session) => session.note.action.run()).session.note.text).toContain('no hop was to blame');
  });
});
