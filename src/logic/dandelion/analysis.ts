export { dailyPuzzle, PUZZLE_COUNT, type Puzzle, puzzleMatch } from './puzzles/index.ts';
export { type Review, type ReviewedMove, reviewGame, type TurningPoint } from './review.ts';
export {
  type GradedMove,
  gradeMoves,
  NODE_BUDGET,
  SolverLimitError,
  trySolve,
  winningMoves,
} from './solver/index.ts';
export { sureCells } from './sure-cells.ts';
