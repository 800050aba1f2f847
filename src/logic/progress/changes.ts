import { type Match, meadowOf } from '../dandelion/match.ts';
import { act, type OutingState, stateOf } from '../pond/outing.ts';
import { compareRuns, resultOf } from '../pond/results.ts';
import type { Progress, Records, Settings } from './progress.ts';
import { isOuting, type SavedGame, slotOf } from './saved-game.ts';

export function withSettings(progress: Progress, settings: Partial<Settings>): Progress {
  return { ...progress, settings: { ...progress.settings, ...settings } };
}

export function withLessons(progress: Progress, lessons: readonly string[]): Progress {
  return { ...progress, lessons: union(progress.lessons, lessons) };
}

/** Saves a match, and counts its puzzle if the player has won it. */
export function withMatch(progress: Progress, match: Match): Progress {
  const saved = withGame(progress, match);
  if (!match.puzzle || meadowOf(match).winner !== match.side) return saved;
  const { id } = match.puzzle;
  return withRecords(saved, typeof id === 'number' ? { puzzles: [id] } : { dailyPuzzles: [id] });
}

/** Saves an outing, and counts what it has earned. Nothing is earned until a pond is cleared. */
export function withOuting(progress: Progress, state: OutingState): Progress {
  const { outing, pond, history } = state;
  const saved = withGame(progress, outing);
  if (history.length === 0) return saved;
  const result = resultOf(state);
  if (outing.kind === 'daily') {
    const { retries, hints } = result;
    return withRecords(saved, { dailyPonds: { [outing.seed]: { retries, hints } } });
  }
  return withRecords(saved, { highestLevel: pond.level, bestRun: pond.status === 'ended' ? result : null });
}

/** Puts a game in its slot. A run that it replaces is ended first, so that its result counts. */
export function withNewGame(progress: Progress, game: SavedGame): Progress {
  if (!isOuting(game)) return withMatch(progress, game);
  const { run } = progress.games;
  const ended = game.kind === 'run' && run ? act(stateOf(run), 'X') : null;
  return withOuting(ended?.ok ? withOuting(progress, ended.state) : progress, stateOf(game));
}

/** Takes an import's settings and games. Records and lessons are joined, so an old file undoes none of them. */
export function withImport(progress: Progress, { settings, lessons, records, games }: Progress): Progress {
  const joined = withRecords(withLessons(withSettings(progress, settings), lessons), records);
  return Object.values(games).reduce((sum, game) => (game ? withGame(sum, game) : sum), joined);
}

/** What `theirs` would be had it also seen the changes that led from `base` to `ours`. */
export function rebased(base: Progress, ours: Progress, theirs: Progress): Progress {
  const changed = <Section extends object>(before: Section, now: Section): Partial<Section> =>
    Object.fromEntries(
      Object.entries(now).filter(([key, value]) => value !== before[key as keyof Section]),
    ) as Partial<Section>;
  const settled = withSettings(theirs, changed(base.settings, ours.settings));
  const games = { ...theirs.games, ...changed(base.games, ours.games) };
  return withRecords(withLessons({ ...settled, games }, ours.lessons), ours.records);
}

function withGame(progress: Progress, game: SavedGame): Progress {
  return { ...progress, games: { ...progress.games, [slotOf(game)]: game } };
}

/** Records only ever grow, so counting a game twice changes nothing. */
function withRecords(progress: Progress, earned: Partial<Records>): Progress {
  const held = progress.records;
  const { bestRun = null, highestLevel = 1, puzzles = [], dailyPuzzles = [], dailyPonds = {} } = earned;
  const isBest = bestRun && (!held.bestRun || compareRuns(bestRun, held.bestRun) < 0);
  const records = {
    bestRun: isBest ? bestRun : held.bestRun,
    highestLevel: Math.max(held.highestLevel, highestLevel),
    puzzles: union(held.puzzles, puzzles),
    dailyPuzzles: union(held.dailyPuzzles, dailyPuzzles),
    // A day's first result stands.
    dailyPonds: { ...dailyPonds, ...held.dailyPonds },
  };
  return { ...progress, records };
}

function union<Item>(first: readonly Item[], second: readonly Item[]): Item[] {
  return [...new Set([...first, ...second])];
}
