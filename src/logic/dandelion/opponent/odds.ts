import type { Meadow, Move } from '../meadow.ts';
import { MODES } from '../modes.ts';
import { LOW_BYTE, packMove } from '../solver/board.ts';
import { RowBoard } from '../solver/row-board.ts';

export interface Odds {
  readonly move: Move;
  readonly chance: number;
}

const CANDIDATES = 24;

/**
 * Whether Dandelion is to move in last cell where seeds bloom. Against a Wind that never slips every flower
 * looks equally hopeless there, so it plays as if Wind were random.
 */
export function playsTheOdds({ setup, turn }: Meadow): boolean {
  return turn === 'dandelion' && MODES[setup.mode].blooms && setup.goal === 'last-cell';
}

/**
 * Of the best ranked flowers, the one with the best chance found against a random Wind.
 * It follows every gust but only the few flowers that fill most, so each chance is one that
 * Dandelion can really get. It then tries more flowers, until the budget of nodes is spent.
 */
export function bestOdds(meadow: Meadow, ranked: readonly Move[], nodeBudget: number): Odds {
  const board = new RowBoard(meadow);
  let nodesLeft = nodeBudget;
  let width = 1;

  /** Dandelion's chance after the move. One that cannot beat `floor` may be given too low. */
  function chanceAfter(move: number, before: number, floor: number): number {
    if (--nodesLeft < 0) return 0;
    const at = board.play(before, move & LOW_BYTE);
    const winner = board.winner(at);
    if (winner) return winner === 'dandelion' ? 1 : 0;
    const list = board.listAt(at);
    return (board.isWindsTurn(at) ? averageGust : bestFlower)(list, board.listMoves(at, list), at, floor);
  }

  function averageGust(list: Int32Array, count: number, at: number, floor: number): number {
    let sum = 0;
    for (let left = count - 1; left >= 0; left--) {
      // What this gust must allow, even if all the rest are certain wins.
      const needed = floor * count - sum - left;
      const chance = chanceAfter(list[left], at, needed);
      if (chance <= needed) return 0;
      sum += chance;
    }
    return sum / count;
  }

  function bestFlower(list: Int32Array, count: number, at: number, floor: number): number {
    const flowers = list.subarray(0, count).sort();
    let best = 0;
    for (let tried = 0; tried < Math.min(width, count) && best < 1; tried++) {
      best = Math.max(best, chanceAfter(flowers[tried], at, Math.max(best, floor)));
    }
    return best;
  }

  let best = { move: ranked[0], chance: 0 };
  for (; nodesLeft > 0 && best.chance < 1 && width < 2 * ranked.length; width += Math.ceil(width / 2)) {
    for (const move of new Set([best.move, ...ranked.slice(0, CANDIDATES)])) {
      const chance = chanceAfter(packMove(move, meadow.setup.size), 0, best.chance);
      if (chance > best.chance) best = { move, chance };
    }
  }
  return best;
}
