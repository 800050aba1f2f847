import type { MODE_NAMES } from '../../logic/dandelion/modes.ts';

export const KEYS = [
  ['Arrows or WASD', 'Move the cursor, turn the compass, or hop'],
  ['Enter or Space', 'Plant, blow, or press a button'],
  ['Number pad', 'Blow or hop that way'],
  ['Shift and arrows', 'Look around the pond without hopping'],
  ['H, U, R, M', 'Hint, undo, restart, mute'],
  ['P, F', 'Take up the pencil, and follow its line. Enter puts it on a pad, and then the arrows draw'],
  ['L, X, T', 'With the pencil: mark the last pad, rub out, trace your last try'],
  ['Escape', 'Go back'],
  ['Mouse or finger', 'Pick a cell, a compass point or a pad. Swipe to blow or hop'],
];

/** A small board, the words in bold beside it, and the rest. */
type Picture = readonly [rows: string, lead: string, text: string];

export const TURN_PICTURES: readonly Picture[] = [
  ['.... F... .... ....', 'Dandelion plants', 'one flower each round.'],
  ['.... >sss .... .>ss', 'Wind blows,', 'and every flower seeds each cell downwind, up to the edge.'],
];

export const MODE_PICTURES: Readonly<
  Record<(typeof MODE_NAMES)[number], readonly [rows: string, win: string]>
> = {
  normal: ['sFss Fs*s sssF sFss', 'Dandelion wins by planting the last bare cell.'],
  basic: ['ssFs Fsss sF!s sssF', 'Dandelion wins if a cell is bare after 7 rounds.'],
  classic: ['sFss ssFs Fsss ssFs', 'Dandelion wins if the bed fills.'],
  expert: ['..F. Fs*s ..s. Fs#.', 'A big bed, to win as in Normal or, with the Cover goal, by filling it.'],
};
