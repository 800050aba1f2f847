import type { Meadow } from '../meadow.ts';
import { MODES, type Side } from '../modes.ts';
import { instantWins } from '../opponent/advice.ts';
import { Solver } from '../solver/solver.ts';
import { optionsIn } from './playbook.ts';

/** Enough to notice an endgame. */
const GLANCE = 2000;
const BUDGET_GROWTH = 8;
/** Looking for another line, a board gets this much divided by its cells, in positions and in the solver's nodes. */
const POSITIONS_WORK = 10_000;
const NODE_WORK = 2_000_000;

/** Whether every position of this game is small enough to solve while the player waits. */
export function isSolvable({ setup: { mode, size } }: Meadow): boolean {
  const { blooms, scoring } = MODES[mode];
  return size <= 6 && !blooms && !scoring;
}

function winnerWithin(meadow: Meadow, nodeBudget: number): Side | null {
  return meadow.winner ?? new Solver(meadow, nodeBudget).winnerAfter([]);
}

/**
 * Ways to play on to the end, as the ideas would have it, so that a line looks like the lessons. The
 * proved winner never slips, and the loser lasts beyond the reply if it can. With no proved winner, a
 * line is an estimate.
 */
export class Lines {
  private readonly solver: Solver;
  private readonly known = new Map<Meadow, Meadow[]>();
  private plainest?: Meadow[];

  constructor(
    private readonly from: Meadow,
    private readonly winner: Side | null,
  ) {
    this.solver = new Solver(from, isSolvable(from) ? Infinity : NODE_WORK / from.ground.length);
  }

  /** The positions of the line that the ideas like best, from the first. */
  get best(): Meadow[] {
    if (this.plainest) return this.plainest;
    const line = [this.from];
    for (let [meadow] = line, { winner } = this; !meadow.winner; line.push(meadow)) {
      winner ??= winnerWithin(meadow, GLANCE);
      const choices = this.choicesIn(meadow);
      meadow = winner === meadow.turn ? keepingTheWin(choices, winner) : (choices.find(lasts) ?? choices[0]);
    }
    this.plainest = line;
    return line;
  }

  /** A line whose every later position passes a test, or null if none is found. */
  where(holds: (position: Meadow) => boolean): Meadow[] | null {
    if (this.best.slice(1).every(holds)) return this.best;
    return this.winner && this.search(this.from, holds);
  }

  private search(meadow: Meadow, holds: (position: Meadow) => boolean): Meadow[] | null {
    if (meadow.winner) return [meadow];
    if (!this.known.has(meadow) && this.known.size > POSITIONS_WORK / meadow.ground.length) return null;
    const choices = this.choicesIn(meadow);
    const isWinning = meadow.turn === this.winner;
    const lasting = isWinning ? [] : choices.filter(lasts);
    for (const next of (lasting.length > 0 ? lasting : choices).filter(holds)) {
      const moves = next.moves.slice(this.from.moves.length);
      if (isWinning && (next.winner ?? this.solver.winnerAfter(moves)) !== this.winner) continue;
      const rest = this.search(next, holds);
      if (rest) return [meadow, ...rest];
    }
    return null;
  }

  /** The positions one move on, best first. Nobody passes up a win on the spot, or loses on it by choice. */
  private choicesIn(meadow: Meadow): Meadow[] {
    let choices = this.known.get(meadow);
    if (!choices) {
      const all = optionsIn(meadow).map(({ next }) => next);
      choices = all.filter(({ winner }) => winner === all[0].winner);
      this.known.set(meadow, choices);
    }
    return choices;
  }
}

function lasts(meadow: Meadow): boolean {
  return !meadow.winner && instantWins(meadow).length === 0;
}

/** One choice has a short proof, so none is searched for long at first. */
function keepingTheWin(choices: readonly Meadow[], winner: Side): Meadow {
  for (let budget = isSolvable(choices[0]) ? Infinity : GLANCE; ; budget *= BUDGET_GROWTH) {
    const winning = choices.find((next) => winnerWithin(next, budget) === winner);
    if (winning) return winning;
  }
}
