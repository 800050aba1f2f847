import { DIRECTION_NAMES } from '../grid.ts';
import { countOf, listOf } from '../words.ts';
import type { OutingEvent } from './outing.ts';
import { type Position, reachable } from './pond.ts';
import type { RunResult } from './results.ts';

/** All that someone who cannot see the pond needs for the next hop. */
export function describePond(position: Position): string {
  const hops = reachable(position).map(({ direction, to }) => `${DIRECTION_NAMES[direction]} to ${to}`);
  return `${countOf(position.pads.length, 'pad')} left. From ${position.frog}, hop ${listOf(hops, 'or')}.`;
}

/** "10 levels, 1 retry". */
export function describeRun({ cleared, retries }: RunResult): string {
  return `${countOf(cleared, 'level')}, ${countOf(retries, 'retry', 'retries')}`;
}

/** What a move did. */
export function narrate(events: readonly OutingEvent[]): string {
  const sentenceOf = (event: OutingEvent): string => {
    switch (event.type) {
      case 'hopped':
        return `Hopped ${DIRECTION_NAMES[event.direction]} to ${event.to}.`;
      case 'cleared':
        return `Level ${event.pond.level} cleared!`;
      case 'lost':
        return `Stuck, with ${countOf(event.stranded.length, 'pad')} left. That counts one retry.`;
      case 'restarted':
        return 'Back to the start. That counts one retry.';
      case 'hinted':
        return event.hint.text;
      case 'ended':
        return '';
    }
  };
  // A hop that ends an attempt is told by its ending.
  return sentenceOf(events.findLast(({ type }) => type !== 'ended') ?? { type: 'ended' });
}
