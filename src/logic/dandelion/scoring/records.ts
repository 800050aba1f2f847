import { type Move, scoreOf, start } from '../meadow.ts';
import { after } from '../rules.ts';

/** By size. scripts/find-solo-records.ts rewrites these rows. */
export const RECORDS: Readonly<Record<number, string>> = {
  6: 'c6 NE e1 E d3 N c1 SE a1 S b1 SW d1 W',
  7: 'e4 NE d1 E g7 N b2 SE f2 S b5 SW a1 W',
  8: 'd5 NE c1 E h2 N h4 SE h6 S f7 SW b3 W',
  9: 'a4 NE h1 E f9 N g5 SE i2 S g3 SW i6 W',
  10: 'd7 NE e6 NW a3 SE i1 E j2 SW h4 S h10 W',
  11: 'c7 NE f1 E i4 SW j8 S k11 N i10 NW i9 W',
  12: 'f10 NE l7 N i4 SW c1 W a2 SE b3 E d1 S',
};

/** The moves of the best Solo cover found on a board of this size. */
export function bestKnown(size: number): Move[] {
  return RECORDS[size].split(' ');
}

/** How many cells `bestKnown(size)` covers. */
export function bestKnownScore(size: number): number {
  return scoreOf(after(start({ mode: 'solo', size }), bestKnown(size)));
}
