import * as v from 'valibot';
import { DIRECTIONS, type Direction, isDirection } from '../grid.ts';
import { quoted } from '../words.ts';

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

function isGust(gust: string): boolean {
  const winds = windsOf(gust);
  return winds.every(isDirection) && new Set(winds).size === winds.length;
}

const rule =
  (allowed: string) =>
  ({ input }: { input: unknown }): string =>
    `${allowed}, not ${quoted(Array.isArray(input) ? `[${input.map(briefly)}]` : input)}.`;
const briefly = (item: unknown): string => (typeof item === 'string' ? item : typeof item);

const SQUARE = rule('The rows are a list of strings that make a square, from 3×3 to 6×6');
const SIGNS = rule('A row is written with the signs . s F ~ # and x');
const LENGTH = rule('The forecast is a list of 1 to 5 gusts');
const GUST = rule(`A gust is one of ${DIRECTIONS.join(', ')}, or different ones joined as in N|E`);

export const DESIGN = v.object(
  {
    rows: v.pipe(
      v.array(v.pipe(v.string(SIGNS), v.regex(/^[.sF~#x]*$/, SIGNS)), SQUARE),
      v.minLength(3, SQUARE),
      v.maxLength(6, SQUARE),
      v.check((rows) => rows.every((row) => row.length === rows.length), SQUARE),
      v.check((rows) => rows.join('').includes('.'), 'A garden has at least one bare cell, written “.”.'),
    ),
    forecast: v.pipe(
      v.array(v.pipe(v.string(GUST), v.check(isGust, GUST)), LENGTH),
      v.minLength(1, LENGTH),
      v.maxLength(5, LENGTH),
    ),
    blooms: v.optional(v.boolean(rule('“blooms” is true or false')), false),
    goal: v.optional(v.picklist(['cover', 'last-cell'], rule('The goal is cover or last-cell')), 'cover'),
  },
  'A design is an object with rows and a forecast, and perhaps blooms and a goal.',
);

/** A copy with its defaults filled in, or a `RangeError` that names what is allowed. */
export function checkedDesign(design: Design): Required<Design> {
  const result = v.safeParse(DESIGN, design, { abortEarly: true });
  if (!result.success) throw new RangeError(result.issues[0].message);
  return result.output;
}
