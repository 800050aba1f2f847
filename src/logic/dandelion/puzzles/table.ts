// Written by scripts/make-puzzles.ts. Each comment is the puzzle's difficulty.
import type { Mode } from '../modes.ts';

export const PUZZLES: readonly (readonly [mode: Mode, moves: string])[] = [
  ['basic', 'c1 S d5 S b1 N b2 S e2 S e1 W a4'], // 4
  ['normal', 'c3 SE e2 S b5 NE a2 W c1 E b4 SW'], // 6
  ['basic', 'b4 W e4 N e5 E a2 W c2 N c3 S'], // 12
  ['classic', 'd5 NW d2 NE c1 S e5 N a1 E c4 W'], // 19
  ['normal', 'd4 NE c2 SW d1 S b5 SE a2 NW e1'], // 30
  ['classic', 'd4 E b5 N c1 S b3 W e1 SW e2'], // 114
  ['normal', 'e3 SE d5 W d4 SW a4 NE c1 NW'], // 115
  ['normal', 'e3 W a1 N a2 NW c2 SW b5'], // 144
  ['basic', 'd3 N b5 W e5 W e2 W e3 N'], // 240
  ['basic', 'e2 W b1 N e3 S c3 E c5'], // 389
  ['classic', 'a3 SW a2 N d2 E d1 S e5 NE'], // 800
  ['classic', 'b2 S a3 N b5 SE e1 SW a4'], // 3940
  ['normal', 'a3 S a2 N c4 NE e3 W'], // 4000
  ['normal', 'e3 SW a4 N b5 E b3'], // 4740
  ['classic', 'b3 S e2 NW a1 N b4 W a5'], // 6900
  ['basic', 'd5 S a2 S b2 N b3'], // 8176
  ['basic', 'c2 N a5 E d3 S a2 S'], // 13584
  ['classic', 'b2 SW a1 N e5 NW c4 W'], // 81501
  ['normal', 'd5 SE b1 NW e2 SW a1'], // 81675
  ['basic', 'b3 W d2 E b5 E b2'], // 85813
  ['normal', 'd1 N b3 S b1 SE'], // 102060
  ['classic', 'e4 SW a2 W b4 SE a5 E'], // 175560
  ['basic', 'a5 W c3 N d5 E'], // 293333
  ['classic', 'b3 NW b5 NE a4 S c1'], // 642670
  ['classic', 'd4 N e1 E e3 S c5'], // 800135
  ['basic', 'b3 E e4 N b4'], // 1321643
  ['normal', 'e1 NE d1 NW b5 N'], // 2138190
  ['basic', 'd5 E e2 S d3 E'], // 3628139
  ['normal', 'a5 SE d4 N b4'], // 6038760
  ['classic', 'b3 SE c4 NW d1 S'], // 12429340
];
