import type { EarlyEnd } from '../../logic/dandelion/ideas/early-end.ts';
import type { Explanation } from '../../logic/dandelion/ideas/explain.ts';
import { type Match, meadowOf } from '../../logic/dandelion/match.ts';
import { MODES } from '../../logic/dandelion/modes.ts';
import { type Message, sentences } from '../message.ts';
import type { MatchSession } from './match-session.ts';
import type { Line } from './rehearsal.ts';
import { LABELS, TEACHES } from './teaching-wording.ts';
import { SAYS } from './wording.ts';

/** Whether the move threw a win away. */
export function isWrong({ wins, foil }: Explanation): boolean {
  return !wins && foil !== null;
}

/** What is made of a puzzle's last move, if anything. It stays up until the player's next. */
export function judgementOf(session: MatchSession, explanation: Explanation): Message | null {
  const { moves, puzzle } = session.match;
  if (isWrong(explanation)) {
    return {
      text: SAYS.wrongMove,
      tone: 'warning',
      action: { label: LABELS.tryAgain, run: () => session.undo() },
    };
  }
  const isFirst = moves.length - 1 === puzzle?.opening;
  return isFirst ? { text: sentences(SAYS.rightMove, explanation.text), tone: 'hint' } : null;
}

/** A puzzle's wrong move, acted out while Master's reply waits. */
export function refutation(session: MatchSession, { steps }: Explanation, playOn: () => void): Line {
  return {
    from: beforeLastMove(session.match),
    steps,
    verdict: 'wrong',
    preface: TEACHES.notThat,
    exits: [
      session.tutor.closeTool(LABELS.playOn, 'play'),
      { label: LABELS.tryAgain, purpose: 'undo', run: () => session.undo() },
    ],
    onClose: playOn,
  };
}

export function beforeLastMove({ setup, moves }: Match): ReturnType<typeof meadowOf> {
  return meadowOf({ setup, moves: moves.slice(0, -1) });
}

/** A puzzle is played out, and a score is open to the last move. */
export function mayEndEarly({ puzzle, setup }: Match): boolean {
  return !puzzle && !MODES[setup.mode].scoring;
}

/** A result that rests on a plan is not offered against Easy, which may well not follow it. */
export function isWorthOffering({ certain, winner }: EarlyEnd, { computer, side }: Match): boolean {
  return certain || winner === side || computer !== 'easy';
}
