import { type Day, weekdayOf } from '../../calendar.ts';
import { createRandom, type Random } from '../../random.ts';
import { type Meadow, type Move, start } from '../meadow.ts';
import { type Mode, SIDES, type Side } from '../modes.ts';
import { after, legalMoves } from '../rules.ts';
import { Solver } from '../solver/solver.ts';
import { numberedPuzzle, PUZZLE_COUNT, type Puzzle } from './numbered.ts';

interface RatedPuzzle extends Puzzle {
  readonly difficulty: number;
}

interface Line {
  readonly move: Move;
  readonly answers: readonly Move[];
}

const PUZZLE_KINDS: readonly (readonly [Mode, Side])[] = SIDES.flatMap((side) =>
  (['normal', 'classic', 'basic'] as const).map((mode) => [mode, side] as const),
);

export const FEWEST_CHOICES = 3;

const SAMPLE_GAMES = 12;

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
    for (const puzzle of puzzlesInAGame(...kinds[game % kinds.length], random)) {
      if (!best || misfit(puzzle, target) < misfit(best, target)) best = puzzle;
    }
  }
  // Most games hold a puzzle, but nothing proves that one of these must.
  const { mode, moves } = best ?? numberedPuzzle(1 + random.below(PUZZLE_COUNT));
  return { mode, moves };
}

/**
 * Roughly how many games there are to think about: the moves on offer, times the ways to play on
 * from the answer. Those are estimated as Knuth sizes a search tree, by multiplying the choices
 * along random games. It owes nothing to how the solver searches, so tuning that moves no puzzle.
 */
export function difficultyOf(meadow: Meadow, answer: Move): number {
  const random = createRandom('difficulty', ...meadow.moves);
  let total = 0;
  for (let game = 0; game < SAMPLE_GAMES; game++) {
    let ways = 1;
    for (let position = after(meadow, [answer]); !position.winner; ) {
      const moves = legalMoves(position);
      ways *= moves.length;
      position = after(position, [random.pick(moves)]);
    }
    total += ways;
  }
  return Math.round((legalMoves(meadow).length * total) / SAMPLE_GAMES);
}

/** The puzzles that arise in one game: it opens at random, and then one side keeps setting them. */
function puzzlesInAGame(mode: Mode, side: Side, random: Random): RatedPuzzle[] {
  const puzzles: RatedPuzzle[] = [];
  for (let meadow = start({ mode }); !meadow.winner; ) {
    const moves = random.shuffled(legalMoves(meadow));
    const isSetting = meadow.turn !== side && meadow.moves.length >= RANDOM_MOVES;
    const line = isSetting ? narrowestLine(meadow, moves) : null;
    if (line?.answers.length === 1) {
      const puzzle = after(meadow, [line.move]);
      if (legalMoves(puzzle).length >= FEWEST_CHOICES) {
        puzzles.push({ mode, moves: puzzle.moves, difficulty: difficultyOf(puzzle, line.answers[0]) });
      }
    }
    meadow = after(meadow, line ? [line.move, random.pick(line.answers)] : [moves[0]]);
  }
  return puzzles;
}

/** The first move that leaves as few winning answers as can be, without leaving none. */
function narrowestLine(meadow: Meadow, moves: readonly Move[]): Line | null {
  const solver = new Solver(meadow, Infinity);
  let narrowest: Line | null = null;
  for (const move of moves) {
    const answers = solver.winningMovesAfter([move]) ?? [];
    if (answers.length === 1) return { move, answers };
    if (answers.length > 0 && answers.length < (narrowest?.answers.length ?? Infinity))
      narrowest = { move, answers };
  }
  return narrowest;
}

/** How many times harder or easier than the target a puzzle is: 1 is a perfect fit. */
function misfit({ difficulty }: RatedPuzzle, target: number): number {
  return Math.max(difficulty / target, target / difficulty);
}
