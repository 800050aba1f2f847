import { type Day, weekdayOf } from '../../calendar.ts';
import { createRandom } from '../../random.ts';
import { misfit, PUZZLE_KINDS, type Puzzle, puzzlesInAGame, type RatedPuzzle } from './generate.ts';
import { numberedPuzzle, PUZZLE_COUNT } from './numbered.ts';

/** The difficulty to aim for, from Monday to Sunday. */
const TARGETS = [100, 300, 1_000, 4_000, 15_000, 60_000, 250_000];
const CLOSE_ENOUGH = 2.5;
const MOST_GAMES = 18;
/** Earlier positions are too slow to solve while the player waits. */
const RANDOM_MOVES = 5;

/** The same for everyone on the same date. Codes name a daily by its date, so this never changes. */
export function dailyPuzzle(day: Day): Puzzle {
  const target = TARGETS[weekdayOf(day)];
  const random = createRandom('daily puzzle', day);
  const kinds = random.shuffled(PUZZLE_KINDS);
  let best: RatedPuzzle | undefined;
  for (let game = 0; game < MOST_GAMES && (!best || misfit(best, target) > CLOSE_ENOUGH); game++) {
    for (const puzzle of puzzlesInAGame(kinds[game % kinds.length], RANDOM_MOVES, random)) {
      if (!best || misfit(puzzle, target) < misfit(best, target)) best = puzzle;
    }
  }
  // Most games hold a puzzle, but nothing proves that one of these must.
  const { mode, moves } = best ?? numberedPuzzle(1 + random.below(PUZZLE_COUNT));
  return { mode, moves };
}
