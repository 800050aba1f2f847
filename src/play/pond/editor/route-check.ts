import { type Outing, sourceOf } from '../../../logic/pond/sources.ts';
import type { Cancel, JobRunner } from '../../environment.ts';
import type { Message } from '../../message.ts';
import { ROUTE_WARNINGS } from './wording.ts';

/** How many positions a search of a player's pond may look at. Few enough that nobody waits long. */
export const SEARCH_BUDGET = 20_000;

/** What the worker has said of each player's pond, by its outing's seed. Null is too dense to tell. */
const answers = new Map<string, boolean | null>();

/** A player's pond may have no route, so the worker looks before it opens. Null for any other, or one seen before. */
export function checkRoute(worker: JobRunner, outing: Outing, onReady: () => void): Cancel | null {
  if (outing.kind !== 'own' || answers.has(outing.seed)) return null;
  const source = sourceOf(outing);
  if (!('rows' in source)) return null;
  return worker.run('hasRoute', [source.rows, SEARCH_BUDGET], (answer) => {
    answers.set(outing.seed, answer);
    onReady();
  });
}

export function routeWarning({ kind, seed }: Outing): Message | null {
  const answer = kind === 'own' ? answers.get(seed) : true;
  if (answer === true || answer === undefined) return null;
  return { text: answer === null ? ROUTE_WARNINGS.unknown : ROUTE_WARNINGS.none, tone: 'warning' };
}
