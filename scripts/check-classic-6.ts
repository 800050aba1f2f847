// A second proof that Wind wins Classic 6×6: `npx tsx scripts/check-classic-6.ts`.
// It shares no code with the solver and has no gaps, dominance or table: it keeps the real board,
// tries every legal flower, and finds a gust that answers it.
import { allCells, type Cell, DIRECTIONS, indexOf, ray } from '../src/logic/grid.ts';

const SIZE = 6;
const ROUNDS = 7;
const CELLS = allCells(SIZE);
const HALF = CELLS.length / 2;
const FULL = (1 << HALF) - 1;
/** Every other opening is a mirror image of one of these. */
const OPENINGS: readonly Cell[] = ['a1', 'a2', 'a3', 'b2', 'b3', 'c3'];

/** A set of cells, as the bits of the board's top and bottom halves. */
interface Area {
  top: number;
  bottom: number;
}

function areaOf(cells: readonly Cell[]): Area {
  const area = { top: 0, bottom: 0 };
  for (const index of cells.map((cell) => indexOf(cell, SIZE))) {
    area[index < HALF ? 'top' : 'bottom'] |= 1 << (index % HALF);
  }
  return area;
}

const SPOTS = CELLS.map((cell) => areaOf([cell]));
const RAYS = DIRECTIONS.map((direction) => CELLS.map((cell) => areaOf(ray(cell, direction, SIZE))));

/** Each set of winds as a list. Straight winds come first, as they are the likeliest to win. */
const WIND_LISTS = Array.from({ length: 1 << DIRECTIONS.length }, (_, winds) =>
  [0, 2, 4, 6, 1, 3, 5, 7].filter((wind) => winds & (1 << wind)),
);

const hasFlower = CELLS.map(() => false);
/** For each number of flowers and then each wind, the cells that its gust would seed. */
const gusts = Array.from({ length: ROUNDS }, () => DIRECTIONS.map(() => areaOf([])));
let positions = 0;

/** `winds` has a bit for each direction left; `top` and `bottom` are the cells that are not bare. */
function dandelionWins(round: number, winds: number, top: number, bottom: number): boolean {
  positions++;
  if ((top & bottom) === FULL) return true;
  if (round === ROUNDS) return lastFlowerWins(WIND_LISTS[winds], top, bottom);
  for (let cell = 0; cell < CELLS.length; cell++) {
    if (!hasFlower[cell] && flowerWins(cell, round, winds, top, bottom)) return true;
  }
  return false;
}

function flowerWins(cell: number, round: number, winds: number, top: number, bottom: number): boolean {
  for (const wind of WIND_LISTS[winds]) {
    gusts[round][wind].top = gusts[round - 1][wind].top | RAYS[wind][cell].top;
    gusts[round][wind].bottom = gusts[round - 1][wind].bottom | RAYS[wind][cell].bottom;
  }
  hasFlower[cell] = true;
  let wins = true;
  for (const wind of WIND_LISTS[winds]) {
    const gust = gusts[round][wind];
    wins = dandelionWins(
      round + 1,
      winds ^ (1 << wind),
      top | SPOTS[cell].top | gust.top,
      bottom | SPOTS[cell].bottom | gust.bottom,
    );
    if (!wins) break;
  }
  hasFlower[cell] = false;
  return wins;
}

/** Whether one more flower, even on a cell that has one, fills the board in both of the last two winds. */
function lastFlowerWins(winds: readonly number[], top: number, bottom: number): boolean {
  let placesTop = FULL;
  let placesBottom = FULL;
  for (const wind of winds) {
    const gust = gusts[ROUNDS - 1][wind];
    const upwind = RAYS[(wind + DIRECTIONS.length / 2) % DIRECTIONS.length];
    for (let half = 0; half < 2; half++) {
      const filled = half === 0 ? top | gust.top : bottom | gust.bottom;
      // The flower must stand on, or upwind of, every cell that the older ones leave bare.
      for (let bare = FULL & ~filled; bare; bare &= bare - 1) {
        const cell = half * HALF + 31 - Math.clz32(bare & -bare);
        placesTop &= SPOTS[cell].top | upwind[cell].top;
        placesBottom &= SPOTS[cell].bottom | upwind[cell].bottom;
        if ((placesTop | placesBottom) === 0) return false;
      }
    }
  }
  return true;
}

for (const opening of OPENINGS) {
  positions = 0;
  const wins = flowerWins(indexOf(opening, SIZE), 1, WIND_LISTS.length - 1, 0, 0);
  console.log(
    `${opening}: ${wins ? 'Dandelion' : 'Wind'} wins (${positions.toLocaleString('en-GB')} positions)`,
  );
  if (wins) process.exitCode = 1;
}
