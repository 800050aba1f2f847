import { describe, expect, test } from 'vitest';
import { parseCode } from '../../src/logic/codes/index.ts';
import { newDaily, newPractice, newRun } from '../../src/logic/pond/outing.ts';
import { compareRuns } from '../../src/logic/pond/results.ts';
import {
  carriedOn,
  isUnderway,
  NEW_PROGRESS,
  savedGameOf,
  slotOf,
  withImport,
  withLessons,
  withMatch,
  withNewGame,
  withOuting,
  withSettings,
} from '../../src/logic/progress/index.ts';
import { finishedPuzzle, matchOf, played } from './progress-helpers.ts';

const DAY = '2026-12-21';
const afterOutings = (...states) => states.reduce(withOuting, NEW_PROGRESS);

test('a newcomer plays Normal, as Dandelion, against Easy', () => {
  expect(NEW_PROGRESS.settings).toMatchObject({
    setup: { mode: 'normal' },
    players: { side: 'dandelion', computer: 'easy' },
  });
});

test.each([
  ['normal/c3', 'match'],
  ['puzzle/3', 'puzzle'],
  [`puzzle/${DAY}`, 'dailyPuzzle'],
  ['pond/a/1', 'run'],
  ['practice/a/1', 'practice'],
  [`daily/${DAY}`, 'daily'],
])('%s belongs in the %s slot', (code, slot) => {
  expect(slotOf(savedGameOf(parseCode(code).game))).toBe(slot);
});

test.each([
  ['an empty slot', null, false],
  ['an empty board', matchOf(''), false],
  ['a first flower', matchOf('c3'), true],
  ['the computer’s opening', matchOf('c3', { side: 'wind', computer: 'easy' }), false],
  ['a puzzle as it is set', matchOf('c3 N', { puzzle: { id: 1, opening: 2 } }), false],
  ['a puzzle begun', matchOf('c3 N a1', { puzzle: { id: 1, opening: 2 } }), true],
  ['a finished match', finishedPuzzle(1, true), false],
  ['a new run', newRun('a'), false],
  ['a run between ponds', played(newRun('a'), 'clear').outing, true],
  ['an ended run', played(newRun('a'), 'hop X').outing, false],
])('whether %s is under way', (_, game, expected) => {
  expect(isUnderway(game)).toBe(expected);
});

describe('records', () => {
  test('a puzzle counts once, and only if the player won it', () => {
    const puzzles = [1, 1, DAY].map((id) => finishedPuzzle(id, true));
    const { records, games } = [...puzzles, finishedPuzzle(2, false)].reduce(withMatch, NEW_PROGRESS);
    expect(records).toMatchObject({ puzzles: [1], dailyPuzzles: [DAY] });
    expect(games).toMatchObject({ match: null, puzzle: finishedPuzzle(2, false), dailyPuzzle: puzzles[2] });
  });

  test('a level is reached at once, and the best run is judged at the end', () => {
    const { records } = afterOutings(played(newRun('a'), 'clear clear'));
    expect(records).toMatchObject({ highestLevel: 3, bestRun: null });
  });

  test('only a better run replaces the best', () => {
    const runs = ['clear X', 'hop R clear H clear X', 'hop R hop R clear clear X', 'X'];
    const { records } = afterOutings(...runs.map((steps) => played(newRun('a'), steps)));
    expect(records).toMatchObject({ highestLevel: 3, bestRun: { cleared: 2, retries: 1, hints: 1 } });
  });

  test('neither opening a late level nor practising earns anything', () => {
    const states = [played(newRun('a', 6), 'hop X'), played(newPractice('a', 4), 'clear')];
    expect(afterOutings(...states).records).toEqual(NEW_PROGRESS.records);
  });

  test('a day’s first cleared pond stands', () => {
    const tries = ['hop X', 'hop R H clear', 'clear'].map((steps) => played(newDaily(DAY), steps));
    expect(afterOutings(...tries).records).toEqual({
      ...NEW_PROGRESS.records,
      dailyPonds: { [DAY]: { retries: 1, hints: 1 } },
    });
  });

  test('saving the same state twice changes nothing', () => {
    const state = played(newRun('a'), 'clear X');
    expect(afterOutings(state, state)).toEqual(afterOutings(state));
  });
});

test('an import brings its settings and games, and takes away no record, lesson or other game', () => {
  const run = played(newRun('a'), 'clear clear');
  const here = withLessons([matchOf('a1'), finishedPuzzle(1, true)].reduce(withMatch, afterOutings(run)), [
    'pond',
  ]);
  const file = [matchOf('c3'), finishedPuzzle(2, true)].reduce(
    withMatch,
    withSettings(withLessons(NEW_PROGRESS, ['basic']), { muted: true }),
  );
  expect(withImport(here, file)).toMatchObject({
    settings: { muted: true },
    lessons: ['pond', 'basic'],
    records: { highestLevel: 3, puzzles: [1, 2] },
    games: { match: matchOf('c3'), run: run.outing },
  });
});

test('a run that is replaced still counts for the best', () => {
  const progress = withNewGame(afterOutings(played(newRun('a'), 'clear clear hop')), newRun('b'));
  expect(progress.records.bestRun).toEqual({ cleared: 2, retries: 0, hints: 0 });
  expect(progress.games.run).toEqual(newRun('b'));
});

test('a win is a better run than a longer loss', () => {
  const [win, loss] = [
    { cleared: 10, retries: 15, hints: 3 },
    { cleared: 12, retries: 16, hints: 0 },
  ];
  expect(compareRuns(win, loss)).toBeLessThan(0);
});

describe('opening a game that is already held', () => {
  const hopped = played(newRun('a'), 'hop').outing;
  const dailyDone = played(newDaily(DAY), 'clear').outing;
  const series = matchOf('c3', { side: 'wind', tally: [2, 1] });

  test.each([
    ['the same run carries on', hopped, newRun('a'), hopped],
    ['another run does not', hopped, newRun('b'), null],
    ['an ended run starts again', played(newRun('a'), 'X').outing, newRun('a'), null],
    ['a finished daily shows its result', dailyDone, newDaily(DAY), dailyDone],
    ['a longer match keeps its players', series, matchOf('c3 NE'), { ...series, moves: ['c3', 'NE'] }],
    ['a shorter match would lose a move', matchOf('c3 NE'), matchOf('c3'), null],
    [
      'a match against the computer is not passed back',
      matchOf('c3', { computer: 'easy' }),
      matchOf('c3 NE'),
      null,
    ],
  ])('%s', (_, held, wanted, opened) => {
    expect(carriedOn(held, wanted)).toEqual(opened);
  });
});
