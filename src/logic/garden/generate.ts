import { BARE, OBSTACLE } from '../dandelion/meadow.ts';
import { DIRECTIONS } from '../grid.ts';
import type { Random } from '../random.ts';
import { type Design, LAWN, PICNIC } from './design.ts';
import { footholdsOf, hasOneAnswer, needsItsPieces, withSign } from './quality.ts';
import { start } from './rules.ts';

export interface Recipe extends Pick<Design, 'blooms' | 'goal'> {
  readonly gusts: number;
  readonly rocks?: number;
  readonly picnics?: number;
  /** How many of the gusts Wind chooses. */
  readonly unsure?: number;
  /** The least and most cells that no seed can reach. The fewer there are, the harder it is to begin. */
  readonly footholds: readonly [number, number];
}

/** One try at a forecast and pieces for a bed. It gives null unless they make a sound puzzle. */
export function tryGarden(bed: readonly string[], recipe: Recipe, random: Random): Design | null {
  const { gusts, rocks = 0, picnics = 0, unsure = 0, footholds, ...settings } = recipe;
  const rows = scatter(scatter(bed, OBSTACLE, BARE, rocks, random), PICNIC, LAWN, picnics, random);
  const firstUnsure = random.below(gusts - unsure + 1);
  const forecast = Array.from({ length: gusts }, (_, round) => {
    const wind = random.pick(DIRECTIONS);
    if (round < firstUnsure || round >= firstUnsure + unsure) return wind;
    const other = random.pick(DIRECTIONS.filter((each) => each !== wind));
    return DIRECTIONS.filter((each) => each === wind || each === other).join('|');
  });
  const design = { rows, forecast, ...settings };
  const { length } = footholdsOf(start(design));
  const isSound = length >= footholds[0] && length <= footholds[1] && hasOneAnswer(design);
  return isSound && needsItsPieces(design) ? design : null;
}

function scatter(
  rows: readonly string[],
  sign: string,
  on: string,
  count: number,
  random: Random,
): readonly string[] {
  if (count === 0) return rows;
  const places = [...rows.join('')].flatMap((each, index) => (each === on ? [index] : []));
  if (places.length === 0) return rows;
  return scatter(withSign(rows, random.pick(places), sign), sign, on, count - 1, random);
}
