import { allCells, type Cell, cellAt } from '../grid.ts';
import { createRandom, type Seed, seedText } from '../random.ts';
import { listOf } from '../say.ts';
import { capitalised, quoted } from '../words.ts';
import { ALL_MODE_NAMES, type Goal, MODE_NAMES, MODES, type Mode, SCORED_MODE_NAMES } from './modes.ts';

export interface SetupOptions {
  readonly mode: Mode;
  readonly size?: number;
  readonly goal?: Goal;
  /** Places the obstacles, unless `obstacles` names them. */
  readonly seed?: Seed;
  readonly obstacles?: readonly Cell[];
}

/** A setup with nothing left to defaults or chance. */
export interface Setup {
  readonly mode: Mode;
  readonly size: number;
  readonly goal: Goal;
  readonly obstacles: readonly Cell[];
}

/** Fills in the defaults, or throws a `RangeError` that names what is allowed. */
export function resolveSetup(options: SetupOptions): Setup {
  checkMode(options?.mode);
  const { mode } = options;
  const rules = MODES[mode];
  const { size = rules.sizes[0], goal = rules.goals[0], seed = '' } = options;
  checkBoard({ mode, size, goal });
  const text = seedText(seed);
  const obstacles = options.obstacles ?? scattered(rules.obstacles[size] ?? 0, size, text);
  checkObstacles(obstacles, mode, size);
  return { mode, size, goal, obstacles: [...obstacles] };
}

function scattered(count: number, size: number, seed: string): Cell[] {
  return createRandom('obstacles', seed, size).shuffled(allCells(size)).slice(0, count);
}

/** Throws a `RangeError` unless the mode has this size and this goal. */
export function checkBoard(board: Omit<Setup, 'obstacles'>): void {
  checkMode(board?.mode);
  const { mode, size, goal } = board;
  const { sizes, goals } = MODES[mode];
  if (!sizes.includes(size)) {
    const boards = sizes.map((side) => `${side}×${side}`);
    throw new RangeError(
      `${capitalised(mode)} is played on ${listOf(boards, 'or')}, not size ${quoted(size)}.`,
    );
  }
  if (!goals.includes(goal)) {
    throw new RangeError(`${capitalised(mode)}’s goal is ${listOf(goals, 'or')}, not ${quoted(goal)}.`);
  }
}

function checkMode(mode: Mode): void {
  if (ALL_MODE_NAMES.includes(mode)) return;
  const [plain, scored] = [listOf(MODE_NAMES, 'or'), listOf(SCORED_MODE_NAMES, 'or')];
  throw new RangeError(`The mode is ${plain}, or else ${scored}, not ${quoted(mode)}.`);
}

function checkObstacles(obstacles: readonly Cell[], mode: Mode, size: number): void {
  if (!Array.isArray(obstacles)) throw new RangeError('Obstacles are a list of cells, such as ["c3"].');
  if (obstacles.length > 0 && !MODES[mode].obstacles[size]) {
    throw new RangeError(`${capitalised(mode)} has no obstacles.`);
  }
  const cells = allCells(size);
  for (const [index, cell] of obstacles.entries()) {
    if (!cells.includes(cell)) {
      const last = cellAt(cells.length - 1, size);
      throw new RangeError(`An obstacle is a cell from a1 to ${last}, not ${quoted(cell)}.`);
    }
    if (obstacles.indexOf(cell) < index) throw new RangeError(`Only one obstacle fits on ${cell}.`);
  }
  if (obstacles.length === cells.length) throw new RangeError('Obstacles must leave a cell to plant on.');
}
