import { countBits } from '../../bits.ts';
import type { Random } from '../../random.ts';
import { BARE, type CellIndex, FLOWER, type Meadow, placesWith } from '../meadow.ts';
import { packCells, reachIndex, reachOn, WORDS } from '../solver/reach.ts';

/** Writes how many of the `open` cells a flower covers from each place, and gives the most. */
function countGains(reach: Int32Array, winds: number, open: Int32Array, gains: Int32Array): number {
  const a = open[0];
  const b = open[1];
  const c = open[2];
  const d = open[3];
  const e = open[4];
  let most = 0;
  for (let cell = 0, at = reachIndex(0, winds); cell < gains.length; cell++, at += WORDS) {
    let gain = countBits(reach[at] & a) + countBits(reach[at + 1] & b) + countBits(reach[at + 2] & c);
    if (d | e) gain += countBits(reach[at + 3] & d) + countBits(reach[at + 4] & e);
    gains[cell] = gain;
    if (gain > most) most = gain;
  }
  return most;
}

/** A way to play on: the winds in the order they blow, the flowers in the order they are planted. */
export interface Plan {
  readonly winds: readonly number[];
  readonly flowers: readonly number[];
  readonly bare: number;
}

/** A place that covers this many fewer cells than the best is never chosen. */
const WORST_LOSS = 6;
/** How likely a place is, beside one that covers a cell more, as annealing starts and ends. */
const HOT = 0.22;
const COLD = 0.02;

/**
 * Once the order of the winds is fixed, each flower covers its rays in the winds from its own round
 * on, whatever the others do. What is left is to choose the places whose rays cover most together.
 */
export class Annealer {
  private readonly reach: Int32Array;
  private readonly planted: readonly CellIndex[];
  private readonly bare: Int32Array;
  private readonly open = new Int32Array(WORDS);
  private readonly gains: Int32Array;
  private readonly weights = new Float64Array(WORST_LOSS);

  constructor(
    meadow: Meadow,
    private readonly random: Random,
  ) {
    this.reach = reachOn(meadow.setup.size);
    this.planted = placesWith(meadow, FLOWER);
    this.bare = packCells(placesWith(meadow, BARE));
    this.gains = new Int32Array(meadow.ground.length);
  }

  /** The best plan met while moving each flower `sweeps` times. The last flower meets only the last wind. */
  anneal(winds: readonly number[], from: readonly number[], sweeps: number): Plan {
    const setFrom = (first: number): number => winds.slice(first).reduce((set, wind) => set | (1 << wind), 0);
    const flowers = [...from];
    const sets = flowers.map((_, index) => setFrom(winds.length - flowers.length + index));
    const base = this.bare.slice();
    for (const cell of this.planted) this.cover(base, cell, setFrom(0));
    let best = { winds, flowers: from, bare: countAll(base) };

    for (let sweep = 0; sweep < sweeps && best.bare > 0; sweep++) {
      this.setHeat(HOT + ((COLD - HOT) * sweep) / sweeps);
      for (let moved = 0; moved < flowers.length; moved++) {
        for (let word = 0; word < WORDS; word++) this.open[word] = base[word];
        for (let other = 0; other < flowers.length; other++) {
          if (other !== moved) this.cover(this.open, flowers[other], sets[other]);
        }
        const most = countGains(this.reach, sets[moved], this.open, this.gains);
        const bare = countAll(this.open) - most;
        if (bare < best.bare) best = { winds, flowers: flowers.with(moved, this.gains.indexOf(most)), bare };
        flowers[moved] = this.pickPlace(most);
      }
    }
    return best;
  }

  private cover(open: Int32Array, cell: number, winds: number): void {
    const at = reachIndex(cell, winds);
    for (let word = 0; word < WORDS; word++) open[word] &= ~this.reach[at + word];
  }

  /** Multiplying, unlike `Math.exp`, gives the same weights in every browser. */
  private setHeat(heat: number): void {
    for (let loss = 0, weight = 1; loss < WORST_LOSS; loss++, weight *= heat) this.weights[loss] = weight;
  }

  private pickPlace(most: number): number {
    const { gains, weights } = this;
    let total = 0;
    for (let cell = 0; cell < gains.length; cell++) {
      if (most - gains[cell] < WORST_LOSS) total += weights[most - gains[cell]];
    }
    let left = this.random.fraction() * total;
    for (let cell = 0; cell < gains.length; cell++) {
      if (most - gains[cell] < WORST_LOSS) left -= weights[most - gains[cell]];
      if (left < 0) return cell;
    }
    return gains.indexOf(most);
  }
}

function countAll(words: Int32Array): number {
  let count = 0;
  for (let word = 0; word < WORDS; word++) count += countBits(words[word]);
  return count;
}
