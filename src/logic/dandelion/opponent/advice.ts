import type { Cell } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { type Meadow, type Move, windsLeft } from '../meadow.ts';
import { after } from '../rules.ts';
import { budgetFor, gradeMoves, trySolve } from '../solver/index.ts';
import { Solver } from '../solver/solver.ts';
import { bestOdds, playsTheOdds } from './odds.ts';
import { type Code, Sandbox } from './sandbox.ts';
import { rankMoves } from './search.ts';

/** `winning` and `lost` are proved, with best play on both sides. */
export type Prospect = 'winning' | 'lost' | 'estimate';

export interface Hint {
  readonly move: Move;
  readonly verdict: Prospect;
  /** It names the move, and says why. */
  readonly reason: string;
  /** The cells that the reason speaks of. */
  readonly cells: readonly Cell[];
}

interface Advice {
  readonly verdict: Prospect;
  /** Equally good, and never empty. */
  readonly moves: readonly Move[];
}

const PLAYOUTS = 12_000;
/** A node costs more on a larger board, so a search gets this many divided by the size. */
const NODE_WORK = 1_400_000;
/** With more winds than this to come, counting the odds does no better than playouts. */
const MOST_WINDS_COUNTED = 5;

/** The moves that end the game in the mover's favour. */
export function instantWins(meadow: Meadow): Move[] {
  const sandbox = new Sandbox(meadow);
  const winsAtOnce = (code: Code): boolean => {
    sandbox.play(code);
    const { winner } = sandbox;
    sandbox.reset();
    return winner === meadow.turn;
  };
  return sandbox
    .codes()
    .filter(winsAtOnce)
    .map((code) => sandbox.moveOf(code));
}

/** The best that Master can find. */
export function adviceFor(meadow: Meadow, random: Random): Advice {
  const isSmall = budgetFor(meadow.setup) === Infinity;
  return isSmall ? exactAdvice(meadow) : searchedAdvice(meadow, random);
}

/** Every winning move or, failing that, those that leave the fewest winning replies. */
function exactAdvice(meadow: Meadow): Advice {
  const winning = trySolve(meadow, Infinity) ?? [];
  if (winning.length > 0) return { verdict: 'winning', moves: winning };
  // A move that loses at once leaves no reply, but sets no problem either.
  const graded = (gradeMoves(meadow, Infinity) ?? []).map(({ move, winningReplies }) => ({
    move,
    replies: after(meadow, [move]).winner ? Infinity : winningReplies,
  }));
  const fewest = Math.min(...graded.map(({ replies }) => replies));
  const moves = graded.filter(({ replies }) => replies === fewest).map(({ move }) => move);
  return { verdict: 'lost', moves };
}

/** Proving one win is far cheaper than solving every move, so the likeliest are tried first. */
function searchedAdvice(meadow: Meadow, random: Random): Advice {
  const nodeBudget = NODE_WORK / meadow.setup.size;
  const ranked = rankMoves(meadow, PLAYOUTS, random);
  const countsOdds = playsTheOdds(meadow) && windsLeft(meadow).length <= MOST_WINDS_COUNTED;
  const best = countsOdds ? bestOdds(meadow, ranked, nodeBudget).move : ranked[0];
  const solver = new Solver(meadow, nodeBudget);
  for (const move of new Set([...instantWins(meadow), best, ...ranked])) {
    const winner = solver.winnerAfter([move]);
    if (winner === meadow.turn) return { verdict: 'winning', moves: [move] };
    if (!winner) return { verdict: 'estimate', moves: [move] };
  }
  return { verdict: 'lost', moves: [best] };
}
