// What programs may use. Arguments are checked here, and nowhere further in.

import * as v from 'valibot';
import { isDay } from '../calendar.ts';
import { checked, faultless, not } from '../checked.ts';
import { type Cell, cellAt, isCell, isDirection, isInside, pointOf } from '../grid.ts';
import { seedText } from '../random.ts';
import { listOf } from '../say.ts';
import { quoted } from '../words.ts';
import { earlyEnd } from './ideas/early-end.ts';
import * as explaining from './ideas/explain.ts';
import { type IdeaName, READERS } from './ideas/readings.ts';
import * as sight from './ideas/sight.ts';
import * as meadows from './meadow.ts';
import { GROUNDS, gustsToCome, type Meadow, type Move } from './meadow.ts';
import { ALL_MODE_NAMES, ENDING_NAMES, GOAL_NAMES, LEVELS, MODES, SIDES } from './modes.ts';
import * as choosing from './opponent/choose.ts';
import * as favoured from './opponent/favoured.ts';
import * as hints from './opponent/hint.ts';
import * as daily from './puzzles/daily.ts';
import * as puzzles from './puzzles/index.ts';
import { isPuzzleId, PUZZLE_COUNT } from './puzzles/numbered.ts';
import * as reviews from './review.ts';
import * as rules from './rules.ts';
import * as teaching from './school/index.ts';
import * as records from './scoring/records.ts';
import { faultInSetup, resolveSetup } from './setup.ts';
import * as solver from './solver/index.ts';

export type { Explanation } from './ideas/explain.ts';
export type { IdeaName } from './ideas/readings.ts';
export type { Match } from './match.ts';
export type { Meadow, Move } from './meadow.ts';
export type { Goal, Level, Mode, Side } from './modes.ts';
export type { Hint } from './opponent/advice.ts';
export type { Guide } from './opponent/hint.ts';
export { PUZZLE_COUNT } from './puzzles/numbered.ts';
export type { Review } from './review.ts';
export type { MeadowEvent } from './rules.ts';
export type { Setup, SetupOptions } from './setup.ts';
export { NODE_BUDGET, SolverLimitError } from './solver/index.ts';

const oneOf = <const Item extends string | number>(name: string, items: readonly Item[]) =>
  v.picklist(items, not(`The ${name} is ${listOf(items, 'or')}`));

const MODE = oneOf('mode', ALL_MODE_NAMES);
const SIDE = oneOf('side', SIDES);
const IDEA = oneOf('idea', Object.keys(READERS) as IdeaName[]);
const GOAL = oneOf('goal', GOAL_NAMES);
const SIZE = v.number(not('A size is a number'));
const ROCKS = v.array(
  v.string(not('An obstacle is a cell')),
  not('Obstacles are a list of cells, such as ["c3"]'),
);
const MOVES = v.array(
  v.string(not('A move is a cell or a direction')),
  not('Moves are a list, such as ["c3", "NE"]'),
);
const BUDGET = v.custom(
  (nodes) => typeof nodes === 'number' && nodes >= 0,
  not('A node budget is a number from 0 up'),
);
const DAY = v.custom(isDay, not('A day is a real date such as 2026-12-25'));
const PUZZLE = v.custom(isPuzzleId, not(`A puzzle is a number from 1 to ${PUZZLE_COUNT} or a date`));
// `seedText` throws its own `RangeError` at one that is too long.
const SEED = v.pipe(
  v.union([v.string(), v.number()], not('A seed is text or a number')),
  v.transform(seedText),
);

const OPTIONS = v.pipe(
  v.object(
    {
      mode: MODE,
      size: v.optional(SIZE),
      goal: v.optional(GOAL),
      seed: v.optional(SEED),
      obstacles: v.optional(ROCKS),
    },
    not(`A setup has a mode, which is ${listOf(ALL_MODE_NAMES, 'or')}`),
  ),
  faultless((options) => faultInSetup(resolveSetup(options))),
);

const NOT_A_MEADOW = not('A meadow is what start() or play() gives');
const SETUP = v.pipe(
  v.object({ mode: MODE, size: SIZE, goal: GOAL, obstacles: ROCKS }, NOT_A_MEADOW),
  faultless((setup) => faultInSetup(setup)),
);
const GAME = v.object({ setup: SETUP, moves: MOVES }, not('A game is a setup and its moves'));

/** The moves are not replayed, so a program may draw a position of its own. */
const MEADOW = v.pipe(
  v.object(
    {
      setup: SETUP,
      moves: MOVES,
      ground: v.array(oneOf('ground', GROUNDS), NOT_A_MEADOW),
      turn: oneOf('turn', SIDES),
      winner: v.nullable(oneOf('winner', SIDES)),
      ending: v.nullable(oneOf('ending', ENDING_NAMES)),
    },
    NOT_A_MEADOW,
  ),
  faultless(({ setup: { mode, size }, moves, ground }) => {
    const most = 2 * MODES[mode].rounds;
    if (moves.length > most) return `This game has at most ${most} moves, not ${moves.length}.`;
    if (ground.length !== size ** 2) return `This meadow has ${size ** 2} cells, not ${ground.length}.`;
    const stray = moves.find((move) => !isDirection(move) && !isOnBoard(move, size));
    return stray !== undefined && `A move is a direction or a cell of the board, not ${quoted(stray)}.`;
  }),
);

function isOnBoard(cell: unknown, size: number): boolean {
  return isCell(cell) && isInside(pointOf(cell), size);
}

function offBoard({ setup: { size } }: Meadow, cell: Cell): string | false {
  return (
    !isOnBoard(cell, size) && `A cell is from a1 to ${cellAt(size ** 2 - 1, size)}, not ${quoted(cell)}.`
  );
}

function refused(meadow: Meadow, move: Move): string | false {
  const outcome = rules.play(meadow, move);
  return !outcome.ok && outcome.reason;
}

function finished(meadow: Meadow): string | false {
  return meadow.winner !== null && refused(meadow, '');
}

/** Reasons speak of a Wind that resists, which is false between partners. */
function unopposed({ setup }: Meadow): string | false {
  const { isAlone } = MODES[setup.mode];
  return isAlone && 'Solo has no opponent, so no move wins or loses. A hint gives the best cover found.';
}

const ANY = v.unknown();

export const start = checked(meadows.start, [OPTIONS]);
export const toRows = checked(meadows.toRows, [MEADOW]);
export const legalMoves = checked(rules.legalMoves, [MEADOW]);
export const play = checked(rules.play, [MEADOW, ANY]);
export const after = checked(rules.after, [MEADOW, MOVES]);

export const winningMoves = checked(solver.winningMoves, [MEADOW]);
export const trySolve = checked(solver.trySolve, [MEADOW, BUDGET]);
export const gradeMoves = checked(solver.gradeMoves, [MEADOW, BUDGET]);
export const reviewGame = checked(reviews.reviewGame, [GAME]);
export const chooseMove = checked(choosing.chooseMove, [MEADOW, oneOf('level', LEVELS), SEED], finished);
export const favouredSide = checked(favoured.favouredSide, [OPTIONS]);

export const puzzleMatch = checked(puzzles.puzzleMatch, [PUZZLE]);
export const dailyPuzzle = checked(daily.dailyPuzzle, [DAY]);
export const bestKnown = checked(records.bestKnown, [oneOf('size', MODES.solo.sizes)]);

/** The cells that will fill before the game ends. `sureInTime` leaves out a gust that follows the last flower. */
export const sureCells = checked((meadow: Meadow) => sight.sureCells(meadow, gustsToCome(meadow)), [MEADOW]);
export const sureInTime = checked((meadow: Meadow) => sight.sureCells(meadow), [MEADOW]);
export const reachOf = checked(
  (meadow: Meadow, cell: Cell) => sight.reachOf(meadow, cell),
  [MEADOW, ANY],
  offBoard,
);
export const sightOf = checked(
  sight.sightOf,
  [MEADOW, ANY],
  (meadow, cell) => cell !== undefined && offBoard(meadow, cell),
);
export const explain = checked(
  explaining.explain,
  [MEADOW, ANY, v.optional(IDEA)],
  (meadow, move) => refused(meadow, move) || unopposed(meadow),
);
export const hintFor = checked(hints.hintFor, [MEADOW], finished);
export const guideFor = checked(
  hints.guideFor,
  [MEADOW, v.optional(IDEA)],
  (meadow) => finished(meadow) || unopposed(meadow),
);
export const foregoneEnd = checked(earlyEnd, [MEADOW]);
export const SCHOOL = teaching.school();
export const lessonFor = checked(teaching.lessonFor, [MODE, SIDE, IDEA]);
