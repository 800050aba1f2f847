import { CARDINALS, type Cardinal, type Cell, DIRECTION_NAMES } from '../../grid.ts';
import { listOf } from '../../say.ts';
import { countOf, quoted } from '../../words.ts';
import { FROG, SIGNS } from '../pieces.ts';

export const POND_IS_OVER = {
  playing: null,
  lost: 'The frog is stuck: start this pond again.',
  cleared: 'This pond is already cleared.',
  ended: 'The run is over.',
} as const;

export const NO_HOP = {
  notAHop: (input: unknown) => `${quoted(input)} is not a hop: the frog goes ${listOf(CARDINALS, 'or')}.`,
  notACell: (input: unknown) => `${quoted(input)} is not a cell of this pond.`,
  noPad: (way: Cardinal) => `There is no pad in reach to the ${DIRECTION_NAMES[way]}.`,
  current: (flow: Cardinal) => `The current lets the frog leave only to the ${DIRECTION_NAMES[flow]}.`,
  reeds: 'Reeds are in the way: the frog cannot land on them or jump them.',
  bud: 'That bud is still shut. Jump over it to open it.',
  turtle: 'That turtle is under water. It comes up after the next hop.',
  here: 'The frog is here. Pick a glowing pad.',
  water: (cell: Cell) => `${cell} is open water. Pick a glowing pad.`,
  notInLine: (cell: Cell) => `${cell} is not in line: the frog hops along rows and columns.`,
  tooFar: (cell: Cell, reach: number) => `${cell} is too far: the frog reaches ${countOf(reach, 'cell')}.`,
  nearer: (cell: Cell) => `The frog takes the nearest pad, and that is ${cell}.`,
} as const;

interface Place {
  readonly row: number;
  readonly column: number;
}

const at = ({ row, column }: Place): string => `In row ${row}, column ${column}`;

export const BAD_ROWS = {
  notRows: 'A pond is a list of rows, each written as text.',
  tooLong: 'That is too much text to be a pond.',
  size: (least: number, most: number, size: number) =>
    `A pond has from ${least} to ${most} rows, and this one has ${size}.`,
  sign: (place: Place, sign: string) =>
    `${at(place)}, ${quoted(sign)} is not a sign. Use one of ${[FROG, ...SIGNS].join(' ')}`,
  long: (place: Place, size: number) =>
    `${at(place)}, the row runs on: a pond of ${size} rows has ${size} signs in each.`,
  short: (place: Place, size: number) =>
    `${at(place)}, a sign is missing: a pond of ${size} rows has ${size} signs in each.`,
  secondFrog: (place: Place) => `${at(place)}, there is a second frog. A pond has only one.`,
  noFrog: `There is no frog. Write ${FROG} where it starts.`,
} as const;

export const BAD_OWN_POND = {
  noPads: 'A pond needs a pad for the frog to hop to.',
  damaged: 'That pond’s code is mistyped or cut short.',
  notAName: (input: unknown) => `A pond’s name is text, not ${quoted(input)}.`,
  longName: (most: number) => `A pond’s name has at most ${most} characters.`,
  noName: 'Untitled',
} as const;

export const BAD_OUTING = {
  shape: 'A game of Lily Pond has a kind, a seed, a level and its moves as text.',
  kind: (seeded: readonly string[], single: readonly string[], input: unknown) =>
    `A game of Lily Pond is ${listOf(seeded, 'or')}, or one pond (${listOf(single, 'or')}), not ${quoted(input)}.`,
  dailyLevel: (day: string, level: number, input: unknown) =>
    `The daily pond for ${day} is level ${level}, not ${quoted(input)}.`,
  level: (level: number, input: unknown) => `This pond’s level is ${level}, not ${quoted(input)}.`,
  place: (input: unknown) =>
    `A pond of the Journey is a water and a number, such as 3-4, not ${quoted(input)}.`,
  water: (count: number, input: unknown) =>
    `A water is a whole number from 1 to ${count}, not ${quoted(input)}.`,
  number: (count: number, input: unknown) => `A water’s ponds go from 1 to ${count}, not ${quoted(input)}.`,
  state: 'A game in play is a state that `stateOf` or `act` gave.',
  events: 'What a move did is the list of events that it gave.',
  notEndless: 'Only an endless pond has another after it.',
} as const;

export const NO_MOVE = {
  notAMove: (moves: readonly string[], input: unknown) =>
    `${quoted(input)} is not a move: give ${listOf(moves, 'or')}.`,
  over: 'The game is over.',
  atStart: 'The frog is already at the start.',
  hintsSpent: (limit: number) => `All ${limit} hints have been used.`,
  inReplay: (number: number, reason: string) => `move ${number}: ${reason}`,
} as const;
