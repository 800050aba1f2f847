import { accountOf } from './ideas/explain.ts';
import { optionsIn } from './ideas/playbook.ts';
import { meadowOf, type Position } from './match.ts';
import type { Meadow, Move } from './meadow.ts';
import { otherSide, type Side } from './modes.ts';
import { budgetFor } from './solver/index.ts';
import { Solver } from './solver/solver.ts';

export interface ReviewedMove {
  readonly move: Move;
  readonly side: Side;
  /** Who was winning before the move, or null where that is unsolved. */
  readonly leader: Side | null;
  /** The moves that would have won, or null where that is unsolved. */
  readonly winningMoves: readonly Move[] | null;
}

export type TurningPoint =
  /** The loser's last move from a won position: its place in the moves, from 0, and what would have won. */
  | { readonly kind: 'found'; readonly index: number; readonly winningMoves: readonly Move[] }
  | { readonly kind: 'never-winning' }
  /** If the loser ever had a win, it was earlier than the solver can see. */
  | { readonly kind: 'unsolved' };

export interface Review {
  readonly moves: readonly ReviewedMove[];
  /** Who lost. In an unfinished game, who is losing, or null where that is unsolved. */
  readonly loser: Side | null;
  readonly turningPoint: TurningPoint;
  /** By their place in the moves, why each mistake lost, where a taught idea explains it. */
  readonly reasons?: Readonly<Partial<Record<number, string>>>;
}

type Judgement = Pick<ReviewedMove, 'leader' | 'winningMoves'>;

/** Judges every move of a game, finished or not. Every 5×5 game is solved from end to end. */
export function reviewGame(game: Position): Review {
  const last = meadowOf(game);
  const { setup, moves } = last;
  // A node takes longer on a larger board, so it gets fewer of them.
  let budget = Math.floor((budgetFor(setup) * 5) / setup.size);
  const judge = (meadow: Meadow, leaderAfter: Side | null): Judgement => {
    if (meadow.winner) return { leader: meadow.winner, winningMoves: [] };
    const solver = new Solver(meadow, budget);
    const winningMoves = solver.winningMovesAfter([]);
    budget -= solver.nodes;
    if (!winningMoves) return { leader: leaderAfter === meadow.turn ? meadow.turn : null, winningMoves };
    return { leader: winningMoves.length > 0 ? meadow.turn : otherSide(meadow.turn), winningMoves };
  };

  const winner = judge(last, null).leader;
  const reviewed: ReviewedMove[] = [];
  const reasons: Record<number, string> = {};
  // From the end, where positions are cheap, so that the budget reaches as far back as it can.
  for (let index = moves.length - 1; index >= 0; index--) {
    const before = meadowOf(game, index);
    const leaderAfter = reviewed.length > 0 ? reviewed[0].leader : winner;
    reviewed.unshift({ move: moves[index], side: before.turn, ...judge(before, leaderAfter) });
    const why = whyItLost(before, reviewed[0]);
    if (why) reasons[index] = why;
  }
  return {
    moves: reviewed,
    loser: winner && otherSide(winner),
    turningPoint: findTurningPoint(reviewed, winner),
    ...(Object.keys(reasons).length > 0 && { reasons }),
  };
}

function whyItLost(before: Meadow, { move, winningMoves }: ReviewedMove): string | undefined {
  if (!winningMoves?.length || winningMoves.includes(move)) return undefined;
  const options = optionsIn(before).map((option) => ({
    ...option,
    wins: winningMoves.includes(option.move),
  }));
  const { reason, why, explanation } = accountOf(before, move, options);
  return reason || explanation.line.length === 1 ? why : undefined;
}

function findTurningPoint(moves: readonly ReviewedMove[], winner: Side | null): TurningPoint {
  if (!winner) return { kind: 'unsolved' };
  const index = moves.findLastIndex(({ leader }) => leader !== winner);
  if (index < 0) return { kind: 'never-winning' };
  const { winningMoves } = moves[index];
  return winningMoves ? { kind: 'found', index, winningMoves } : { kind: 'unsolved' };
}
