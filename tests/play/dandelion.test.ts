import { describe, expect, test } from 'vitest';
import { makeCode } from '../../src/logic/codes/index.ts';
import { puzzleMatch } from '../../src/logic/dandelion/puzzles/index.ts';
import { legalMoves } from '../../src/logic/dandelion/rules.ts';
import { winningMoves } from '../../src/logic/dandelion/solver/index.ts';
import { startMatch } from '../../src/play/dandelion/launch.ts';
import { describeMatch } from '../../src/play/dandelion/wording.ts';
import { PACE } from '../../src/play/pace.ts';
import { SETTLING_MS } from '../../src/play/session.ts';
import { best, newTab, playOut, worst } from './dandelion-helpers.ts';
import { World } from './world.ts';

const NEARLY_OVER = 'normal/c3-N-a1-NE-b1-E-a2-SE-e2';
const WHOLE_GAME = 'c3 N a1 NE b1 E a2 SE e2 S';

const scoreIn = (tab) => tab.session.results.figures.map(({ name, value }) => `${name} ${value}`).join(', ');
const codeIn = (tab) => makeCode({ kind: 'match', match: tab.session.match });

function against(computer, side = 'dandelion') {
  return newTab().do((_, app) => {
    app.changeSettings({ players: { side, computer } });
    startMatch(app);
  });
}

/** A won position a few rounds into an ordinary game, where searches are quick. */
function againstMaster() {
  return newTab().do((_, app) =>
    app.start({ kind: 'dandelion', match: { ...puzzleMatch(13), puzzle: null } }),
  );
}

describe('Continue', () => {
  test.each([
    ['pond/reeds/5', 'pond'],
    ['expert/10x10/cover/rocks-j10-c3', 'dandelion'],
    ['puzzle/3', 'dandelion'],
    ['practice/reeds/2', 'pond'],
  ])('returns to %s before its first move', (code, kind) => {
    const tab = newTab().enter(code);
    const { game } = tab.session;
    expect(
      tab
        .do((session) => session.back())
        .reload()
        .card(kind).isContinued,
    ).toBe(true);
    expect(tab.play(kind).session.game).toEqual(game);
  });

  test.each([
    ['Rematch', 'dandelion'],
    ['Swap sides', 'wind'],
  ])('carries on a series after %s', (step, side) => {
    const tab = playOut(againstMaster(), best).choose(step).play('Versus');
    expect(tab.session.match).toMatchObject({ side, tally: [1, 0] });
  });

  test('shows a result that was left during the last gust, and then keeps it in the list', () => {
    const tab = newTab().enter(NEARLY_OVER).move('S');
    expect(tab.session.phase).toBe('ending');
    expect(tab.home().reload().card('dandelion').lines).toEqual(['Normal · See the result']);
    expect(tab.play('Versus').session.phase).toBe('results');
    expect(tab.home().card('dandelion').isContinued).toBe(false);
    tab.play('Versus').do((_, app) => app.open(tab.games[1], (session) => session.review()));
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
    expect([tab.session.results.headline, scoreIn(tab)]).toEqual(['You win!', 'You 0, Computer 1']);
    expect(tab.games[1]).toEqual(lost);
    expect(tab.games.map((game) => describeMatch(game).detail)).toEqual([
      'Dandelion vs Master, played on from a review',
      'Dandelion vs Master',
    ]);
    expect(tab.choose('Rematch').session.match.tally).toEqual([0, 1]);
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
    const { index } = tab.session.lookBack.step;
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
    const tabs = [newTab().enter('normal'), newTab()];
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
        tab.choose('Swap sides');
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

  test('lose no move to an older code, or to one that goes another way', () => {
    const tab = newTab().enter('normal/c3-NE-b2').enter('normal/c3-S').enter('normal/c3');
    expect(tab.games.map(({ data }) => data.match.moves.join('-'))).toEqual(['c3', 'c3-S', 'c3-NE-b2']);
  });
});

test('the tutorial resumes at its step, and outlasts a refused move', () => {
  const tab = newTab().play('Versus').move('c3').wait();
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
  tab.app.start({ kind: 'pond', match: { way: 'run', seed: 'never made', level: 1, moves: '' } });
  expect(tab.app.isOpening).toBe(true);
  expect([tab.home().app.screen, tab.games]).toEqual(['menu', []]);
});

test('a second tab follows the first, and a move on an old position is dropped', () => {
  const world = new World();
  const first = world.open().enter('normal/c3');
  const second = world.open().play('Versus');
  first.move('N');
  expect(codeIn(second.move('S'))).toBe('normal/c3-N');
  second.move('a1');
  world.deliver();
  expect(codeIn(first)).toBe('normal/c3-N-a1');
});
