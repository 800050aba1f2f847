import { countBits } from '../../bits.ts';
import type { Random } from '../../random.ts';
import type { Meadow, Move } from '../meadow.ts';
import { legalMoves } from '../rules.ts';
import { LOW_BYTE, packMove } from '../solver/board.ts';
import { GapBoard } from '../solver/gap-board.ts';
import { takeCheapest } from '../solver/search.ts';
import { lineKey, symmetriesOf } from '../solver/symmetry.ts';

export interface ScoredMove {
  readonly move: Move;
  /** Dandelion can hold Wind to this many bare cells after the move. */
  readonly score: number;
  /** Whether that is exactly the score with best play, and no move does better. */
  readonly proved: boolean;
}

/** The legal moves, the most promising first, and equals in a random order. */
export function byPromise(meadow: Meadow, random: Random): Move[] {
  const list = new Int32Array(meadow.ground.length);
  const listed = list.subarray(0, new GapBoard(meadow).listMoves(0, list));
  const costs = new Map([...listed].map((move) => [move & LOW_BYTE, move >> 8]));
  const costOf = (move: Move): number => costs.get(packMove(move, meadow.setup.size)) ?? 0;
  return random.shuffled(legalMoves(meadow)).sort((a, b) => costOf(a) - costOf(b));
}

/**
 * Alpha-beta on Wind's score, always to the end of the game. It follows every gust but only the most
 * promising flowers, and then more of them, until it has tried all or its budget of nodes is spent.
 */
export function bestForScore(meadow: Meadow, nodeBudget: number, random: Random): ScoredMove {
  const { size } = meadow.setup;
  const cells = meadow.ground.length;
  const board = new GapBoard(meadow);
  let nodesLeft = nodeBudget;
  let width = 1;

  /** Exact between `floor` and `ceiling`. Once the budget is spent, Dandelion plants no more. */
  function scoreAfter(move: number, before: number, floor: number, ceiling: number): number {
    const at = board.play(before, move);
    const widest = board.widestGap(at);
    const winds = countBits(board.windsAt(at));
    const isWind = board.isWindsTurn(at);
    if (widest <= floor || winds <= (isWind ? 2 : 1) || --nodesLeft < 0) return widest;
    if (!isWind && winds === 2) return board.narrowestGap(at, floor);

    const list = board.listAt(at);
    const count = board.listMoves(at, list);
    let best = isWind ? 0 : widest;
    let tried = 0;
    for (let taken = 0; taken < count && (isWind ? best < ceiling : best > floor && tried < width); taken++) {
      const next = takeCheapest(list, taken, count);
      if (board.isOutdone(at, next, list, tried)) continue;
      list[tried++] = next;
      best = isWind
        ? Math.max(best, scoreAfter(next, at, Math.max(floor, best), ceiling))
        : Math.min(best, scoreAfter(next, at, floor, Math.min(ceiling, best)));
    }
    return best;
  }

  /** The best of these moves, or of as many as the budget reaches. */
  function bestOf(moves: readonly Move[]): Omit<ScoredMove, 'proved'> | null {
    const isWind = meadow.turn === 'wind';
    let best = null;
    for (const move of moves) {
      const floor: number = best && isWind ? best.score : 0;
      const ceiling: number = best && !isWind ? best.score : cells;
      const score = scoreAfter(packMove(move, size), 0, floor, ceiling);
      if (nodesLeft < 0) break;
      if (!best || (isWind ? score > floor : score < ceiling)) best = { move, score };
    }
    return best;
  }

  const moves = withoutMirrors(meadow, byPromise(meadow, random));
  let best = { move: moves[0], score: board.widestGap(0) };
  for (; ; width += Math.ceil(width / 2)) {
    best = bestOf([best.move, ...moves.filter((move) => move !== best.move)]) ?? best;
    if (nodesLeft < 0) return { ...best, proved: false };
    if (width >= cells || best.score === 0) return { ...best, proved: true };
  }
}

function withoutMirrors(meadow: Meadow, moves: readonly Move[]): Move[] {
  const symmetries = symmetriesOf(meadow);
  const keys = moves.map((move) => lineKey([move], meadow.setup.size, symmetries));
  return moves.filter((_, index) => keys.indexOf(keys[index]) === index);
}
