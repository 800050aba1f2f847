import { type Cell, DIRECTION_NAMES } from '../../logic/grid.ts';
import type { HopHint, Mistake } from '../../logic/pond/search/hints.ts';
import type { Refutation } from '../../logic/pond/search/refutation.ts';
import { listOf } from '../../logic/say.ts';
import { capitalised } from '../../logic/words.ts';
import { sentences } from '../message.ts';
import { SAYS } from './wording.ts';

/** All that is said as a ghost acts out a wrong hop. */
export interface Script {
  /** Whether the hop was made, or is only imagined. */
  readonly isPast: boolean;
  readonly label: string;
  readonly opening: string;
  readonly caption: string;
  readonly spoken: string;
  /** The button that ends it. */
  readonly leave: string;
}

export const REASONS = {
  showHop: 'Show hop',
  useHint: 'Use a hint',
  why: 'Why?',
  hop: ({ direction }: HopHint) => `Hop ${DIRECTION_NAMES[direction]}, to the star.`,
  marked: (caption: string, cells: readonly Cell[]) =>
    sentences(caption, cells.length > 0 && `Marked: ${listOf(cells)}.`),
} as const;

function captionOf({ caption, forced }: Refutation): string {
  return sentences(caption, !forced && 'Other ways fail too.');
}

export function mistakeScript({ number, refutation, instead, text }: Mistake, isUnderway: boolean): Script {
  const doomed = isUnderway && SAYS.doomed;
  const better = `${capitalised(DIRECTION_NAMES[instead.direction])} was the way.`;
  return {
    isPast: true,
    label: `Looking back at hop ${number}`,
    opening: sentences(doomed, `Hop ${number} lost it. Watch the ghost.`),
    caption: sentences(captionOf(refutation), better),
    spoken: sentences(doomed, text, REASONS.marked(refutation.caption, refutation.cells)),
    leave: 'Try again',
  };
}

export function whatIfScript(refutation: Refutation, hasOthers: boolean): Script {
  const way = DIRECTION_NAMES[refutation.direction];
  return {
    isPast: false,
    label: `What if you hop ${way}?`,
    opening: sentences(`Watch the ghost hop ${way}.`, hasOthers && 'Hint shows the next wrong hop.'),
    caption: captionOf(refutation),
    spoken: sentences(refutation.text, REASONS.marked(refutation.caption, refutation.cells)),
    leave: 'Back',
  };
}
