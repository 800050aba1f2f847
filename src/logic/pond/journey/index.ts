import { say } from '../../say.ts';
import { quoted } from '../../words.ts';
import { WATER_PLANS, type WaterPlan } from './waters.ts';

export interface JourneyPond {
  readonly name: string;
  /** The one thought that solves it, worded as a first hint. */
  readonly idea: string;
  readonly rows: readonly string[];
}

export interface JourneyWater extends Omit<WaterPlan, 'name' | 'ponds'> {
  readonly name: string;
  readonly ponds: readonly JourneyPond[];
}

/** Names and ideas are said when they are read, so they follow the player's language. */
export const JOURNEY: readonly JourneyWater[] = WATER_PLANS.map((water) => ({
  ...water,
  get name() {
    return say(water.name);
  },
  ponds: water.ponds.map(([name, idea, rows]) => ({
    get name() {
      return say(name);
    },
    get idea() {
      return say(idea);
    },
    rows,
  })),
}));

/** Waters count from 1. Throws a `RangeError` for one that does not exist. */
export function waterOf(water: number): JourneyWater {
  const found = Number.isInteger(water) && JOURNEY[water - 1];
  if (!found)
    throw new RangeError(`A water is a whole number from 1 to ${JOURNEY.length}, not ${quoted(water)}.`);
  return found;
}

export function journeyPond(water: number, number: number): JourneyPond {
  const { ponds } = waterOf(water);
  const found = Number.isInteger(number) && ponds[number - 1];
  if (!found) throw new RangeError(`A water’s ponds go from 1 to ${ponds.length}, not ${quoted(number)}.`);
  return found;
}

/** The waters of the Journey proper, which alone have endless ponds. Stars open what lies beyond. */
export const MAIN_WATERS = JOURNEY.filter(({ stars }) => stars === 0);
