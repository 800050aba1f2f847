import { type Cell, cellAt, type Direction, indexOf } from '../../grid.ts';
import { gustOf } from '../gust.ts';
import { BARE, cellsWith, FLOWER, type Meadow, roundOf, SEED, windsLeft } from '../meadow.ts';
import { MODES } from '../modes.ts';
import { after } from '../rules.ts';
import { instantWins } from './advice.ts';
import { Sandbox } from './sandbox.ts';

export function bareCells(meadow: Meadow): Cell[] {
  return cellsWith(meadow, BARE);
}

/** The cells that were bare, and are not on the later ground. */
export function filledBy(before: Meadow, { ground }: Pick<Meadow, 'ground'>): Cell[] {
  return bareCells(before).filter((cell) => ground[indexOf(cell, before.setup.size)] !== BARE);
}

export function seededBy(meadow: Meadow, wind: Direction): Cell[] {
  return filledBy(meadow, gustOf(meadow, wind));
}

/** The bare cells that the flowers so far seed in none of the winds left. */
export function unreachedCells(meadow: Meadow): Cell[] {
  const reached = new Set(windsLeft(meadow).flatMap((wind) => seededBy(meadow, wind)));
  return bareCells(meadow).filter((cell) => !reached.has(cell));
}

/** The bare cells that no flower, wherever it stood, could seed in the winds left. */
export function shelteredCells(meadow: Meadow): Cell[] {
  return new Sandbox(meadow).shelteredCodes().map((code) => cellAt(code, meadow.setup.size));
}

/** Whether Wind is to move and has a gust that fills the board. */
export function gustCanFill(meadow: Meadow): boolean {
  return !meadow.winner && instantWins(meadow).some((wind) => after(meadow, [wind]).ending === 'gust-filled');
}

export function flowersToCome(meadow: Meadow): number {
  return MODES[meadow.setup.mode].rounds - roundOf(meadow) + (meadow.turn === 'dandelion' ? 1 : 0);
}

/** The bare cells that this one flower seeds in the winds left. */
export function cellsDownwind(meadow: Meadow, flower: Cell): Cell[] {
  const kept = indexOf(flower, meadow.setup.size);
  const ground = meadow.ground.map((each, index) => (each === FLOWER && index !== kept ? SEED : each));
  return windsLeft(meadow).flatMap((wind) => seededBy({ ...meadow, ground }, wind));
}

export function bareAfterEachGust(meadow: Meadow): Cell[][] {
  return windsLeft(meadow).map((wind) => bareCells(after(meadow, [wind])));
}
