// What an import costs as it grows: reading the export, and joining it to the same games already here.
import { apply } from '../../src/logic/progress/changes.ts';
import { exportProgress, importProgress } from '../../src/logic/progress/index.ts';
import { type KeptGame, keptGame, NEW_PROGRESS } from '../../src/logic/progress/progress.ts';
import { Save } from '../../src/logic/progress/save.ts';
import { matchAfter } from '../harness/games.ts';
import { percentile, printTable, timed } from './figures.ts';

const RUNS = 5;
const match = matchAfter({ mode: 'normal' }, 8);
const game = keptGame({ id: '', begunOn: null, playedOn: null, isSeen: false }, { kind: 'dandelion', match });

function games(count: number, idOf: (index: number) => string, side: string): KeptGame[] {
  return Array.from({ length: count }, (_, index) => ({
    ...game,
    id: idOf(index),
    data: { ...game.data, match: { ...match, seed: `${side} ${index}` } },
  }));
}

function importMs(count: number, idOf: (index: number) => string): number {
  const text = exportProgress({ ...NEW_PROGRESS, games: games(count, idOf, 'there') });
  const once = (): number => {
    const save = new Save();
    apply(save, { type: 'import', progress: { ...NEW_PROGRESS, games: games(count, idOf, 'here') } });
    return timed(() => {
      const result = importProgress(text);
      if (!result.ok) throw new Error(result.reason);
      apply(save, { type: 'import', progress: result.progress });
    }).ms;
  };
  return percentile(Array.from({ length: RUNS }, once), 0.5);
}

const IDS = { 'All different': String, 'All the same': () => 'one' };

printTable(
  `Importing games into as many others, median of ${RUNS}`,
  Object.entries(IDS).map(([ids, idOf]) => {
    const [few, many] = [2000, 20_000].map((count) => importMs(count, idOf));
    return {
      Ids: ids,
      '2,000': `${few.toFixed(0)} ms`,
      '20,000': `${many.toFixed(0)} ms`,
      Ratio: (many / few).toFixed(1),
    };
  }),
);
