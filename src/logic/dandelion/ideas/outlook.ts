import { DIRECTIONS, type Direction, isInside, STEPS } from '../../grid.ts';
import { BARE, FLOWER, type Ground, type Meadow, OBSTACLE, roundOf, SEED, windsLeft } from '../meadow.ts';
import { MODES } from '../modes.ts';
import type { Setup } from '../setup.ts';

/** A cell's place in reading order. */
export type CellIndex = number;

/** By place, then by direction, the cells that a flower's seeds fly over. */
type Paths = readonly (readonly (readonly CellIndex[])[])[];

const madePaths = new WeakMap<Setup, Paths>();

function pathsOn({ setup, ground }: Meadow): Paths {
  const { size } = setup;
  const pathFrom = (place: CellIndex, wind: Direction): CellIndex[] => {
    const path: CellIndex[] = [];
    for (let x = place % size, y = Math.floor(place / size); ; ) {
      x += STEPS[wind].x;
      y += STEPS[wind].y;
      if (!isInside({ x, y }, size) || ground[y * size + x] === OBSTACLE) return path;
      path.push(y * size + x);
    }
  };
  const paths =
    madePaths.get(setup) ?? ground.map((_, place) => DIRECTIONS.map((wind) => pathFrom(place, wind)));
  madePaths.set(setup, paths);
  return paths;
}

function bitOf(wind: Direction): number {
  return 1 << DIRECTIONS.indexOf(wind);
}

function placesWhere(
  ground: readonly Ground[],
  holds: (sign: Ground, place: CellIndex) => boolean,
): CellIndex[] {
  const places: CellIndex[] = [];
  for (let place = 0; place < ground.length; place++) if (holds(ground[place], place)) places.push(place);
  return places;
}

export function flowersToCome(meadow: Meadow): number {
  return meadow.winner ? 0 : MODES[meadow.setup.mode].rounds - Math.ceil(meadow.moves.length / 2);
}

/** The gusts to come that can help to fill the board. In last cell the final one is too late. */
export function gustsInTime(meadow: Meadow): number {
  const { mode, goal } = meadow.setup;
  return meadow.winner ? 0 : MODES[mode].rounds - roundOf(meadow) + (goal === 'last-cell' ? 0 : 1);
}

/** Whether the eighth gust of last cell has blown. No flower follows it, so what it fills is no help. */
export function isTooLate({ setup, moves }: Meadow): boolean {
  return setup.goal === 'last-cell' && moves.length === 2 * MODES[setup.mode].rounds;
}

/** Which of the winds left seed each bare cell, from the flowers so far: what a player can see by looking. */
export class Outlook {
  readonly winds: readonly Direction[];
  readonly bare: readonly CellIndex[];
  readonly flowers: readonly CellIndex[];
  readonly flowersLeft: number;
  /** Whether one wind will never blow, or will blow too late, and Wind chooses which. */
  readonly holdsOneBack: boolean;
  private readonly paths: Paths;
  /** For each place, a bit for each wind that seeds it. */
  private readonly seeders: Uint8Array;
  /** For each place, whether one wind brings it two seeds. */
  private readonly isHitTwice: Uint8Array;
  private ways?: Direction[][];

  constructor(readonly meadow: Meadow) {
    const { ground, setup } = meadow;
    this.winds = meadow.winner ? [] : windsLeft(meadow);
    this.flowersLeft = flowersToCome(meadow);
    this.holdsOneBack = !MODES[setup.mode].windRepeats && gustsInTime(meadow) < this.winds.length;
    this.paths = pathsOn(meadow);
    this.seeders = new Uint8Array(ground.length);
    this.isHitTwice = new Uint8Array(ground.length);
    this.bare = placesWhere(ground, (sign) => sign === BARE);
    this.flowers = placesWhere(ground, (sign) => sign === FLOWER);
    for (const wind of this.winds) {
      const bit = bitOf(wind);
      for (const flower of this.flowers) {
        for (const place of this.path(flower, wind)) {
          this.isHitTwice[place] |= this.seeders[place] & bit;
          this.seeders[place] |= bit;
        }
      }
    }
  }

  path(from: CellIndex, wind: Direction): readonly CellIndex[] {
    return this.paths[from][DIRECTIONS.indexOf(wind)];
  }

  /** The cells from which this wind would seed a place. */
  private upwind(of: CellIndex, wind: Direction): readonly CellIndex[] {
    return this.paths[of][(DIRECTIONS.indexOf(wind) + DIRECTIONS.length / 2) % DIRECTIONS.length];
  }

  seededBy(wind: Direction): CellIndex[] {
    const bit = bitOf(wind);
    return this.bare.filter((place) => this.seeders[place] & bit);
  }

  missedBy(wind: Direction): CellIndex[] {
    const bit = bitOf(wind);
    return this.bare.filter((place) => !(this.seeders[place] & bit));
  }

  /** The bare cells that this wind seeds, and no other. */
  onlyBy(wind: Direction): CellIndex[] {
    const bit = bitOf(wind);
    return this.bare.filter((place) => this.seeders[place] === bit);
  }

  outOfReach(): CellIndex[] {
    return this.bare.filter((place) => !this.seeders[place]);
  }

  /** The winds left that could ever seed a place, since there is a flower upwind or room for one. */
  waysInto(place: CellIndex): Direction[] {
    const { ground, setup } = this.meadow;
    const { blooms, plantsOnSeeds } = MODES[setup.mode];
    const canFlower = (from: CellIndex): boolean => blooms || plantsOnSeeds || ground[from] !== SEED;
    return this.winds.filter((wind) => this.upwind(place, wind).some(canFlower));
  }

  /** The bare cells that no wind left could ever seed, but for one that is `held` back. */
  sheltered(held?: Direction): CellIndex[] {
    this.ways ??= this.bare.map((place) => this.waysInto(place));
    const { ways } = this;
    return this.bare.filter((_, index) => ways[index].every((wind) => wind === held));
  }

  /** The cells that some gust would turn to flowers, in a mode where seeds bloom. */
  readyToBloom(): CellIndex[] {
    const { ground } = this.meadow;
    return placesWhere(ground, (sign, place) =>
      sign === SEED ? this.seeders[place] > 0 : sign === BARE && this.isHitTwice[place] > 0,
    );
  }

  /** The bare cells that Wind can keep from the flowers so far. */
  doubtful(gusts = gustsInTime(this.meadow)): CellIndex[] {
    const { windRepeats } = MODES[this.meadow.setup.mode];
    const missesNeeded = windRepeats ? 1 : gusts;
    const bits = this.winds.map(bitOf);
    return this.bare.filter(
      (place) => bits.filter((bit) => !(this.seeders[place] & bit)).length >= missesNeeded,
    );
  }
}
