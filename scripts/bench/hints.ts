import { Outlook } from '../../src/logic/dandelion/ideas/outlook.ts';
import { READERS } from '../../src/logic/dandelion/ideas/readings.ts';
import type { Meadow, Move } from '../../src/logic/dandelion/meadow.ts';
import type { Mode, Side } from '../../src/logic/dandelion/modes.ts';
import { guideFor } from '../../src/logic/dandelion/opponent/hint.ts';
import { after, legalMoves } from '../../src/logic/dandelion/rules.ts';
import { trySolve } from '../../src/logic/dandelion/solver/index.ts';
import { mixedGame } from './players.ts';

export const HINT_TARGET = 0.8;

export interface JudgedHint {
  readonly side: Side;
  /** The share of the losing moves that the hint's idea ranks below its move: 0 if it names none. */
  readonly ruledOut: number;
}

/** Counts the idea afresh, and so takes nothing from the hint but its move and the idea's name. */
function judged(meadow: Meadow, losing: readonly Move[]): JudgedHint {
  const { move, explanation } = guideFor(meadow);
  const { idea } = explanation;
  if (!idea) return { side: meadow.turn, ruledOut: 0 };
  const scoreOf = (each: Move): number => READERS[idea](new Outlook(after(meadow, [each]))).score;
  const score = scoreOf(move);
  return {
    side: meadow.turn,
    ruledOut: losing.filter((each) => scoreOf(each) < score).length / losing.length,
  };
}

/** The hint in each different position of these games that is won, has a losing move, and cannot be won on the spot. */
export function hintsIn(mode: Mode, games: number): JudgedHint[] {
  const met = Array.from({ length: games }, (_, seed) => mixedGame(mode, seed)).flat();
  const different = new Map(met.map((meadow) => [meadow.moves.join(), meadow]));
  return [...different.values()].flatMap((meadow) => {
    const moves = legalMoves(meadow);
    if (moves.some((move) => after(meadow, [move]).winner === meadow.turn)) return [];
    const winning = trySolve(meadow, Infinity) ?? [];
    const losing = moves.filter((move) => !winning.includes(move));
    return winning.length > 0 && losing.length > 0 ? judged(meadow, losing) : [];
  });
}

export function shareNamed(hints: readonly JudgedHint[]): number {
  return hints.filter(({ ruledOut }) => ruledOut > 0).length / hints.length;
}
