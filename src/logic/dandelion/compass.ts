import { type Direction, isDirection } from '../grid.ts';
import { type PlainKey, say } from '../say.ts';

const NAMES: Readonly<Record<Direction, { readonly letters: PlainKey; readonly word: PlainKey }>> = {
  N: { letters: 'point.N', word: 'wind.north' },
  NE: { letters: 'point.NE', word: 'wind.northEast' },
  E: { letters: 'point.E', word: 'wind.east' },
  SE: { letters: 'point.SE', word: 'wind.southEast' },
  S: { letters: 'point.S', word: 'wind.south' },
  SW: { letters: 'point.SW', word: 'wind.southWest' },
  W: { letters: 'point.W', word: 'wind.west' },
  NW: { letters: 'point.NW', word: 'wind.northWest' },
};

/** A move as players read it: a cell, or the compass's letters in their language. Codes and saves keep the English ones. */
export function moveName(move: string): string {
  return isDirection(move) ? say(NAMES[move].letters) : move;
}

export function windName(wind: Direction): string {
  return say(NAMES[wind].word);
}
