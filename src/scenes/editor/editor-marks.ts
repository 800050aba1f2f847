import type { Analysis } from '../../logic/pond/search/analysis.ts';
import { pathMarks, strandedMarks } from '../pond/pond-marks.ts';
import { type Mark, marksOn } from '../shared/marks.ts';

const IDLE = {
  art: 'markIdle',
  size: 0.3,
  atLeast: 1,
  isUpright: true,
  toward: { direction: 'NE', distance: 0.42 },
} as const;

const DOT = { art: 'dot', size: 0.08, atLeast: 0.26 } as const;
const ARROW = { art: 'arrow', size: 0.23, atLeast: 0.7 } as const;

/** The one route, or the way to where two part, or the trouble; and a sleepy Z on each idle piece. */
export function analysisMarks({ routes, fork, trouble = [], pieces }: Analysis): Mark[] {
  const idle = pieces.filter(({ matters }) => matters === false).map(({ cell }) => cell);
  return [
    ...pathMarks(routes[0]?.slice(0, fork?.hop) ?? [], DOT, ARROW),
    ...(fork ? forkMarks(fork) : []),
    ...strandedMarks(trouble),
    ...marksOn(idle, IDLE),
  ];
}

function forkMarks({ cell, ways }: NonNullable<Analysis['fork']>): Mark[] {
  return ways.map(({ direction }) => ({
    art: 'arrowGold',
    cell,
    size: 0.42,
    atLeast: 1.3,
    pulses: true,
    toward: { direction, distance: 0.58 },
  }));
}
