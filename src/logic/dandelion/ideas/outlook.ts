import { countBits } from '../../bits.ts';
import { DIRECTIONS, type Direction, isInside, STEPS } from '../../grid.ts';
import { remembered } from '../../remembered.ts';
import {
  BARE,
  type CellIndex,
  FLOWER,
  flowersToCome,
  gustsToCome,
  type Meadow,
  OBSTACLE,
  placesWith,
  SEED,
  windsLeft,
} from '../meadow.ts';
import { MODES } from '../modes.ts';
import type { Setup } from '../setup.ts';

/** The paths traced so far on a board, by place and then by direction. */
const pathsOn = remembered(({ size }: Setup): CellIndex[][] => Array(size * size * DIRECTIONS.length));

function bitOf(wind: Direction): number {
  return 1 << DIRECTIONS.indexOf(wind);
}

function opposite(wind: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(wind) + DIRECTIONS.length / 2) % DIRECTIONS.length];
}

/** The gusts to come that can help to fill the board. In last cell the final one is too late. */
export function gustsInTime(meadow: Meadow): number {
  return Math.max(0, gustsToCome(meadow) - Number(meadow.setup.goal === 'last-cell'));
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
  private readonly paths: CellIndex[][];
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
    this.paths = pathsOn(setup);
    this.seeders = new Uint8Array(ground.length);
    this.isHitTwice = new Uint8Array(ground.length);
    this.bare = placesWith(meadow, BARE);
    this.flowers = placesWith(meadow, FLOWER);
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

  /** The cells that a flower's seeds fly over. */
  path(from: CellIndex, wind: Direction): readonly CellIndex[] {
    const key = from * DIRECTIONS.length + DIRECTIONS.indexOf(wind);
    this.paths[key] ??= this.trace(from, wind);
    return this.paths[key];
  }

  private trace(from: CellIndex, wind: Direction): CellIndex[] {
    const { ground, setup } = this.meadow;
    const { size } = setup;
    const path: CellIndex[] = [];
    for (let x = from % size, y = Math.floor(from / size); ; path.push(y * size + x)) {
      x += STEPS[wind].x;
      y += STEPS[wind].y;
      if (!isInside({ x, y }, size) || ground[y * size + x] === OBSTACLE) return path;
    }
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
    return this.winds.filter((wind) => this.path(place, opposite(wind)).some(canFlower));
  }

  /** The bare cells that no wind left could ever seed, but for one that is `held` back. */
  sheltered(held?: Direction): CellIndex[] {
    this.ways ??= this.bare.map((place) => this.waysInto(place));
    const { ways } = this;
    return this.bare.filter((_, index) => ways[index].every((wind) => wind === held));
  }

  /** The cells that some gust would turn to flowers, in a mode where seeds bloom. */
  readyToBloom(): CellIndex[] {
    const { meadow, seeders, isHitTwice } = this;
    const isReady = (place: CellIndex): number =>
      (meadow.ground[place] === SEED ? seeders : isHitTwice)[place];
    return placesWith(meadow, BARE, SEED).filter(isReady);
  }

  /** The bare cells that Wind can keep from the flowers so far. */
  doubtful(gusts = gustsInTime(this.meadow)): CellIndex[] {
    const { windRepeats } = MODES[this.meadow.setup.mode];
    const missesNeeded = windRepeats ? 1 : gusts;
    return this.bare.filter((place) => this.winds.length - countBits(this.seeders[place]) >= missesNeeded);
  }
}
