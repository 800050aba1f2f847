import type { Day } from '../../logic/calendar.ts';
import { isCardinal } from '../../logic/grid.ts';
import { act, type OutingEvent, type OutingState, stateOf } from '../../logic/pond/outing.ts';
import type { Pond } from '../../logic/pond/pond.ts';
import { resultOf } from '../../logic/pond/results.ts';
import type { DailyResult, OutingData } from '../../logic/pond/saved.ts';
import { beats } from '../../logic/pond/saved.ts';
import { sourceOf } from '../../logic/pond/sources.ts';
import type { Records } from '../../logic/progress/progress.ts';
import type { Figure } from '../message.ts';
import { Standing } from './journey/standing.ts';

/** The attempt that got stuck, if the frog has not hopped since. */
export function lossBefore({ outing, pond, lastAttempt }: OutingState): Pond | null {
  const moves = outing.moves.replace(/H+$/, '');
  const last = moves.at(-1);
  if (!lastAttempt || pond.trail.length > 1 || !isCardinal(last)) return null;
  const outcome = act(stateOf({ ...outing, moves: moves.slice(0, -1) }), last);
  return (outcome.ok && outcome.events.find((event) => event.type === 'lost')?.pond) || null;
}

/** A warning lasts for the attempt, and pencil marks for the pond. A hop puts the pencil away. */
export function keptAfter(
  { isDoomed, sketch, isPencilHeld }: OutingData,
  { state, events }: { readonly state: OutingState; readonly events: readonly OutingEvent[] },
): Partial<OutingData> {
  const isSamePond = !events.some(({ type }) => type === 'cleared' || type === 'ended');
  return {
    isDoomed: state.pond.trail.length > 1 ? isDoomed : undefined,
    sketch: isSamePond ? sketch : undefined,
    isPencilHeld: events[0].type === 'restarted' ? isPencilHeld : undefined,
  };
}

/** Nothing is earned until a pond is cleared, and the best run is judged at its end. */
export function earnedBy(state: OutingState, begunOn: Day | null): Partial<Records> {
  const { outing, pond, history } = state;
  if (history.length === 0) return {};
  const result = resultOf(state);
  if (outing.kind === 'run')
    return { highestLevel: pond.level, bestRun: pond.status === 'ended' ? result : null };
  if (outing.kind === 'journey')
    return { journeyCleared: [outing.seed], journeyUnaided: result.hints === 0 ? [outing.seed] : [] };
  if (outing.kind !== 'daily') return {};
  const days = { [outing.seed]: { retries: result.retries, hints: result.hints } };
  return begunOn === outing.seed ? { dailyPonds: days } : { offDayPonds: days };
}

/** What only the records from before a game's end can tell, and its results will need. */
export function featsOf(state: OutingState, before: Records): Pick<OutingData, 'wasBest' | 'milestone'> {
  if (state.pond.status !== 'ended' || state.history.length === 0) return {};
  const source = sourceOf(state.outing);
  if (source.kind === 'journey') return { milestone: new Standing(before).milestoneAt(source) };
  return source.kind === 'run' && beats(resultOf(state), before.bestRun) ? { wasBest: true } : {};
}

export function effortOf({ retries, hints }: DailyResult, retriesName = 'Retries'): Figure[] {
  return [
    { name: retriesName, value: retries },
    { name: 'Hints', value: hints },
  ];
}
