import { describe, expect, test } from 'vitest';
import { makeCode } from '../../src/logic/codes/index.ts';
import { codedOf } from '../../src/logic/pond/codes.ts';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { newOwn } from '../../src/logic/pond/match.ts';
import { say } from '../../src/logic/say.ts';
import { openEndless } from '../../src/play/pond/launch.ts';
import { Standing } from '../../src/play/pond/standing.ts';
import { having, hint, movesIn, pressNote, restart, routeIn, solve } from './pond-player.ts';
import { World } from './world.ts';

/** The Journey proper, in the order that it is walked. */
const PLACES = JOURNEY.slice(0, 6).flatMap(({ path }, water) =>
  path.map((number) => `${water + 1}-${number}`),
);
const LAST = PLACES.at(-1);

const past = (journeyCleared, journeyUnaided = []) => having({ journeyCleared, journeyUnaided });
const standingIn = (tab) => new Standing(tab.records);
const placeIn = (tab) => tab.session.state.pond.seed;
const labelsIn = (tab) => tab.session.results.steps.map(({ label }) => label);
const openIn = (tab) => JOURNEY.map((_, index) => index + 1).filter((water) => standingIn(tab).isOpen(water));

describe('a pond of the Journey', () => {
  test('is named, earns its star, and leads on to the next', () => {
    const tab = solve(having().play('Journey'));
    expect(tab.session.summary).toEqual({
      title: 'First Light',
      detail: 'Dawn Mist · 1',
      standing: 'Cleared with no hint',
    });
    expect(tab.records).toMatchObject({ journeyCleared: ['1-1'], journeyUnaided: ['1-1'], bestRun: null });
    expect([tab.session.results.star, labelsIn(tab)]).toEqual(['won', ['Next pond', 'To the map']]);
    expect(placeIn(tab.choose('Next pond'))).toBe('1-2');
  });

  test('keeps its hint through a restart, a reload and its own code, and Play again wins the star', () => {
    const tab = hint(having().enter('journey/1-8'));
    solve(
      restart(tab.hop(routeIn(tab)[0]))
        .reload()
        .home()
        .enter('journey/1-8'),
    );
    expect([tab.records.journeyUnaided, labelsIn(tab)]).toEqual([
      [],
      ['Next pond', 'Play again', 'To the map'],
    ]);
    expect(solve(tab.choose('Play again')).records.journeyUnaided).toEqual(['1-8']);
  });

  test('is left for the map one step at a time, which a reload keeps', () => {
    const tab = having()
      .play('Journey')
      .do((session) => session.pencil.toggle());
    const back = () => tab.do((session) => session.back());
    expect(back().session.pencil.isHeld).toBe(false);
    expect(back().reload().app.screen).toBe('journey');
  });
});

describe('a piece that is new to the player', () => {
  test('has its rule in view, hop after hop, until a pond with it is cleared', () => {
    const tab = having().enter('journey/3-1');
    expect(tab.hop(routeIn(tab)[0]).session.note).toMatchObject({
      text: say('piece.lotusRule'),
      tone: 'lesson',
    });
    expect(solve(tab).enter('journey/3-2').session.note.tone).not.toBe('lesson');
  });

  test.each(['journey/5-3', makeCode(codedOf(newOwn(['@to', '...', '...'], 'Shell')))])(
    'is taught by the link %s',
    (code) => {
      expect(new World().open().enter(code).session.note.spoken).toContain(say('piece.turtleRule'));
    },
  );

  test('waits its turn among several, and one met on the Journey is passed over', () => {
    const tab = past(PLACES.slice(0, 24)).enter('journey/6-8');
    expect(tab.session.note.text).toBe(say('piece.budRule'));
    expect(pressNote(tab).reload().session.note.text).toBe(say('piece.turtleRule'));
    expect(pressNote(tab).session.note.text).toBe(say('pond.task'));
  });

  test('is taught in a daily, which has a name and a difficulty', () => {
    const { heading, note } = having().enter('daily/2027-01-04').session;
    expect([heading, note.tone]).toEqual([
      { name: expect.any(String), place: '4 Jan', difficulty: 1 },
      'lesson',
    ]);
  });
});

describe('the Journey', () => {
  test('opens the next water at the fifth pond, and says so once', () => {
    const tab = past(PLACES.slice(0, 4));
    expect(openIn(tab)).toEqual([1]);
    expect(solve(tab.enter('journey/1-5')).reload().session.results.reason).toContain(
      'Stony Brook is now open',
    );
    expect(openIn(tab)).toEqual([1, 2]);
    expect(solve(tab.enter('journey/1-5')).session.results.reason).not.toContain('is now open');
  });

  test('follows each water’s path, and goes back for ponds passed by only when nothing lies ahead', () => {
    const after = (cleared, [water, , number]) =>
      standingIn(past(cleared)).next({ water: +water, number: +number });
    expect(after(['1-1', '1-8'], '1-8')).toEqual({ water: 1, number: 2 });
    for (const [index, place] of PLACES.slice(0, -1).entries())
      expect(Object.values(after(PLACES.slice(0, index + 1), place)).join('-')).toBe(PLACES[index + 1]);
  });

  test.each([
    [LAST, PLACES.slice(0, 44)],
    ['2-2', PLACES.filter((place) => place !== '2-2')],
  ])('has a finale at %s', (place, cleared) => {
    expect(solve(past(cleared).enter(`journey/${place}`)).session.results.headline).toBe('Journey’s end!');
  });

  test('is not ended or opened up by links to shut waters, which count once it gets there', () => {
    const tab = having();
    for (const place of [...PLACES.slice(8, 13), '6-8', LAST]) solve(tab.enter(`journey/${place}`));
    expect([tab.session.results.headline, openIn(tab), standingIn(tab).hasEndless(6)]).toEqual([
      'Pond cleared!',
      [1],
      false,
    ]);
    expect(placeIn(tab.choose('On to Dawn Mist'))).toBe('1-1');
    expect(openIn(tab.do((_, app) => app.earn({ journeyCleared: PLACES.slice(0, 5) })))).toEqual([1, 2, 3]);
  });

  test('keeps open whatever an older save had open', () => {
    const tab = past([...PLACES.slice(16, 21), '6-8']);
    expect([openIn(tab), standingIn(tab).hasEndless(5)]).toEqual([[1, 4], true]);
  });
});

describe('the water that stars open', () => {
  const { stars, name, path } = JOURNEY[6];

  test('opens with the star that it takes, and is where the Journey leads after its end', () => {
    const tab = past(PLACES, PLACES.slice(1, stars));
    expect(openIn(solve(hint(tab.enter('journey/1-1'))))).not.toContain(7);
    expect(solve(tab.choose('Play again')).session.results.reason).toContain(`${name} is now open`);
    expect([placeIn(tab.play('Journey')), tab.door('Journey').line]).toEqual([`7-${path[0]}`, '48 of 56']);
    expect(standingIn(tab).hasEndless(7)).toBe(false);
  });

  test('is not opened by stars from links to shut waters', () => {
    const ahead = PLACES.slice(8);
    expect(openIn(having({ journeyCleared: ahead, journeyUnaided: ahead, journeyAhead: ahead }))).toEqual([
      1,
    ]);
  });
});

describe('the Journey’s door', () => {
  test('continues its pond, and then the next, whatever else has been played or sent', () => {
    const tab = solve(having().play('Journey')).play('Journey');
    const [first] = routeIn(tab);
    tab.hop(first).enter('journey/1-7').enter('journey/4-1').enter('daily/2026-12-25').clear().play('Run');
    expect([placeIn(tab.play('Journey')), movesIn(tab)]).toEqual(['1-2', first]);
    expect(solve(tab).door('Journey').line).toBe('2 of 48');
    expect(placeIn(tab.play('Journey'))).toBe('1-3');
  });

  test('leads to the map when nothing is left to clear', () => {
    expect(past(PLACES).play('Journey').app.screen).toBe('journey');
  });
});

test('endless ponds are made by the worker, resumed, and follow one another', () => {
  const tab = having();
  // A seed of its own, since a pond that another test has made is not made again.
  tab.world.seeds = 7000;
  const { seed } = tab.do((_, app) => openEndless(app, 1)).session.state.match;
  expect(tab.jobsDone).toContain('layoutOf');
  expect(tab.home().do((_, app) => openEndless(app, 1)).games).toHaveLength(1);
  const next = solve(tab).choose('Next pond').session.state.match;
  expect(next).toMatchObject({ way: 'endless', water: 1, seed: expect.not.stringMatching(seed) });
});

test('a player’s pond keeps its name as written', () => {
  const tab = solve(having().enter(makeCode(codedOf(newOwn(['@o.', '...', '...'], '<b>Mine</b>')))));
  expect(tab.session.results.reason).toBe('You cleared “<b>Mine</b>”.');
});
