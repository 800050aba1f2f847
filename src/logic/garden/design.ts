import * as v from 'valibot';
import { not } from '../checked.ts';
import { BARE, OBSTACLE } from '../dandelion/meadow.ts';
import { DIRECTIONS, type Direction, isDirection } from '../grid.ts';

export const LAWN = '~';
export const PICNIC = 'x';
/** A picnic that a seed has reached. */
export const SNEEZE = '!';

export interface Design {
  readonly rows: readonly string[];
  /** A gust for each flower: a direction or, where Wind chooses, several, as in `N|E`. */
  readonly forecast: readonly string[];
  readonly blooms?: boolean;
  readonly goal?: 'cover' | 'last-cell';
}

export function windsOf(gust: string): Direction[] {
  return gust.split('|') as Direction[];
}

export function isUnsure(gust: string): boolean {
  return gust.includes('|');
}

/** Whether a design has what each chapter after the first brings in, in their order. */
export const HAS = {
  rocks: ({ rows }) => rows.join('').includes(OBSTACLE),
  picnics: ({ rows }) => rows.join('').includes(PICNIC),
  blooms: ({ blooms }) => blooms === true,
  lastCell: ({ goal }) => goal === 'last-cell',
  unsureGusts: ({ forecast }) => forecast.some(isUnsure),
} satisfies Record<string, (design: Design) => boolean>;

function isGust(gust: string): boolean {
  const winds = windsOf(gust);
  return winds.every(isDirection) && new Set(winds).size === winds.length;
}

const SQUARE = not('The rows are a list of strings that make a square, from 3×3 to 6×6');
const SIGNS = not('A row is written with the signs . s F ~ # and x');
const LENGTH = not('The forecast is a list of 1 to 5 gusts');
const GUST = not(`A gust is one of ${DIRECTIONS.join(', ')}, or different ones joined as in N|E`);

export const DESIGN = v.object(
  {
    rows: v.pipe(
      v.array(v.pipe(v.string(SIGNS), v.regex(/^[.sF~#x]*$/, SIGNS)), SQUARE),
      v.minLength(3, SQUARE),
      v.maxLength(6, SQUARE),
      v.check((rows) => rows.every((row) => row.length === rows.length), SQUARE),
      v.check((rows) => rows.join('').includes(BARE), 'A garden has at least one bare cell, written “.”.'),
    ),
    forecast: v.pipe(
      v.array(v.pipe(v.string(GUST), v.check(isGust, GUST)), LENGTH),
      v.minLength(1, LENGTH),
      v.maxLength(5, LENGTH),
    ),
    blooms: v.optional(v.boolean(not('“blooms” is true or false')), false),
    goal: v.optional(v.picklist(['cover', 'last-cell'], not('The goal is cover or last-cell')), 'cover'),
  },
  'A design is an object with rows and a forecast, and perhaps blooms and a goal.',
);
