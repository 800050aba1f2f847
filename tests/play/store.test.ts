import { describe, expect, test } from 'vitest';
import { newRun } from '../../src/logic/pond/match.ts';
import { routes } from '../../src/logic/pond/search/routes.ts';
import { importProgress } from '../../src/logic/progress/index.ts';
import { isTouched, NEW_PROGRESS } from '../../src/logic/progress/progress.ts';
import { fixture, holding, kept, matchOf } from '../logic/progress-helpers.ts';
import { World } from './world.ts';

const FINISHED = matchOf('c3 N a1 NE b1 E a2 SE e2 S');
const movesIn = ({ games }) => games.map(({ data }) => [...data.match.moves].join(' '));
const many = (count, match = FINISHED) => {
  const game = kept('', match);
  return holding(...Array.from({ length: count }, (_, id) => ({ ...game, id: `${id}` })));
};

/** Whether the import was taken. */
function bring(tab, progress) {
  let isDone = null;
  tab.do((_, app) => app.import(progress, (answer) => (isDone = answer)));
  return isDone;
}

function erase(tab) {
  let isDone = null;
  tab.do((_, app) => app.erase((answer) => (isDone = answer)));
  return isDone;
}

/** Two tabs with the same game open. */
function twoTabs(code) {
  const world = new World();
  const first = world.open().enter(code);
  const second = world.open().do((_, app) => app.open(app.progress.games[0]));
  world.deliver();
  return [world, first, second];
}

test('with 200 finished games, starting another drops none', () => {
  const tab = new World().open();
  bring(tab, many(200));
  expect(tab.enter('normal/b2').reload().games).toHaveLength(201);
});

test('a move reads and writes as much with 2,000 games as with 10, and never gathers the list', () => {
  const traffic = [10, 2000].map((count) => {
    const tab = new World().open();
    bring(tab, many(count));
    tab.enter('normal/b2').traffic = 0;
    tab.move('N a1 E');
    expect(tab.app.store.cached.games).toBeUndefined();
    return tab.traffic;
  });
  expect(traffic[1]).toBe(traffic[0]);
});

test('a reload straight after some moves keeps them, though their transaction never ran', () => {
  const world = new World();
  const tab = world.open().enter('normal/c3');
  world.isSlow = true;
  tab.move('N a1 E').do((_, app) => app.changeSettings({ muted: true }));
  tab.reload();
  world.isSlow = false;
  expect(movesIn(world.open())).toEqual(['c3 N a1 E']);
  expect(tab.reload().app.progress.settings.muted).toBe(true);
  expect(tab.own.has('on-its-way')).toBe(false);
});

test('a game is touched once it has a move or a mark, and only then is lasting storage asked for', () => {
  const world = new World();
  const tab = world.open().enter('pond/a/1');
  expect([isTouched(tab.games[0]), world.isPersistent]).toEqual([false, false]);
  tab.hop(tab.session.state.pond.route[0]);
  expect([isTouched(tab.games[0]), world.isPersistent]).toEqual([true, true]);
});

test('records only grow', () => {
  const tab = new World().open();
  const run = (cleared, retries) => ({ cleared, retries, hints: 0 });
  const day = (retries) => ({ '2026-12-21': { retries, hints: 0 } });
  tab.app.earn({ puzzles: [1], highestLevel: 3, bestRun: run(2, 1), dailyPonds: day(1) });
  tab.app.earn({ puzzles: [1, 2], highestLevel: 2, bestRun: run(2, 2), dailyPonds: day(0) });
  expect(tab.think().reload().records).toMatchObject({
    puzzles: [1, 2],
    highestLevel: 3,
    bestRun: run(2, 1),
    dailyPonds: day(1),
  });
});

describe('two tabs', () => {
  test('keep each other’s progress before they hear of it, and then show it', () => {
    const world = new World();
    const [first, second] = [world.open(), world.open()];
    first.do((_, app) => app.earn({ puzzles: [1] })).enter('normal/c3');
    second.do((_, app) => app.earn({ puzzles: [2] })).do((_, app) => app.changeSettings({ muted: true }));
    world.deliver();
    expect(first.app.progress).toEqual(second.app.progress);
    expect(first.app.progress).toMatchObject({
      settings: { muted: true },
      records: { puzzles: [1, 2] },
      games: [{}],
    });
  });

  test.each([
    ['first', [0, 1]],
    ['second', [1, 0]],
  ])('leave a daily solved, when the tab that solved it is stored %s', (_, order) => {
    const [world, solver, stale] = twoTabs('daily/2026-12-25');
    const [route] = routes(solver.session.state.pond, 1);
    world.isSlow = true;
    solver.hop(route);
    stale.hop(route[0]).do((session) => session.restart());
    world.isSlow = false;
    for (const index of order) world.tabs[index].store();
    world.deliver();
    for (const tab of world.tabs) expect(tab.session.game.preview.isWon).toBe(true);
    expect(world.open().records.dailyPonds).toHaveProperty('2026-12-25');
    expect(world.open().enter('daily/2026-12-25').session.phase).toBe('results');
  });

  test('keep a game both ways if it went differently in each', () => {
    const [world, first, second] = twoTabs('normal/c3');
    first.move('N');
    second.move('S');
    world.deliver();
    expect(movesIn(second)).toEqual(['c3 N', 'c3 S']);
    expect(second.session.data).toEqual(first.session.data);
  });

  test('do not bring back an undone move by opening the game from a stale list', () => {
    const [world, first, second] = twoTabs('normal/c3-N');
    first.do((session) => session.undo());
    second.do((_, app) => app.open(app.progress.games[0]));
    expect(movesIn(world.open())).toEqual(['c3']);
  });

  describe.each([
    ['erased', erase],
    ['deleted', (tab) => tab.home().do((_, app) => app.delete(app.progress.games[0]))],
  ])('once a game is %s in one', (_, remove) => {
    test.each([true, false])(
      'the other goes to the menu and nothing returns (heard first: %s)',
      (hasHeard) => {
        const [world, first, second] = twoTabs('normal/c3');
        const { session } = second;
        remove(first);
        if (hasHeard) world.deliver();
        session.move('N');
        expect(second.think().app.screen).toBe('menu');
        expect([second.games, world.open().games]).toEqual([[], []]);
      },
    );
  });

  test('drop whatever one could not save before the other erased', () => {
    const [world, first, second] = twoTabs('normal/c3');
    world.hasRoomFor = () => false;
    second.do((_, app) => app.earn({ puzzles: [1] })).enter('basic/a1');
    world.hasRoomFor = () => true;
    erase(first);
    world.deliver();
    expect([second.app.progress, world.open().app.progress]).toEqual([NEW_PROGRESS, NEW_PROGRESS]);
  });
});

describe.each([
  ['blocked', { isBlocked: true }],
  ['full', { hasRoomFor: () => false }],
])('with storage %s', (_, trouble) => {
  test('play goes on in memory, marked until a write succeeds, and then nothing is missing', () => {
    const world = new World();
    erase(world.open());
    world.open().enter('basic/a1');
    const tab = Object.assign(world, trouble).open().enter('normal/c3').move('N a1').wait();
    expect([tab.app.trouble, movesIn(tab)[0]]).toEqual(['failing', 'c3 N a1']);
    Object.assign(world, { isBlocked: false, hasRoomFor: () => true });
    expect(tab.wait().app.trouble).toBeNull();
    expect(movesIn(tab).sort()).toEqual(['a1', 'c3 N a1']);
    expect(movesIn(world.open()).sort()).toEqual(['a1', 'c3 N a1']);
    expect(tab.session.data.match.moves).toHaveLength(3);
  });

  test('erasing says that it failed', () => {
    const world = new World();
    world.open().enter('normal/c3');
    expect(erase(Object.assign(world, trouble).open())).toBe(false);
  });
});

test('a newer save is read as far as it can be, and never written over', () => {
  const world = new World();
  world.open().enter('normal/c3');
  const before = structuredClone(world.entries.set('version', 4));
  const tab = world.open().enter('basic/a1').wait();
  expect([tab.app.trouble, tab.games.length, erase(tab)]).toEqual(['newer', 2, false]);
  expect(world.entries).toEqual(before);
});

test('fields, records and games that a later release added survive a write', () => {
  const world = new World();
  const { id } = world.open().enter('normal/c3').session.game;
  const { game } = world.entries.get(`game:${id}`);
  Object.assign(game, { pinned: true, data: { ...game.data, weather: 'snow' } });
  const later = {
    'setting:theme': 'dusk',
    'record:medals': ['gold'],
    'game:x': { order: 9, game: { ...game, id: 'x', data: { kind: 'kites' } } },
  };
  for (const entry of Object.entries({ ...later, 'record:puzzles': [31] })) world.entries.set(...entry);
  const tab = world.open().do((_, app) => app.open(app.game(id)));
  tab.move('N').do((_, app) => app.earn({ puzzles: [1] }));
  expect(tab.games).toHaveLength(1);
  expect(Object.fromEntries(world.entries)).toMatchObject({
    ...later,
    'record:puzzles': [31, 1],
    [`game:${id}`]: { game: { pinned: true, data: { weather: 'snow', match: { moves: ['c3', 'N'] } } } },
  });
});

describe('a save of an earlier version', () => {
  test.each([1, 2])('%i moves over whole, and every game in it opens where it was', (version) => {
    const text = fixture(`version-${version}.json`);
    const [old, world] = [JSON.parse(text), new World(text)];
    world.open();
    const tab = world.open();
    expect([world.oldItems.size, world.tabs[0].notices]).toEqual([0, []]);
    expect(tab.app.progress).toMatchObject({ settings: old.settings, records: old.records });
    const matches =
      version === 1
        ? old.games
        : Object.fromEntries(old.games.map(({ id, data }) => [id, data.match ?? data.outing]));
    expect(tab.games.map(({ id }) => id).sort()).toEqual(Object.keys(matches).sort());
    if (version === 2) expect(tab.games.map(({ id }) => id)).toEqual(old.games.map(({ id }) => id));
    for (const game of tab.games) {
      expect(game.data.match?.moves).toEqual(matches[game.id]?.moves);
      expect(kept('', game.data).preview.rows).toEqual(game.preview.rows);
      expect(tab.app.summarise(game).title).not.toBe('');
      expect(tab.do((_, app) => app.open(game)).session.game.id).toBe(game.id);
    }
    expect(tab.notices).toEqual([]);
  });

  test('keeps its key, and plays from memory, until the move has been committed', () => {
    const world = Object.assign(new World(fixture('version-2.json')), { hasRoomFor: () => false });
    const tab = world.open();
    expect([tab.games.length, world.oldItems.size, tab.app.trouble]).toEqual([21, 1, 'failing']);
    world.hasRoomFor = () => true;
    expect([tab.wait().reload().games.length, world.oldItems.size]).toEqual([21, 0]);
  });

  test('written again by a tab of the old release overrides nothing, and brings back no deleted game', () => {
    const world = new World(fixture('version-2.json'));
    const tab = world.open().do((_, app) => app.changeSettings({ muted: false }));
    tab.do((_, app) => app.delete(app.game('run')));
    world.oldItems.set('progress', fixture('version-2.json'));
    expect([tab.reload().games.length, tab.app.progress.settings.muted]).toEqual([20, false]);
  });

  test.each([
    ['a spoilt section', (text) => text.replace(/"settings": .*/, '"settings": 7,'), 21],
    ['a spoilt game', (text) => text.replace('"d4","NE"', '"d4","d4"'), 20],
    ['its end cut off', (text) => JSON.stringify(JSON.parse(text)).slice(0, -40), 20],
  ])('with %s keeps the rest, and the original beside earlier copies', (_, spoil, count) => {
    const text = spoil(fixture('version-2.json'));
    const world = new World(text);
    world.oldItems.set('set-aside:1', 'one').set('set-aside:2', 'two');
    expect(world.open().notices).toEqual([expect.stringContaining('damaged')]);
    const tab = world.open();
    expect([tab.games.length, tab.records.puzzles, world.oldItems.size]).toEqual([count, [1, 2], 0]);
    expect(tab.app.textsSetAside).toEqual(['one', 'two', text]);
    erase(tab);
    expect(tab.reload().app.textsSetAside).toEqual([]);
  });

  test('written again after an erasure is only set aside', () => {
    const world = new World(fixture('version-2.json'));
    const tab = world.open();
    erase(tab);
    world.oldItems.set('progress', fixture('version-2.json'));
    expect([tab.reload().app.progress, tab.app.textsSetAside]).toEqual([
      NEW_PROGRESS,
      [fixture('version-2.json')],
    ]);
  });

  test('that claims to be newer is left as it is', () => {
    const world = new World('{"version":9}');
    expect(world.open().enter('normal/c3').notices).toEqual([expect.stringContaining('newer')]);
    expect(world.oldItems.get('progress')).toBe('{"version":9}');
  });
});

describe('an import', () => {
  const joined = (here, file) => {
    const tab = new World().open();
    for (const games of [here, file, file]) bring(tab, holding(...games));
    return tab.reload();
  };

  test('into an empty browser gives just what was exported, in its order', () => {
    const { progress } = importProgress(fixture('version-2.json'));
    const tab = new World().open();
    expect(bring(tab, progress)).toBe(true);
    expect(tab.reload().app.progress).toEqual(progress);
  });

  test.each([
    ['c3', 'c3 N', ['c3 N']],
    ['c3 N', 'c3', ['c3 N']],
    ['c3 N', 'c3 S', ['c3 N', 'c3 S']],
  ])('joins %s here with %s there, once however often it is taken', (here, there, moves) => {
    expect(movesIn(joined([kept('a', matchOf(here))], [kept('a', matchOf(there))]))).toEqual(moves);
  });

  test('taken again does not write over a copy that has been played on', () => {
    const file = [kept('a', matchOf('c3 S'))];
    const tab = joined([kept('a', matchOf('c3 N'))], file);
    tab.do((_, app) => app.open(tab.games[1])).do((session) => session.undo());
    bring(tab.move('E a1'), holding(...file));
    expect(movesIn(tab).sort()).toEqual(['c3 E a1', 'c3 N', 'c3 S']);
  });

  test('keeps both sets of pencil marks on the same moves', () => {
    const marked = (link) =>
      kept('a', { kind: 'pond', match: newRun('pencil', 5), sketch: { links: [link] } });
    expect(joined([marked('e1-e2')], [marked('e2-f2')]).games.map(({ data }) => data.sketch.links)).toEqual([
      ['e1-e2'],
      ['e2-f2'],
    ]);
  });

  test('keeps an editor’s undone steps', () => {
    const drawn = (...drawings) => kept('a', { kind: 'design', name: '', drawings, at: 0 });
    const [short, long] = [drawn('273z5s4'), drawn('273z5s4', '4e7z3l0')];
    for (const tab of [joined([short], [long]), joined([long], [short])])
      expect(tab.games.map(({ data }) => data.drawings)).toContainEqual(long.data.drawings);
  });

  test('keeps every different game that shares an id', () => {
    const games = ['a1', 'a2', 'a3', 'a4', 'a5', 'b1', 'b2', 'b3', 'b4', 'b5', 'b5 N'].map((moves) =>
      kept('a', matchOf(moves)),
    );
    expect(joined([], games).games).toHaveLength(games.length);
  });

  test('leaves a door on the game that it continued, and gives a newcomer’s the imported one', () => {
    const run = (world) => {
      const tab = world.open().play('Run');
      return tab.hop(tab.session.state.pond.route[0]);
    };
    const [there, here] = [
      run(Object.assign(new World(), { seeds: 50, today: '2026-12-28' })),
      run(new World()),
    ];
    const [newcomer, { id }] = [
      Object.assign(new World(), { seeds: 90 }).open().play('Run'),
      here.session.game,
    ];
    for (const tab of [here, newcomer]) bring(tab, there.app.progress);
    expect([here, newcomer].map((tab) => tab.play('Run').session.game.id)).toEqual([
      id,
      there.session.game.id,
    ]);
  });

  test('that does not fit is refused, changes nothing, and saving goes on', () => {
    const world = Object.assign(new World(), { hasRoomFor: (writes) => writes.size < 20 });
    const tab = world.open().enter('normal/c3');
    const before = structuredClone({ ...tab.app.progress });
    expect(bring(tab, { ...many(50), settings: { ...before.settings, muted: true } })).toBe(false);
    expect([tab.app.progress, tab.app.trouble]).toEqual([before, null]);
    expect(movesIn(tab.move('N').reload())).toEqual(['c3 N']);
  });
});
