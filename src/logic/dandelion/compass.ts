import { type Direction, isDirection } from '../grid.ts';
import { type PlainKey, say } from '../say.ts';

const POINTS: Readonly<Record<Direction, PlainKey>> = {
  N: 'point.N',
  NE: 'point.NE',
  E: 'point.E',
  SE: 'point.SE',
  S: 'point.S',
  SW: 'point.SW',
  W: 'point.W',
  NW: 'point.NW',
};

/** A move as players read it: a cell, or the compass's letters in their language. Codes and saves keep the English ones. */
export function moveName(move: string): string {
  return isDirection(move) ? say(POINTS[move]) : move;
}
