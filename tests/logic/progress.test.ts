import { describe, expect, test } from 'vitest';
import { compareRuns } from '../../src/logic/pond/results.ts';
import { newRun } from '../../src/logic/pond/sources.ts';
import {
  rebased,
  withGame,
  withImport,
  withoutGame,
  withRecords,
  withSettings,
} from '../../src/logic/progress/changes.ts';
import { GAMES_KEPT, NEW_PROGRESS } from '../../src/logic/progress/index.ts';
import { kept, matchOf, played } from './progress-helpers.ts';

const FINISHED = matchOf('c3 N a1 NE b1 E a2 SE e2 S');
const holding = (...games) => ({ ...NEW_PROGRESS, games });
const movesIn = ({ games }) => games.map(({ data }) => data.match?.moves.join(' ') ?? data.outing.moves);
const run = (cleared, retries, hints = 0) => ({ cleared, retries, hints });

test('a newcomer plays Normal, as Dandelion, against Easy', () => {
  expect(NEW_PROGRESS.settings).toMatchObject({
    setup: { mode: 'normal' },
    players: { side: 'dandelion', computer: 'easy' },
  });
});

describe('records', () => {
  const after = (...earned) => earned.reduce(withRecords, NEW_PROGRESS).records;

  test('count a puzzle once', () => {
    expect(after({ puzzles: [1] }, { puzzles: [1, 2] }).puzzles).toEqual([1, 2]);
  });

  test('keep the best run and the highest level', () => {
    const runs = [run(1, 0), run(2, 1, 1), run(2, 2), null].map((bestRun) => ({ bestRun }));
    expect(after({ highestLevel: 3 }, ...runs, { highestLevel: 2 })).toMatchObject({
      highestLevel: 3,
      bestRun: run(2, 1, 1),
    });
  });

  test('keep a day’s first result', () => {
    const results = [1, 0].map((retries) => ({ dailyPonds: { '2026-12-21': { retries, hints: 0 } } }));
    expect(after(...results).dailyPonds).toEqual(results[0].dailyPonds);
  });

  test('rank a win above a longer loss', () => {
    expect(compareRuns(run(10, 15, 3), run(12, 16))).toBeLessThan(0);
  });
});

describe('a full list', () => {
  const open = kept('', matchOf('c3'));
  const full = (...oldest) =>
    holding(
      ...Array.from({ length: GAMES_KEPT - oldest.length }, (_, id) => ({ ...open, id: `${id}` })),
      ...oldest,
    );
  const idsAfterOneMore = (progress) => withGame(progress, { ...open, id: 'new' }).games.map(({ id }) => id);

  test('drops its oldest finished game, however old the unfinished are', () => {
    const ids = idsAfterOneMore(
      full(kept('newer', FINISHED), kept('older', FINISHED), { ...open, id: 'open' }),
    );
    expect([ids.length, ids[0], ...ids.slice(-2)]).toEqual([GAMES_KEPT, 'new', 'newer', 'open']);
  });

  test('drops no unfinished game, and no result that has not been seen', () => {
    expect(idsAfterOneMore(full(kept('unseen', FINISHED, { isSeen: false })))).toHaveLength(GAMES_KEPT + 1);
  });

  test('drops nothing for a move in a game that it holds', () => {
    expect(withGame(full(kept('old', FINISHED)), kept('7', matchOf('c3 N'))).games).toHaveLength(GAMES_KEPT);
  });
});

describe('an import', () => {
  test('brings its settings, and takes away no record or game', () => {
    const here = withRecords(holding(kept('a', played(newRun('a'), 'clear').outing)), { puzzles: [1] });
    const file = withSettings(withRecords(holding(kept('b', matchOf('c3'))), { puzzles: [2] }), {
      muted: true,
    });
    expect(withImport(here, file)).toMatchObject({
      settings: { muted: true },
      records: { puzzles: [1, 2] },
      games: [{ id: 'a' }, { id: 'b' }],
    });
  });

  test.each([
    ['the same', 'c3 N', ['c3 N']],
    ['behind', 'c3', ['c3 N']],
    ['ahead', 'c3 N a1', ['c3 N a1']],
    ['gone another way', 'c3 S', ['c3 N', 'c3 S']],
  ])('of a game that is %s loses no move, however often it is made', (_, moves, expected) => {
    const file = holding(kept('a', matchOf(moves)));
    const once = withImport(holding(kept('a', matchOf('c3 N'))), file);
    expect(movesIn(once)).toEqual(expected);
    expect(new Set(once.games.map(({ id }) => id)).size).toBe(expected.length);
    expect(withImport(once, file)).toEqual(once);
  });

  test('sorts the games by when they were played', () => {
    const on = (playedOn) => kept(`${playedOn}`, matchOf(''), { playedOn });
    const { games } = withImport(holding(on('2026-12-20')), holding(on('2026-12-22'), on(null)));
    expect(games.map(({ playedOn }) => playedOn)).toEqual(['2026-12-22', '2026-12-20', null]);
  });
});

test('changes that could not be saved join another tab’s, and neither loses a move', () => {
  const base = holding(...['mine', 'theirs', 'both', 'deleted'].map((id) => kept(id, matchOf('c3'))));
  const moved = (progress, id, wind) => withGame(progress, kept(id, matchOf(`c3 ${wind}`)));
  const ours = withoutGame(moved(moved(base, 'mine', 'N'), 'both', 'E'), 'deleted');
  const theirs = moved(moved(base, 'theirs', 'S'), 'both', 'W');
  expect(movesIn(rebased(base, ours, theirs)).sort()).toEqual(['c3 E', 'c3 N', 'c3 S', 'c3 W']);
});
