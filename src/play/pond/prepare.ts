import { hasLayout, keepLayout, type Source } from '../../logic/pond/layouts.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import type { MatchState } from '../../logic/pond/match.ts';
import { type Match, rulesOf } from '../../logic/pond/ways.ts';
import { say } from '../../logic/say.ts';
import type { Cancel, JobRunner } from '../environment.ts';

/** How many positions a search of a player's pond may look at. Few enough that nobody waits long. */
export const SEARCH_BUDGET = 20_000;
const PONDS_AHEAD = 2;

/** Whether each player's pond has a route, by its rows. Null is too dense to tell. */
const hasRoutes = new Map<string, boolean | null>();

/** Has the worker do the searching that opening a match needs, so that the page does not. */
export function prepare(worker: JobRunner, match: Match, onReady: () => void): Cancel | null {
  // A Rush passes about a pond for every six moves.
  const reached = match.moves ? LEVEL_COUNT + Math.floor(match.moves.length / 6) : 1;
  if (!('rows' in match)) return fetchLayouts(worker, sourcesOf(match, 0, reached), onReady);
  if (hasRoutes.has(`${match.rows}`)) return null;
  return worker.run('hasRoute', [match.rows, SEARCH_BUDGET], (answer) => {
    hasRoutes.set(`${match.rows}`, answer);
    onReady();
  });
}

/** Likewise for the ponds that come next. A player who outruns the worker has that pond made on the page. */
export function prepareAhead(worker: JobRunner, { match, history }: MatchState): void {
  const sequel = rulesOf(match).sequel?.(match);
  fetchLayouts(worker, sequel ? sourcesOf(sequel, 0, 1) : sourcesOf(match, history.length + 1, PONDS_AHEAD));
}

export function routeWarning(match: Match): string | null {
  const answer = 'rows' in match ? hasRoutes.get(`${match.rows}`) : true;
  if (answer === true || answer === undefined) return null;
  return say(answer === null ? 'pond.own.maybeNoRoute' : 'pond.own.noRoute');
}

function sourcesOf(match: Match, first: number, count: number): Source[] {
  return Array.from(
    { length: count },
    (_, index) => rulesOf(match).source(match, first + index) ?? [],
  ).flat();
}

function fetchLayouts(worker: JobRunner, sources: readonly Source[], onReady?: () => void): Cancel | null {
  const missing = sources.filter((source) => !hasLayout(source));
  if (missing.length === 0) return null;
  const cancels = missing.map((source, index) =>
    worker.run('layoutOf', [source], (layout) => {
      keepLayout(source, layout);
      if (index === missing.length - 1) onReady?.();
    }),
  );
  return () => {
    for (const cancel of cancels.toReversed()) cancel();
  };
}
