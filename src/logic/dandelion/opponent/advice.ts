import type { Random } from '../../random.ts';
import type { Meadow, Move } from '../meadow.ts';
import { after } from '../rules.ts';
import { gradeMoves, trySolve } from '../solver/index.ts';
import { Solver } from '../solver/solver.ts';
import { rankMoves } from './search.ts';

/** `winning` and `lost` are proved, with best play on both sides. */
export type Verdict = 'winning' | 'lost' | 'estimate';

export interface Advice {
  readonly verdict: Verdict;
  /** Equally good, and never empty. */
  readonly moves: readonly Move[];
  /** Whether every other move is known to be worse. */
  readonly complete: boolean;
}

const PLAYOUTS = 20_000;
const PROOF_NODES = 400_000;

/** The best that Master can find. */
export function adviceFor(meadow: Meadow, random: Random): Advice {
  return meadow.setup.size === 5 ? exactAdvice(meadow) : searchedAdvice(meadow, random);
}

/** Every winning move or, failing that, those that leave the fewest winning replies. */
export function exactAdvice(meadow: Meadow): Advice {
  const winning = trySolve(meadow, Infinity) ?? [];
  if (winning.length > 0) return { verdict: 'winning', moves: winning, complete: true };
  const graded = (gradeMoves(meadow, Infinity) ?? []).map(({ move, winningReplies }) => ({
    move,
    replies: after(meadow, [move]).winner ? Infinity : winningReplies,
  }));
  const fewest = Math.min(...graded.map(({ replies }) => replies));
  const moves = graded.filter(({ replies }) => replies === fewest).map(({ move }) => move);
  return { verdict: 'lost', moves, complete: true };
}

/** Proving one win is far cheaper than solving every move, so the likeliest are tried first. */
function searchedAdvice(meadow: Meadow, random: Random): Advice {
  const ranked = rankMoves(meadow, PLAYOUTS, random);
  const solver = new Solver(meadow, PROOF_NODES);
  for (const move of ranked) {
    const winner = solver.winnerAfter([move]);
    if (winner === meadow.turn) return { verdict: 'winning', moves: [move], complete: false };
    if (!winner) return { verdict: 'estimate', moves: [move], complete: false };
  }
  return { verdict: 'lost', moves: [ranked[0]], complete: false };
}
