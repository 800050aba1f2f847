import { expect, test } from 'vitest';
import { start } from '../../src/logic/pond/rules.ts';
import { newRun } from '../../src/logic/pond/sources.ts';
import { withRecords } from '../../src/logic/progress/changes.ts';
import {
  exportProgress,
  GAMES_KEPT,
  importProgress,
  LARGEST_IMPORT,
  NEW_PROGRESS,
} from '../../src/logic/progress/index.ts';
import { randomGame } from './dandelion/helpers.ts';
import { kept, matchOf } from './progress-helpers.ts';

test('a lifetime of play is read back: 60,000 moves in a run, 80 years of dailies and a full list', () => {
  const long = kept('long', { ...newRun('a'), moves: `${start('a', 1).route[0]}R`.repeat(30_000) });
  const { setup, moves } = randomGame({ mode: 'expert', size: 15 }, 1).at(-1);
  const large = kept('', matchOf(moves.join(' '), { setup }));
  const games = [long, ...Array.from({ length: GAMES_KEPT }, (_, id) => ({ ...large, id: `${id}` }))];
  const days = Array.from({ length: 80 * 366 }, (_, day) =>
    new Date(day * 86_400_000).toISOString().slice(0, 10),
  );
  const dailyPonds = Object.fromEntries(days.map((day) => [day, { retries: 10, hints: 3 }]));
  const text = exportProgress(withRecords({ ...NEW_PROGRESS, games }, { dailyPuzzles: days, dailyPonds }));
  expect(text.length).toBeLessThan(LARGEST_IMPORT / 10);
  expect(exportProgress(importProgress(text).progress) === text).toBe(true);
});
