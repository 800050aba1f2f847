import { describe, expect, test } from 'vitest';
import { explain } from '../../src/logic/dandelion/ideas/explain.ts';
import { lessonFor, SCHOOL } from '../../src/logic/dandelion/index.ts';
import { meadowOf, newMatch } from '../../src/logic/dandelion/match.ts';
import { puzzleMatch } from '../../src/logic/dandelion/puzzles/index.ts';
import { resolveSetup } from '../../src/logic/dandelion/setup.ts';
import { winningMoves } from '../../src/logic/dandelion/solver/index.ts';
import { Classroom } from '../../src/play/dandelion/lesson.ts';
import { reachIn, seemsAhead, sureIn } from '../../src/play/dandelion/reach.ts';
import { canBeBeaten } from '../../src/play/dandelion/versus.ts';
import { best, newTab, playOut, press, stepsIn, toolOf, worst } from './dandelion-helpers.ts';

const PLAINLY_OVER = 'expert/15x15/last-cell/rocks-h8-h9-h10/a1-N-b1-NE-c1-NW-d1-W-o15-E-o14-SE';
const puzzleAs = (side) => [1, 2, 3, 4, 5, 6].map(puzzleMatch).find((match) => match.side === side);

/** The last moves of a won game. */
function endgame(side, computer, more = {}) {
  const match = { ...puzzleAs(side), puzzle: null, computer };
  return newTab().do((_, app) => app.start({ kind: 'dandelion', match, ...more }));
}

describe('seeing', () => {
  test('a cell shows its flower’s reach, and a wind the cells that only it reaches', () => {
    const { display } = newTab().enter('classic/a1-E').session;
    const { seeds, alone } = reachIn(display, 'e5');
    expect(seeds.toSorted().join(' ')).toBe('a5 b2 b5 c3 c5 d4 d5 e2 e3 e4');
    expect(alone.find(({ wind }) => wind === 'N').cells).toEqual(['e2', 'e3', 'e4']);
    expect(reachIn(display, 'S')).toEqual({ kind: 'wind', wind: 'S', cells: ['a2', 'a3', 'a4', 'a5'] });
    expect([reachIn(display, 'a1'), reachIn(display, 'E')]).toEqual([null, null]);
  });

  test('sure cells do not count the eighth gust in last cell', () => {
    const { session } = newTab().enter('normal/c3-W-b2-SW-a4-E-c1-S-e1-NW');
    press(session, 'Sure cells');
    expect(sureIn(session.display)).toEqual([]);
  });
});

describe('the note', () => {
  test.each([
    ['a task', () => newTab().enter('puzzle/4')],
    ['a hint', () => endgame('wind', 'easy').do((session) => session.askForHint())],
    ['Finish', () => newTab().enter(PLAINLY_OVER)],
  ])('keeps %s when Sure cells is switched', (_, open) => {
    const { session } = open();
    const { note } = session;
    for (const isOn of [true, false]) {
      press(session, 'Sure cells');
      expect([session.note, toolOf(session, 'Sure cells').isOn]).toEqual([note, isOn]);
    }
  });

  test('is busy for just as long as the worker is', () => {
    const tab = endgame('dandelion', 'master');
    const expectBusyUntilAnswered = (board) => {
      expect(board.note.isBusy).toBe(true);
      tab.think();
      expect(board.note.isBusy).toBeUndefined();
    };
    tab.session.askForHint();
    expectBusyUntilAnswered(tab.session);
    playOut(tab, worst).session.review();
    expectBusyUntilAnswered(tab.session.lookBack);
    press(tab.session.lookBack, 'Show why');
    expectBusyUntilAnswered(tab.session.lookBack);
  });
});

test.each([
  ['dandelion', ['A flower fills the last bare cell.', 'A gust fills the bed, or rounds end.']],
  ['wind', ['A gust fills the bed, or rounds end.', 'A flower fills the last bare cell.']],
])('%s is told how it wins and how it loses from the first move', (side, [win, lose]) => {
  const match = newMatch({ mode: 'normal' }, { side, computer: 'easy' }, 'seed');
  const { display } = newTab().do((_, app) => app.start({ kind: 'dandelion', match })).session;
  expect(display.aims).toMatchObject([
    { name: 'Win', text: win },
    { name: 'Lose', text: lose },
  ]);
});

test.each([
  ['basic', 'a1 E', null],
  ['basic', 'a1 N b1 N c1 N d1 N e1 N a5 N', 'dandelion'],
  ['classic', 'a1 N b1 W a2 NW b2 SW a3 NE', 'wind'],
  ['normal', 'c3 SE e2 S b5 NE a2 W c1 E b4 SW', 'dandelion'],
])('in %s after %s, the side that seems ahead is %s', (mode, moves, side) => {
  expect(seemsAhead(meadowOf({ setup: resolveSetup({ mode }), moves: moves.split(' ') }))).toBe(side);
});

describe('explaining', () => {
  test('hints give the idea, then one cell and one wind, and then act the move out to the win', () => {
    const tab = newTab()
      .enter('puzzle/13')
      .do((session) => session.askForHint());
    const { session } = tab;
    const { meadow } = session;
    expect([session.note.tone, session.display.marking.better]).toEqual(['hint', undefined]);
    press(session, 'Next hint');
    expect(session.display.marking).toEqual({
      cells: [expect.any(String)],
      winds: [expect.any(String)],
      hasTrail: true,
    });
    press(session, 'Next hint');
    expect(session.display.marking.better).toEqual(winningMoves(meadow));
    while (!toolOf(session, 'Next').isSpent) press(session, 'Next');
    expect(session.display).toMatchObject({ tense: 'imagined', meadow: { winner: 'dandelion' } });
    session.back();
    expect([session.display.meadow, tab.app.screen]).toEqual([meadow, session]);
  });

  test('a puzzle’s wrong move is acted out while the reply waits, and can be taken back', () => {
    const tab = newTab().enter('puzzle/4');
    const { meadow } = tab.session;
    const { session } = tab.move(worst(meadow)).wait();
    expect(session.display).toMatchObject({ tense: 'imagined', marking: { wrong: worst(meadow) } });
    press(session, 'Try again');
    expect(tab.wait().session.display).toMatchObject({ tense: 'live', awaits: 'player', meadow });
  });

  test.each(['dandelion', 'wind'])('a review lets %s try for the better move, then shows both', (side) => {
    const tab = endgame(side, 'master');
    const { meadow } = tab.session;
    const { lookBack } = playOut(tab, worst).do((session) => session.review()).session;
    const { heading, marking } = lookBack.display;
    expect(heading.moves[heading.at]).toEqual({ move: worst(meadow), side, isMistake: true });
    const { cells, winds } = explain(meadow, worst(meadow));
    expect(marking).toEqual({ wrong: worst(meadow), cells, winds });
    expect(lookBack.note.text).toMatch(side === 'wind' ? /^Wind lost the game/ : /^Dandelion lost the game/);
    tab.do(() => lookBack.move(best(meadow)));
    expect(lookBack.note.text).toMatch(/^You found it!/);
    press(lookBack, 'Close');
    expect(lookBack.display.marking).toEqual({ wrong: worst(meadow), better: [best(meadow)] });
  });
});

test('a mistake, acted out to its end, leads to the lesson on its idea, and Back returns a step at a time', () => {
  const { setup, moves } = SCHOOL[0].lessons[0].exercises[0];
  const meadow = meadowOf({ setup, moves });
  const lesson = lessonFor(setup.mode, 'dandelion', explain(meadow, worst(meadow)).idea);
  const match = { ...puzzleAs('dandelion'), puzzle: null, setup, moves };
  const tab = newTab().do((_, app) => app.start({ kind: 'dandelion', match }));
  const { lookBack } = playOut(tab, worst).do((session) => session.review()).session;
  tab.do(() => press(lookBack, 'Show why'));
  while (!toolOf(lookBack, 'Next').isSpent) press(lookBack, 'Next');
  lookBack.note.action.run();
  const classroom = new Classroom(tab.reload().app);
  expect([tab.app.screen, classroom.lesson]).toEqual(['lesson', lesson]);
  const { session } = tab.do(() => classroom.back());
  expect(session.lookBack.index).toBe(lookBack.index);
  tab.do(() => press(session.lookBack, 'Show why'));
  const places = [1, 2, 3].map(() => {
    session.back();
    return tab.session?.lookBack?.display.tense ?? tab.session?.phase ?? tab.app.screen;
  });
  expect(places).toEqual(['past', 'results', 'menu']);
});

describe('going on', () => {
  test('a win is kept, and offers the next level', () => {
    const tab = playOut(endgame('wind', 'easy'), best);
    const { mode } = tab.session.match.setup;
    expect(tab.records).toMatchObject({
      beaten: [`${mode} wind easy`],
      beatenUnaided: [`${mode} wind easy`],
    });
    expect(stepsIn(tab)).toEqual(['Play Medium', 'Rematch', 'Review']);
    expect(tab.choose('Play Medium').session.match).toMatchObject({
      setup: { mode },
      side: 'wind',
      computer: 'medium',
      tally: [0, 0],
    });
  });

  test('a loss, or a win played on from a review, beats nobody', () => {
    const lost = playOut(endgame('dandelion', 'master'), worst);
    const forked = playOut(endgame('dandelion', 'easy', { fork: { at: 0, better: [] } }), best);
    for (const tab of [lost, forked]) expect([tab.records.beaten, stepsIn(tab)[0]]).toEqual([[], 'Rematch']);
  });

  test('Master is not offered where it cannot lose', () => {
    expect(stepsIn(playOut(endgame('wind', 'hard'), best))[0]).toBe('Rematch');
    const boards = [{ mode: 'basic' }, { mode: 'normal' }, { mode: 'classic' }, { mode: 'classic', size: 6 }];
    expect(boards.map((board) => canBeBeaten(resolveSetup(board), 'wind', 'master'))).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  test('a game that is plainly over offers to finish, with the reason', () => {
    const tab = newTab().enter(PLAINLY_OVER);
    const { text, action } = tab.session.note;
    expect(text).toMatch(/^Wind wins .* reach 3 cells/);
    tab.do(action.run).wait();
    expect([tab.session.phase, tab.session.meadow.winner]).toEqual(['results', 'wind']);
  });
});
