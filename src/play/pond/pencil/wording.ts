import type { Cell } from '../../../logic/grid.ts';
import { linkedTo, type Sketch } from '../../../logic/pond/pencil/sketch.ts';
import { listOf } from '../../../logic/say.ts';

export const PENCIL = {
  prompt: 'Drag from pad to pad to link them, or pick them in turn.',
  taken: 'Pencil in hand. Enter puts it on a pad or lifts it. While it is down, the arrows draw.',
  resting: 'Link on, or go over a link to rub it out.',
  noPad: 'There is no pad to draw to that way.',
  pickLast: 'First pick the pad that you think is last.',
  frogIsNotLast: 'The frog’s own pad cannot be the last.',
  nothingHere: 'This pad has no marks.',
  noMarks: 'There are no marks to rub out.',
  allRubbed: 'All marks are rubbed out.',
  noAttempt: 'There is no earlier attempt on this pond.',
  traced: 'Your last try is in pencil. Rub it back, then Follow.',
  noLine: 'No pencilled line leads from the frog.',
  forks: 'The pencilled line forks here.',
  sameLoss: 'That line got stuck last time. Rub some of it out first.',
  stopped: 'Stopped following the line.',
  down: (cell: Cell) => `Pencil on ${cell}.`,
  lifted: 'Pencil lifted.',
  unlinked: (a: Cell, b: Cell) => `Rubbed out ${a} to ${b}.`,
  linked: (a: Cell, b: Cell, times: number) =>
    times > 1 ? `Linked ${a} and ${b}, ${times} times.` : `Linked ${a} and ${b}.`,
  markedLast: (cell: Cell) => `Marked ${cell} as the last pad.`,
  unmarkedLast: (cell: Cell) => `${cell} is no longer marked as last.`,
  rubbed: (cell: Cell) => `Rubbed out the marks on ${cell}.`,
  blocked: (reason: string) => `The frog cannot follow the line. ${reason}`,
} as const;

export const RUB_ALL = {
  title: 'Rub out everything?',
  text: 'All your pencil marks on this pond will go. To rub out one pad’s marks, pick it first.',
  no: 'Keep them',
  yes: 'Rub out all',
} as const;

/** A cell's marks, for its label. */
export function describeMarks({ links, last }: Sketch, cell: Cell): string[] {
  const linked = linkedTo(links, cell);
  return [
    ...(linked.length > 0 ? [`pencilled to ${listOf(linked)}`] : []),
    ...(last === cell ? ['marked last'] : []),
  ];
}
