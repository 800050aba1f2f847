import { CARDINALS, type Cardinal, type Cell, DIRECTION_NAMES, ray } from '../grid.ts';
import { type Refusal, refuse } from '../outcome.ts';
import { countOf, listOf } from '../words.ts';
import type { OutingEvent } from './outing.ts';
import { type Position, reachable } from './pond.ts';

/** The hop that lands on a chosen cell, or why there is none. */
export function hopTo(position: Position, cell: Cell): { ok: true; direction: Cardinal } | Refusal {
  const { frog, pads, size, reach } = position;
  if (cell === frog) return refuse('The frog is here. Pick a glowing pad.');
  if (!pads.includes(cell)) return refuse(`${cell} is open water. Pick a glowing pad.`);
  const direction = CARDINALS.find((way) => ray(frog, way, size).includes(cell));
  if (!direction) return refuse(`${cell} is not in line: the frog hops along rows and columns.`);
  const nearest = reachable(position).find((hop) => hop.direction === direction);
  if (!nearest) return refuse(`${cell} is too far: the frog reaches ${countOf(reach, 'cell')}.`);
  return nearest.to === cell
    ? { ok: true, direction }
    : refuse(`The frog takes the nearest pad, and that is ${nearest.to}.`);
}

/** All that someone who cannot see the pond needs for the next hop. */
export function describePond(position: Position): string {
  const hops = reachable(position).map(({ direction, to }) => `${DIRECTION_NAMES[direction]} to ${to}`);
  return `${countOf(position.pads.length, 'pad')} left. From ${position.frog}, hop ${listOf(hops, 'or')}.`;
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
