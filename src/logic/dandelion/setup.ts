import { allCells, type Cell } from '../grid.ts';
import { createRandom, type Seed, seedText } from '../random.ts';
import { listOf, say } from '../say.ts';
import { quoted } from '../words.ts';
import { type Goal, MODES, type Mode, modeName } from './modes.ts';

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

/** Fills in the defaults. */
export function resolveSetup(options: SetupOptions): Setup {
  const rules = MODES[options.mode];
  const { mode, size = rules.sizes[0], goal = rules.goals[0], seed = '' } = options;
  return {
    mode,
    size,
    goal,
    obstacles: [...(options.obstacles ?? scattered(rules.obstacles[size], size, seed))],
  };
}

function scattered(count: number | undefined, size: number, seed: Seed): Cell[] {
  return count
    ? createRandom('obstacles', seedText(seed), size).shuffled(allCells(size)).slice(0, count)
    : [];
}

/** Why the mode has no such board, or null if it has. */
export function faultInSetup({ mode, size, goal, obstacles }: Setup): string | null {
  const rules = MODES[mode];
  if (!rules.sizes.includes(size)) {
    const sizes = rules.sizes.map((side) => `${side}×${side}`);
    return say('setup.size', { mode: modeName(mode), sizes: listOf(sizes, 'or'), size: quoted(size) });
  }
  if (!rules.goals.includes(goal)) {
    return say('setup.goal', { mode: modeName(mode), goals: listOf(rules.goals, 'or'), goal: quoted(goal) });
  }
  if (obstacles.length === 0) return null;
  if (!rules.obstacles[size]) return say('setup.noRocks', { mode: modeName(mode) });
  const cells = allCells(size);
  for (const [index, cell] of obstacles.entries()) {
    if (!cells.includes(cell))
      return say('setup.rockOutside', { last: cells[size * size - 1], cell: quoted(cell) });
    if (obstacles.indexOf(cell) < index) return say('setup.rockTwice', { cell });
  }
  return obstacles.length === cells.length ? say('setup.allRocks') : null;
}
