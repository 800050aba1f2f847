import { describe, expect, test } from 'vitest';
import { explain } from '../../src/logic/dandelion/ideas/explain.ts';
import { meadowOf } from '../../src/logic/dandelion/match.ts';
import { puzzleMatch } from '../../src/logic/dandelion/puzzles/index.ts';
import { lessonFor, SCHOOL } from '../../src/logic/dandelion/school/index.ts';
import { winningMoves } from '../../src/logic/dandelion/solver/index.ts';
import { boardAgainst } from '../../src/play/dandelion/opponents.ts';
import { previewOf } from '../../src/play/dandelion/preview.ts';
import { sureCellsIn } from '../../src/play/dandelion/sure.ts';
import { best, newTab, playOut, press, toolOf, worst } from './dandelion-helpers.ts';

const puzzleAs = (side) => [1, 2, 3, 4, 5, 6].map(puzzleMatch).find((match) => match.side === side);
const labelsIn = (tab) => tab.session.results.steps.map(({ label }) => label);

/** The last moves of a won game. */
function endgame(side, computer, more = {}) {
  const match = { ...puzzleAs(side), puzzle: null, computer };
  return newTab().do((_, app) => app.start({ kind: 'dandelion', match, ...more }));
}

describe('seeing', () => {
  test('a cell shows its flower’s reach, and a wind the cells that only it reaches', () => {
    const { display } = newTab().enter('classic/a1-E').session;
    const { seeds, alone } = previewOf(display, 'e5');
    expect(seeds.toSorted().join(' ')).toBe('a5 b2 b5 c3 c5 d4 d5 e2 e3 e4');
    expect(alone.find(({ wind }) => wind === 'N').cells).toEqual(['e2', 'e3', 'e4']);
    expect(previewOf(display, 'S')).toEqual({ kind: 'wind', wind: 'S', cells: ['a2', 'a3', 'a4', 'a5'] });
    expect([previewOf(display, 'a1'), previewOf(display, 'E')]).toEqual([null, null]);
  });

  test('sure cells do not count the eighth gust in last cell', () => {
    const { session } = newTab().enter('normal/c3-W-b2-SW-a4-E-c1-S-e1-NW');
    press(session, 'Sure cells');
    expect(sureCellsIn(session.display)).toEqual([]);
  });
});

describe('explaining', () => {
  test('a first hint keeps the move back, and a second acts it out to the win', () => {
    const tab = endgame('dandelion', 'master').do((session) => session.askForHint());
    const { session } = tab;
    const { meadow } = session;
    expect([session.note.tone, session.display.marking.better]).toEqual(['hint', undefined]);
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
    expect(marking).toEqual({ wrong: worst(meadow), better: [] });
    expect(lookBack.note.text).toMatch(side === 'wind' ? /^Wind lost the game/ : /^Dandelion lost the game/);
    tab.do(() => lookBack.move(best(meadow)));
    expect(lookBack.note.text).toMatch(/^You found it!/);
    press(lookBack, 'Close');
    expect(lookBack.display.marking).toEqual({ wrong: worst(meadow), better: [best(meadow)] });
  });
});

test('a mistake, acted out to its end, leads to the lesson on its idea', () => {
  const { setup, moves } = SCHOOL[0].lessons[0].exercises[0];
  const meadow = meadowOf({ setup, moves });
  const lesson = lessonFor(setup.mode, 'dandelion', explain(meadow, worst(meadow)).idea);
  const match = { ...puzzleAs('dandelion'), puzzle: null, setup, moves };
  const tab = newTab().do((_, app) => app.start({ kind: 'dandelion', match }));
  const { lookBack } = playOut(tab, worst).do((session) => session.review()).session;
  tab.do(() => press(lookBack, 'Show why'));
  while (!toolOf(lookBack, 'Next').isSpent) press(lookBack, 'Next');
  lookBack.note.action.run();
  expect([tab.app.screen, tab.app.progress.settings.lesson]).toEqual(['lesson', { id: lesson.id, page: 0 }]);
});

describe('going on', () => {
  test('the menu’s card gives the goal of the game that it leads to', () => {
    const tab = newTab();
    expect(tab.card('dandelion').aim).toMatchObject({ goal: 'last-cell', text: 'Plant the last bare cell.' });
    expect(tab.enter('basic/c3').card('dandelion').aim.goal).toBe('keep-a-gap');
  });

  test('a win is kept, and offers the next level', () => {
    const tab = playOut(endgame('wind', 'easy'), best);
    const { mode } = tab.session.match.setup;
    expect(tab.records).toMatchObject({
      beaten: [`${mode} wind easy`],
      beatenUnaided: [`${mode} wind easy`],
    });
    expect(labelsIn(tab)[0]).toBe('Try Medium');
    expect(tab.choose('Try Medium').session.match).toMatchObject({
      setup: { mode },
      side: 'wind',
      computer: 'medium',
      tally: [0, 0],
    });
  });

  test('a loss, or a win played on from a review, beats nobody', () => {
    const lost = playOut(endgame('dandelion', 'master'), worst);
    const forked = playOut(endgame('dandelion', 'easy', { fork: { at: 0, better: [] } }), best);
    for (const tab of [lost, forked]) expect([tab.records.beaten, labelsIn(tab)[0]]).toEqual([[], 'Rematch']);
  });

  test('Master is not offered where it cannot lose', () => {
    expect(labelsIn(playOut(endgame('wind', 'hard'), best))[0]).toBe('Rematch');
    const boards = ['basic', 'normal', 'classic'].map((mode) =>
      boardAgainst({ mode, side: 'wind', computer: 'master' }),
    );
    expect(boards.map((board) => board?.size)).toEqual([undefined, undefined, 6]);
  });

  test('a game that is plainly over offers to finish, with the reason', () => {
    const tab = newTab().enter('expert/15x15/last-cell/rocks-h8-h9-h10/a1-N-b1-NE-c1-NW-d1-W-o15-E-o14-SE');
    const { text, action } = tab.session.note;
    expect(text).toMatch(/^Wind wins .* reach 3 cells/);
    tab.do(action.run).wait();
    expect([tab.session.phase, tab.session.meadow.winner]).toEqual(['results', 'wind']);
  });
});
