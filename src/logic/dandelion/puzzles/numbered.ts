import { isDay } from '../../calendar.ts';
import { type PlainKey, say } from '../../say.ts';
import type { Move } from '../meadow.ts';
import type { Mode } from '../modes.ts';

/** A position in which exactly one move wins for the side to move. */
export interface Puzzle {
  readonly mode: Mode;
  readonly moves: readonly Move[];
}

/** Easiest first. Codes and records hold a puzzle's number, so none ever moves. */
const PUZZLES: readonly (readonly [name: PlainKey, mode: Mode, moves: string])[] = [
  ['puzzle.oneLastPuff', 'basic', 'c1 S d5 S b1 N b2 S e2 S e1 W a4'],
  ['puzzle.acrossTheTop', 'normal', 'c3 SE e2 S b5 NE a2 W c1 E b4 SW'],
  ['puzzle.splitTheColumn', 'basic', 'b4 W e4 N e5 E a2 W c2 N c3 S'],
  ['puzzle.fillTheHole', 'classic', 'd5 NW d2 NE c1 S e5 N a1 E c4 W'],
  ['puzzle.thereAndBack', 'normal', 'd4 NE c2 SW d1 S b5 SE a2 NW e1'],
  ['puzzle.twoHopes', 'classic', 'd4 E b5 N c1 S b3 W e1 SW e2'],
  ['puzzle.safeAtTheTop', 'normal', 'e3 SE d5 W d4 SW a4 NE c1 NW'],
  ['puzzle.theSpareGust', 'normal', 'e3 W a1 N a2 NW c2 SW b5'],
  ['puzzle.roomToGrow', 'basic', 'd3 N b5 W e5 W e2 W e3 N'],
  ['puzzle.cleanRows', 'basic', 'e2 W b1 N e3 S c3 E c5'],
  ['puzzle.upwindOfBoth', 'classic', 'a3 SW a2 N d2 E d1 S e5 NE'],
  ['puzzle.cutOff', 'classic', 'b2 S a3 N b5 SE e1 SW a4'],
  ['puzzle.topRowFirst', 'normal', 'a3 S a2 N c4 NE e3 W'],
  ['puzzle.waitForTheSweep', 'normal', 'e3 SW a4 N b5 E b3'],
  ['puzzle.theFarEdge', 'classic', 'b3 S e2 NW a1 N b4 W a5'],
  ['puzzle.fillTheRows', 'basic', 'd5 S a2 S b2 N b3'],
  ['puzzle.sitBetween', 'basic', 'c2 N a5 E d3 S a2 S'],
  ['puzzle.aSecondWind', 'classic', 'b2 SW a1 N e5 NW c4 W'],
  ['puzzle.shutTheDoor', 'normal', 'd5 SE b1 NW e2 SW a1'],
  ['puzzle.wideSweep', 'basic', 'b3 W d2 E b5 E b2'],
  ['puzzle.startAtTheBottom', 'normal', 'd1 N b3 S b1 SE'],
  ['puzzle.onASeed', 'classic', 'e4 SW a2 W b4 SE a5 E'],
  ['puzzle.littleToLose', 'basic', 'a5 W c3 N d5 E'],
  ['puzzle.aQuietCorner', 'classic', 'b3 NW b5 NE a4 S c1'],
  ['puzzle.keepTheWest', 'classic', 'd4 N e1 E e3 S c5'],
  ['puzzle.biggestFirst', 'basic', 'b3 E e4 N b4'],
  ['puzzle.hideByTheEdge', 'normal', 'e1 NE d1 NW b5 N'],
  ['puzzle.crowdTogether', 'basic', 'd5 E e2 S d3 E'],
  ['puzzle.aWastedBreath', 'normal', 'a5 SE d4 N b4'],
  ['puzzle.upAndAcross', 'classic', 'b3 SE c4 NW d1 S'],
];

export const PUZZLE_COUNT: number = PUZZLES.length;

/** Whether this is a puzzle's number, or a date. */
export function isPuzzleId(id: unknown): boolean {
  return typeof id === 'number' ? Number.isInteger(id) && id >= 1 && id <= PUZZLE_COUNT : isDay(id);
}

/** From 1. */
export function numberedPuzzle(number: number): Puzzle {
  const [, mode, moves] = PUZZLES[number - 1];
  return { mode, moves: moves.split(' ') };
}

export function puzzleName(number: number): string {
  return say(PUZZLES[number - 1][0]);
}
