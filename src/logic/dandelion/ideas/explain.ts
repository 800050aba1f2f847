import { type PlainKey, say, sentences } from '../../say.ts';
import { type Meadow, type Move, roundOf } from '../meadow.ts';
import { otherSide } from '../modes.ts';
import { lastCells } from '../narration.ts';
import { Solver } from '../solver/solver.ts';
import { FORETOLD } from './claims.ts';
import { isSolvable, Lines } from './line.ts';
import { isTooLate } from './outlook.ts';
import { optionsIn } from './playbook.ts';
import type { IdeaName } from './readings.ts';
import { type Judged, type Reason, reasonsFor } from './reasons.ts';
import { type Pointer, pointer, type Step, stepsOf } from './steps.ts';

export interface Explanation extends Pointer {
  /** Whether the move wins by force. */
  readonly wins: boolean;
  /** The move, then best play to the end. */
  readonly line: readonly Move[];
  /** Whether `wins` and `line` are unproved. Never in Basic, Normal or Classic. */
  readonly estimate: boolean;
  /** The taught idea that tells this move from `foil`. */
  readonly idea: IdeaName | null;
  /** A move that is proved to have the other result. */
  readonly foil: Move | null;
  /** One for each move of the line. */
  readonly steps: readonly Step[];
}

/** An explanation, with the parts that a hint words in its own way. */
export interface Account {
  readonly explanation: Explanation;
  /** Its text without the verdict. */
  readonly why: string;
  readonly reason: Reason | null;
}

/** A node costs more on a larger board, so each budget is divided by the size. */
const WORK_ON_THE_MOVE = 1_400_000;
const WORK_ON_THE_REST = 300_000;

/** Why a legal move wins or loses, by the `preferred` idea if that tells as well as any. */
export function explain(meadow: Meadow, move: Move, preferred?: IdeaName): Explanation {
  return accountOf(meadow, move, judgedOptions(meadow, move), preferred).explanation;
}

/**
 * Every legal move with its verdict. On a board too large for that, `move` has a budget of its own,
 * unless it is `known` to win or to lose, and the rest share a smaller one.
 */
export function judgedOptions(meadow: Meadow, move?: Move, known?: boolean | null): Judged[] {
  const solverWith = (work: number): Solver =>
    new Solver(meadow, isSolvable(meadow) ? Infinity : work / meadow.setup.size);
  const shared = solverWith(WORK_ON_THE_REST);
  return optionsIn(meadow).map((option) => {
    const isApart = option.move === move && !isSolvable(meadow);
    if (isApart && known !== undefined) return { ...option, wins: known };
    const solver = isApart ? solverWith(WORK_ON_THE_MOVE) : shared;
    const winner = option.next.winner ?? solver.winnerAfter([option.move]);
    return { ...option, wins: winner && winner === meadow.turn };
  });
}

export function accountOf(
  meadow: Meadow,
  move: Move,
  options: readonly Judged[],
  preferred?: IdeaName,
): Account {
  const [option] = options.filter((each) => each.move === move);
  const { next, wins } = option;
  const isPreferred = ({ idea }: Reason): number => Number(idea === preferred);
  const reasons = reasonsFor(option, options).sort(
    (a, b) => b.share - a.share || isPreferred(b) - isPreferred(a),
  );
  const lines = new Lines(next, wins === null ? null : wins ? meadow.turn : otherSide(meadow.turn));
  const { reason, line } = firstBorneOut(reasons, lines, next);

  const end = line[line.length - 1];
  const said = next.winner ? null : reason;
  const why = said?.text ?? howItEnds(end, end === next);
  const text = sentences(say(verdictOn(option, options)), why);
  const shown = said?.places.length
    ? pointer(text, said, meadow)
    : { text, cells: lastCells(end), winds: [] };
  const [first, ...rest] = stepsOf([meadow, ...line]);
  const opposite = wins === null ? undefined : options.find((each) => each.wins === !wins);
  const explanation = {
    ...shown,
    wins: end.winner === meadow.turn,
    line: end.moves.slice(meadow.moves.length),
    estimate: wins === null,
    idea: reason?.foil ? reason.idea : null,
    foil: reason?.foil ?? opposite?.move ?? null,
    steps: [{ ...first, ...shown }, ...rest],
  };
  return { explanation, why, reason };
}

/** A reason is given only with a line that does what it says. */
function firstBorneOut(reasons: readonly Reason[], lines: Lines, from: Meadow) {
  for (const reason of reasons) {
    const { foretells } = reason;
    const line = lines.where((position) => !foretells || FORETOLD[foretells](position, reason, from));
    if (line) return { reason, line };
  }
  return { reason: null, line: lines.best };
}

function howItEnds(end: Meadow, isNow: boolean): string {
  const values = { count: lastCells(end).length, round: roundOf(end) };
  if (isNow) return say(end.ending === 'out-of-rounds' ? 'why.endsBare' : 'why.fills', values);
  if (end.ending === 'flower-filled') return say('why.flowerWillFill', values);
  if (isTooLate(end)) return say('why.flowersRunOut');
  return say(end.ending === 'out-of-rounds' ? 'why.willEndBare' : 'why.gustWillFill', values);
}

function verdictOn({ wins }: Judged, options: readonly Judged[]): PlainKey {
  if (wins === null) return 'why.estimate';
  const areAllAlike = options.length > 1 && options.every((each) => each.wins === wins);
  if (wins) return areAllAlike ? 'why.allWin' : 'why.wins';
  return areAllAlike ? 'why.allLose' : 'why.loses';
}
