import { describe, expect, test } from 'vitest';
import { makeCode } from '../../src/logic/codes/index.ts';
import { puzzleMatch } from '../../src/logic/dandelion/puzzles/index.ts';
import { legalMoves } from '../../src/logic/dandelion/rules.ts';
import { FORMAT, RECORDS, SETTINGS } from '../../src/logic/dandelion/saved.ts';
import { winningMoves } from '../../src/logic/dandelion/solver/index.ts';
import { DANDELION } from '../../src/play/dandelion/descriptor.ts';
import { choicesIn, chooseWho, startVersus } from '../../src/play/dandelion/versus.ts';
import { PACE } from '../../src/play/pace.ts';
import { SETTLING_MS } from '../../src/play/session.ts';
import { begin, best, codeIn, newTab, playOut, press, stepsIn, toolOf, worst } from './dandelion-helpers.ts';
import { World } from './world.ts';

const NEARLY_OVER = 'normal/c3-N-a1-NE-b1-E-a2-SE-e2';
const WHOLE_GAME = 'c3 N a1 NE b1 E a2 SE e2 S';

const scoreIn = (tab) => tab.session.results.figures.map(({ name, value }) => `${name} ${value}`).join(', ');

function against(computer, side = 'dandelion') {
  return newTab().do((_, app) => {
    app.changeSettings({ players: { side, computer } });
    startVersus(app);
  });
}

/** A won position a few rounds into an ordinary game, where searches are quick. */
function againstMaster() {
  return newTab().do((_, app) =>
    app.start({ kind: 'dandelion', match: { ...puzzleMatch(13), puzzle: null } }),
  );
}

describe('the Versus door', () => {
  test('leads to the set-up, whose Start plays Normal against Easy', () => {
    const tab = newTab().play('Versus');
    expect(tab.app.screen).toBe('versus');
    expect(tab.do((_, app) => startVersus(app)).session.match).toMatchObject({
      setup: { mode: 'normal' },
      side: 'dandelion',
      computer: 'easy',
    });
  });

  test.each(['puzzle/3', 'puzzle/2026-12-21', 'basic/c3', 'pond/reeds/5'])(
    'continues its own game, even an untouched one, after a look at %s',
    (code) => {
      const tab = begin(newTab(), 'hard');
      const { id } = tab.session.game;
      expect(tab.enter(code).home().reload().door('Versus').line).toBe('Round 1 of 8');
      expect(tab.play('Versus').session.game.id).toBe(id);
    },
  );

  test('is not taken by the School, and its boards lead to the set-up', () => {
    const tab = newTab().play('School').enter('puzzle/3');
    expect(tab.session.display.heading.newGame).toBeUndefined();
    expect(tab.play('Versus').app.screen).toBe('versus');
    begin(tab, 'here').session.display.heading.newGame.run();
    expect(tab.app.screen).toBe('versus');
  });

  test('leaves Solo when an opponent is chosen', () => {
    const { app } = begin(newTab(), 'easy', 'solo');
    expect([app.session.match.computer, choicesIn(app.progress.settings).who]).toEqual([null, null]);
    chooseWho(app, 'master');
    expect(app.progress.settings).toMatchObject({
      setup: { mode: 'normal', size: 5 },
      players: { computer: 'master' },
    });
  });

  test('carries on a series after Rematch', () => {
    const tab = playOut(againstMaster(), best).choose('Rematch').play('Versus');
    expect(tab.session.match).toMatchObject({ side: 'dandelion', tally: [1, 0] });
  });

  test('shows a result that was left during the last gust, and then keeps it in the list', () => {
    const tab = newTab().enter(NEARLY_OVER).move('S');
    expect(tab.session.phase).toBe('ending');
    expect(tab.home().reload().door('Versus').line).toBe('See the result');
    expect(tab.play('Versus').session.phase).toBe('results');
    expect(tab.play('Versus').app.screen).toBe('versus');
    tab.do((_, app) => app.open(tab.games[0], true));
    expect([tab.session.phase, codeIn(tab)]).toEqual(['looking-back', `${NEARLY_OVER}-S`]);
  });

  test('returns to the match that a finished puzzle interrupted', () => {
    const tab = playOut(newTab().enter('normal/c3').enter('puzzle/1'), best);
    expect(codeIn(tab.play('Versus'))).toBe('normal/c3');
  });
});

test('Undo brings a restarted game back, after the menu and a reload', () => {
  const tab = against('easy', 'wind');
  for (const wind of ['N', 'E', 'S']) tab.wait().move(wind);
  const { moves } = tab.wait().session.match;
  tab
    .do((session) => session.restart())
    .wait()
    .home()
    .reload()
    .play('Versus');
  expect(tab.do((session) => session.undo()).session.match.moves).toEqual(moves);
});

test.each(['undo', 'restart'])('%s cancels the computer, whose late answer is never played', (tool) => {
  const tab = against('easy');
  tab.session.move('c3');
  tab.session[tool]();
  expect([tab.wait().session.match.moves, tab.jobsDone.includes('chooseMove')]).toEqual([[], false]);
});

test('the results take no press until the hands are still', () => {
  const tab = newTab().enter(NEARLY_OVER).move('S').move('c2');
  for (let presses = 0; presses < 5; presses++) tab.wait(SETTLING_MS - 100).choose('Rematch');
  expect([tab.session.phase, tab.games.length]).toEqual(['results', 1]);
  expect(tab.wait(SETTLING_MS).choose('Rematch').session.match.moves).toEqual([]);
});

test('a finished game cannot be undone or restarted', () => {
  const tab = newTab().enter(NEARLY_OVER).move('S');
  tab.do((session) => session.undo()).do((session) => session.restart());
  expect(codeIn(tab)).toBe(`${NEARLY_OVER}-S`);
});

describe('playing on from a review', () => {
  const review = (tab) => tab.do((session) => session.review());
  const playOn = (tab) => tab.do((session) => session.lookBack.playOn());

  test('is a new game, and the score stands', () => {
    const tab = playOut(againstMaster(), worst);
    const lost = tab.session.game;
    playOut(playOn(review(tab)), best);
    expect([tab.session.results.headline, scoreIn(tab)]).toEqual(['You win!', 'You 0, Master 1']);
    expect(tab.games[1]).toMatchObject(lost);
    expect(tab.games.map((game) => tab.app.summarise(game).detail)).toEqual([
      'Played on from a review',
      'Against Master',
    ]);
    expect(tab.choose('Rematch').session.match.tally).toEqual([0, 1]);
  });

  test('stays the puzzle that it was, solved with help', () => {
    const tab = playOut(playOn(review(playOut(newTab().enter('puzzle/12'), worst))), best);
    expect(tab.session.results.headline).toBe('Puzzle solved!');
    expect(tab.records).toMatchObject({ puzzles: [12], puzzlesUnaided: [], beaten: [] });
  });

  test('leaves a solved daily solved', () => {
    const tab = playOut(newTab().enter('puzzle/2026-12-21'), best);
    playOut(playOn(review(tab)), worst);
    expect(tab.enter('puzzle/2026-12-21').session.results.headline).toBe('Puzzle solved!');
  });

  test.each([
    ['the computer’s move', 1],
    ['the end', 99],
  ])('from %s gives the player the move, with the better one marked', (_, steps) => {
    const tab = review(playOut(againstMaster(), worst));
    const { index } = tab.session.lookBack;
    const { session } = playOn(tab.do((session) => session.lookBack.stepBy(steps))).reload();
    expect([session.phase, session.match.moves.length]).toEqual(['playing', index]);
    expect(session.better).toEqual(winningMoves(session.meadow));
    expect(session.better.length).toBeGreaterThan(0);
    expect(session.note.text).toContain('the better one is marked');
  });

  test('says so where several moves were better', () => {
    const tab = againstMaster();
    const fork = { at: 0, better: ['b2', 'c3'] };
    tab.do(({ data }, app) => app.start({ ...data, match: { ...data.match, moves: [] }, fork }));
    expect(tab.session.note.text).toContain('the better ones are marked');
  });
});

describe('two players', () => {
  test('passing codes claim no names and no score, and see the move that arrived', () => {
    const tabs = [begin(newTab(), 'code'), newTab()];
    for (const game of [0, 1]) {
      for (const [index, move] of WHOLE_GAME.split(' ').entries()) {
        const [mover, friend] = (index + game) % 2 === 0 ? tabs : tabs.toReversed();
        const { arrival } = friend.enter(codeIn(mover.move(move))).session;
        expect([arrival.before.moves.length, arrival.events[0].cell ?? arrival.events[0].direction]).toEqual([
          index,
          move,
        ]);
      }
      for (const tab of tabs) {
        expect(tab.wait().session.results).toMatchObject({ headline: 'Wind wins!', figures: [] });
        expect(tab.games).toHaveLength(game + 1);
        tab.choose('Rematch');
      }
    }
  });

  test('on one device are named, through a swap of sides', () => {
    const tab = against(null).move(WHOLE_GAME).wait();
    expect(tab.session.results.headline).toBe('Player 2 wins!');
    tab.choose('Swap sides').move(WHOLE_GAME).wait();
    expect([tab.session.results.headline, scoreIn(tab)]).toEqual([
      'Player 1 wins!',
      'Player 1 1, Player 2 1',
    ]);
  });

  test.each([
    ['a code', (tab, code) => tab.enter(`${code}-SE`)],
    ['the player’s own move', (tab, code) => tab.enter(code).move('SE')],
  ])('by code name nobody when Finish follows %s', (_, reach) => {
    const tab = reach(newTab(), 'expert/15x15/last-cell/rocks-h8-h9-h10/a1-N-b1-NE-c1-NW-d1-W-o15-E-o14');
    tab.think().do(({ note }) => note.action.run());
    expect(tab.wait().session.results).toMatchObject({ headline: 'Wind wins!', figures: [] });
  });
});

describe('a code', () => {
  const movesIn = (tab) => tab.games.map(({ data }) => data.match.moves.join('-'));
  const planted = () => begin(newTab(), 'here').move('c3');
  const share = ({ game }, app) => app.noteShared(game);
  const shared = () => planted().do(share);

  test.each([
    ['was never shared', planted, 'c3-N'],
    ['was never shared', planted, 'c3-N-a1-NE-b1-E-a2-SE-e2-S'],
    ['it is more than a turn ahead of', shared, 'c3-N-a1'],
    ['it plays out to the end', shared, 'c3-N-a1-NE-b1-E-a2-SE-e2-S'],
    ['went another way', shared, 'b2-N'],
    ['is against the computer', () => against('easy').move('c3').do(share), 'c3-N'],
  ])('leaves alone a game that %s', (_, start, moves) => {
    expect(movesIn(start().enter(`normal/${moves}`))).toEqual([moves, 'c3']);
  });

  test('carries on a shared game by its next turn, after a reload too', () => {
    expect(movesIn(shared().reload().enter('normal/c3-N'))).toEqual(['c3-N']);
  });

  test.each([
    ['came by code and has had no reply', () => newTab().enter('normal/c3')],
    ['was shared before the player’s own reply', () => newTab().enter('normal/c3').do(share)],
  ])('makes no move for the player in a game that %s', (_, start) => {
    expect(movesIn(start().enter('normal/c3-N'))).toEqual(['c3-N', 'c3']);
  });

  test('carries on a game that was shared from the list', () => {
    const tab = planted().home();
    tab.do((_, app) => app.noteShared(tab.games[0]));
    expect(movesIn(tab.enter('normal/c3-N'))).toEqual(['c3-N']);
  });

  test.each([
    ['at once', 'o15-E-o14', 'SE', (friend) => friend],
    ['after a move', 'o15-E', 'o14', (friend) => friend.move('SE').think()],
  ])('ends the game that a friend finished %s', (_, moves, own, play) => {
    const tab = newTab()
      .enter(`expert/15x15/last-cell/rocks-h8-h9-h10/a1-N-b1-NE-c1-NW-d1-W-${moves}`)
      .move(own);
    const friend = play(newTab().enter(codeIn(tab))).do(({ note }) => note.action.run());
    expect(movesIn(tab.enter(codeIn(friend)))).toEqual(movesIn(friend));
    expect(tab.wait().session.results).toMatchObject({ headline: 'Wind wins!', figures: [] });
  });

  test('opened again after the reply returns to the game', () => {
    const tab = newTab().enter('normal/c3').move('N').home().enter('normal/c3');
    expect([movesIn(tab), codeIn(tab)]).toEqual([['c3-N'], 'normal/c3-N']);
    expect(movesIn(tab.enter('normal/c3-N-a1').enter('normal/c3'))).toEqual(['c3-N-a1']);
    expect(newTab().enter(NEARLY_OVER).move('S').wait().enter(NEARLY_OVER).games).toHaveLength(1);
  });

  test('that begins as a finished game did, or has no moves, is a new game', () => {
    const tab = newTab().enter(NEARLY_OVER).move('S').wait().enter('normal/c3');
    expect(movesIn(tab.enter('normal/')).slice(0, 2)).toEqual(['', 'c3']);
  });

  test('is what the main button sends after the player’s move, the last included', () => {
    const mainTools = ({ session }) =>
      session.display.tools.filter(({ isPrimary }) => isPrimary).map(({ label }) => label);
    const tab = begin(newTab(), 'code');
    const events = [];
    tab.session.on(({ type }) => events.push(type));
    expect([mainTools(tab), mainTools(tab.move('c3'))]).toEqual([[], ['Send move']]);
    expect(tab.session.display.aims[0].picture.winner).toBe('dandelion');
    press(tab.session, 'Send move');
    expect([events.at(-1), mainTools(tab.enter('normal/c3-N'))]).toEqual(['send', []]);
    expect(stepsIn(tab.enter(NEARLY_OVER).move('S').wait())).toEqual(['Send move', 'Rematch', 'Review']);
    expect(stepsIn(newTab().enter(`${NEARLY_OVER}-S`).wait())[0]).toBe('Rematch');
    expect(toolOf(planted().session, 'Send move')).toBeUndefined();
  });
});

test.each([
  { isAided: true },
  { isShared: true },
  { arrivedAt: 1 },
  { beforeRestart: ['b2'] },
  { fork: { at: 1, better: ['N'] } },
  { stop: 'normal-game' },
])('a game with %j leads only to one that has it too', (mark) => {
  const tab = begin(newTab(), 'here');
  const [earlier, later] = [tab.move('c3').session.data, tab.move('N').session.data];
  expect(FORMAT.leadsTo({ ...earlier, ...mark }, later)).toBe(false);
  expect(FORMAT.leadsTo({ ...earlier, ...mark }, { ...later, ...mark })).toBe(true);
  expect(FORMAT.leadsTo(later, earlier)).toBe(false);
});

test.each(['puzzle/4', 'puzzle/2026-12-21', 'classic/6x6/c3'])('%s is shared by its own code', (code) => {
  expect(makeCode(newTab().enter(code).session.sharings[0].game)).toBe(code);
});

test('only a real opponent is read as beaten', () => {
  expect(RECORDS.beaten.read(['classic wind medium', 'classicwind medium'])).toEqual(['classic wind medium']);
});

test('an import leaves the School where it was', () => {
  const { settings } = newTab().play('School').app.progress;
  for (const name of ['schoolStop', 'lesson']) {
    const { join, initial } = SETTINGS[name];
    expect([join(settings[name], initial), join(initial, settings[name])]).toEqual([
      settings[name],
      settings[name],
    ]);
  }
});

describe('the daily', () => {
  const DAY = '2026-12-21';
  const onItsDay = () => Object.assign(new World(), { today: DAY }).open().enter(`puzzle/${DAY}`);

  test('counts in the sitting that ran past midnight, and leads on to Today', () => {
    const tab = onItsDay();
    tab.world.midnight();
    expect(playOut(tab, best).records).toMatchObject({ dailyPuzzles: [DAY], offDayPuzzles: [] });
    expect(tab.choose('Today’s puzzles').app.screen).toBe('today');
  });

  test('that was only opened on its day mends no streak', () => {
    const tab = onItsDay().home();
    tab.world.today = '2026-12-23';
    playOut(tab.enter(`puzzle/${DAY}`), best);
    expect(tab.records).toMatchObject({ dailyPuzzles: [], offDayPuzzles: [DAY] });
    expect(tab.session.results.aside).toContain('its own day');
  });

  test('keeps its hints and retries when it is deleted', () => {
    const tab = onItsDay().do((session) => session.askForHint());
    tab
      .move(worst(tab.session.meadow))
      .think()
      .do((session) => session.undo());
    playOut(
      tab
        .home()
        .do((_, app) => app.delete(tab.games[0]))
        .enter(`puzzle/${DAY}`),
      best,
    );
    expect(DANDELION.daily.effort(tab.app, DAY)).toMatchObject({ hints: 1, retries: 1 });
  });
});

test('the tutorial resumes at its step, and outlasts a refused move', () => {
  const tab = against('easy').move('c3').wait();
  const { text } = tab.session.note;
  expect(text).toContain('Each gust carries seeds');
  expect(tab.reload().session.note.text).toBe(text);
  expect(tab.move('c3').session.note.text).toBe(`c3 already has a flower. ${text}`);
  expect(tab.move(legalMoves(tab.session.meadow)[0]).wait().session.note.text).toContain('only once');
});

test('a short puzzle’s advice stays up long enough to read', () => {
  const tab = newTab().enter('puzzle/4');
  const { note } = tab.move(worst(tab.session.meadow)).think().session;
  expect(note.tone).toBe('warning');
  expect(tab.wait(PACE.reading).session.note).toBe(note);
});

test('the daily puzzle is made in the worker, once', () => {
  const tab = newTab().enter('puzzle/2026-12-21').home().reload().enter('puzzle/2026-12-21');
  expect(tab.jobsDone).toEqual(['puzzleMatch']);
});

test('leaving while the worker makes a game opens nothing', () => {
  const tab = newTab();
  tab.app.openCode('puzzle/3');
  expect(tab.app.isOpening).toBe(true);
  expect([tab.home().app.screen, tab.games]).toEqual(['menu', []]);
});

test('a second tab follows the first', () => {
  const world = new World();
  const first = world.open().enter('normal/c3');
  const second = world.open().play('Versus');
  first.move('N');
  world.deliver();
  expect(codeIn(second.move('S'))).toBe('normal/c3-N');
  second.move('a1');
  world.deliver();
  expect(codeIn(first)).toBe('normal/c3-N-a1');
});
