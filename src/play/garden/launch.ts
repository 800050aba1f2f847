import { type Stop, stopOf } from '../../logic/garden/campaign.ts';
import { type GardenData, newGarden } from '../../logic/garden/saved.ts';
import { gamesOf, type KeptGame } from '../../logic/progress/progress.ts';
import type { App } from '../app.ts';
import { Standing } from './standing.ts';

export const MAP = 'gardens';

/** Returns to an unfinished try at this garden, with its hints, or else starts one. */
export function openGarden(app: App, id: string): void {
  const tries = gamesOf(app.progress.games, 'garden').filter(({ data }) => data.id === id);
  const stop = stopOf(id);
  // A daily that is done shows its result, unless it was done early and today is its day.
  const isDone = !stop && (id !== app.today || id in app.progress.records.dailyGardens);
  const kept = tries.find(({ preview }) => !preview.isOver) ?? (isDone ? tries[0] : undefined);
  if (kept) app.open(kept);
  else if (stop) app.start(newGarden(id, stop.garden));
  else
    app.whileOpening(
      app.environment.worker.run('dailyGarden', [id], (design) => app.start(newGarden(id, design))),
    );
}

/** The campaign's garden that was played last. */
export function lastVisit(app: App): { stop: Stop; game: KeptGame<GardenData> } | undefined {
  for (const game of gamesOf(app.progress.games, 'garden')) {
    const stop = stopOf(game.data.id);
    if (stop) return { stop, game };
  }
}

/** The door: back to the garden in hand, or on to the next. With none left it leads to the map. */
export function continueGardens(app: App): void {
  const last = lastVisit(app);
  const standing = new Standing(app.progress.records);
  const next = standing.next(last?.stop);
  const isInHand =
    last &&
    !last.game.isSeen &&
    (last.game.preview.isOver || last.game.data.moves.length > 0 || !standing.isSolved(last.stop));
  if (isInHand) app.open(last.game);
  else if (next) openGarden(app, next.id);
  else app.goTo(MAP);
}
