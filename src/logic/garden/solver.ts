import { lowestBit } from '../bits.ts';
import { BARE, FLOWER, OBSTACLE, SEED } from '../dandelion/meadow.ts';
import { type Cell, cellAt, type Direction, isInside, STEPS } from '../grid.ts';
import { PICNIC, windsOf } from './design.ts';
import { after, cellsWith, type Garden, gustsBlown, isGustDue, sizeOf } from './rules.ts';

/** A set of cells is two words of this many bits: the first 18 cells, then the rest. */
const HALF = 18;
/** Set in a ray's first word if it passes over a picnic. */
const SPOILS = 1 << 30;

/** For each cell, the two words of the bed's cells that its seeds reach. */
function raysOf(ground: readonly string[], size: number, wind: Direction): Int32Array {
  const rays = new Int32Array(2 * ground.length);
  const step = STEPS[wind];
  for (let from = 0; from < ground.length; from++) {
    const at = { x: (from % size) + step.x, y: Math.floor(from / size) + step.y };
    for (; isInside(at, size); at.x += step.x, at.y += step.y) {
      const to = at.y * size + at.x;
      if (ground[to] === OBSTACLE) break;
      if (ground[to] === PICNIC) rays[2 * from] |= SPOILS;
      if (ground[to] === BARE || ground[to] === SEED)
        rays[2 * from + (to < HALF ? 0 : 1)] |= 1 << (to % HALF);
    }
  }
  return rays;
}

/** An exhaustive search on a packed board. A property test holds it to the rules. */
class Search {
  /** By round, the rays of each wind that may blow. */
  private readonly rounds: Int32Array[][];
  private readonly blooms: boolean;
  private readonly gustMayFill: boolean;
  private readonly root: [bare0: number, bare1: number, flowers0: number, flowers1: number] = [0, 0, 0, 0];

  /** Ways are counted up to `limit`. With unsure gusts, the count is that of Wind's best choice. */
  constructor(
    garden: Garden,
    private readonly limit: number,
  ) {
    const { design, ground } = garden;
    const gusts = design.forecast.slice(gustsBlown(garden));
    this.rounds = gusts.map((gust) => windsOf(gust).map((wind) => raysOf(ground, sizeOf(garden), wind)));
    this.blooms = design.blooms;
    this.gustMayFill = design.goal === 'cover';
    for (const [index, sign] of ground.entries()) {
      if (sign !== BARE && sign !== FLOWER) continue;
      this.root[(sign === BARE ? 0 : 2) + (index < HALF ? 0 : 1)] |= 1 << (index % HALF);
    }
  }

  waysFrom(index: number): number {
    const [bare0, bare1, flowers0, flowers1] = this.root;
    const [bit0, bit1] = index < HALF ? [1 << index, 0] : [0, 1 << (index - HALF)];
    return this.blow(0, bare0 ^ bit0, bare1 ^ bit1, flowers0 | bit0, flowers1 | bit1);
  }

  private plant(round: number, bare0: number, bare1: number, flowers0: number, flowers1: number): number {
    let ways = 0;
    for (let left = bare0; left && ways < this.limit; left &= left - 1) {
      ways += this.blow(round, bare0 ^ (left & -left), bare1, flowers0 | (left & -left), flowers1);
    }
    for (let left = bare1; left && ways < this.limit; left &= left - 1) {
      ways += this.blow(round, bare0, bare1 ^ (left & -left), flowers0, flowers1 | (left & -left));
    }
    return ways;
  }

  private blow(round: number, bare0: number, bare1: number, flowers0: number, flowers1: number): number {
    if (!(bare0 | bare1)) return 1;
    let ways = this.limit;
    for (const rays of this.rounds[round]) {
      let hit0 = 0;
      let hit1 = 0;
      // A cell blooms if a seed comes when it already holds one.
      let bloom0 = 0;
      let bloom1 = 0;
      for (let half = 0; half < 2; half++) {
        for (let left = half ? flowers1 : flowers0; left; left &= left - 1) {
          const at = 2 * (half * HALF + lowestBit(left));
          bloom0 |= rays[at] & (hit0 | ~bare0);
          bloom1 |= rays[at + 1] & (hit1 | ~bare1);
          hit0 |= rays[at];
          hit1 |= rays[at + 1];
        }
      }
      if (hit0 & SPOILS) return 0;
      const left0 = bare0 & ~hit0;
      const left1 = bare1 & ~hit1;
      if (!this.blooms) bloom0 = bloom1 = 0;
      if (!(left0 | left1)) ways = this.gustMayFill ? 1 : 0;
      else if (round + 1 === this.rounds.length) ways = 0;
      else ways = Math.min(ways, this.plant(round + 1, left0, left1, flowers0 | bloom0, flowers1 | bloom1));
      if (!ways) return 0;
    }
    return ways;
  }
}

/** Every flower that wins, whatever Wind picks. There is none while a gust is due, or after the end. */
export function winningMoves(garden: Garden): Cell[] {
  if (garden.ending || isGustDue(garden)) return [];
  const search = new Search(garden, 1);
  return garden.ground.flatMap((sign, index) =>
    sign === BARE && search.waysFrom(index) ? [cellAt(index, sizeOf(garden))] : [],
  );
}

/** How many ways there are to win from a turn to plant, counted as far as `limit`. */
export function countWays(garden: Garden, limit: number): number {
  if (garden.ending) return garden.status === 'won' ? limit : 0;
  const search = new Search(garden, limit);
  let ways = 0;
  for (let index = 0; index < garden.ground.length && ways < limit; index++) {
    if (garden.ground[index] === BARE) ways += search.waysFrom(index);
  }
  return Math.min(ways, limit);
}

const MOST_WAYS = 20;

/** The gust that is due. Given a choice, Wind leaves the fewest ways to win, and then the most bare cells. */
export function nextGust(garden: Garden): Direction {
  const winds = windsOf(garden.design.forecast[gustsBlown(garden)]);
  if (winds.length === 1) return winds[0];
  const choices = winds.map((wind) => {
    const blown = after(garden, [wind]);
    return { wind, ways: countWays(blown, MOST_WAYS), bare: cellsWith(blown, BARE).length };
  });
  return choices.sort((a, b) => a.ways - b.ways || b.bare - a.bare)[0].wind;
}

/** The moves that win from here against `nextGust`, gusts included. It is empty if nothing wins. */
export function winningLine(garden: Garden): string[] {
  const move = !garden.ending && isGustDue(garden) ? nextGust(garden) : winningMoves(garden)[0];
  return move ? [move, ...winningLine(after(garden, [move]))] : [];
}
