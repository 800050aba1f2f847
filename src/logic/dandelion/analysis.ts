export {
  type GradedMove,
  gradeMoves,
  NODE_BUDGET,
  SolverLimitError,
  trySolve,
  winningMoves,
} from './solver/index.ts';
