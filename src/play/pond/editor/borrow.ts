import type { Rows } from '../../../logic/pond/drawing.ts';
import { act } from '../../../logic/pond/match.ts';
import { type Pond, rewound } from '../../../logic/pond/pond.ts';
import { toRows } from '../../../logic/pond/rows.ts';
import { start } from '../../../logic/pond/run.ts';
import { say } from '../../../logic/say.ts';
import type { Question } from '../../message.ts';
import type { PondSession } from '../session.ts';
import { openDesign } from './launch.ts';
import { BORROWING } from './wording.ts';

/** A pond of the open game, as a starting point for the editor. */
export interface Loan {
  readonly name: string;
  readonly rows: Rows;
  /** Why it cannot be had yet. */
  readonly refusal?: string;
  /** To be asked first, if it costs a hint that the player would miss. */
  readonly question?: Omit<Question, 'onYes'>;
  take(): void;
}

/** Each pond that the game has come to, the latest first. The editor shows a route, so one still in play costs a hint. */
export function loansOf(session: PondSession): Loan[] {
  const { pond, history } = session.state;
  const free = (from: Pond): Loan => {
    const rows = toRows(rewound(from, 0));
    const name = session.heading?.name ?? say('pond.levelNumber', from);
    return { name, rows, take: () => openDesign(session.app, rows, name) };
  };
  const earlier = history
    .filter(({ level }) => level < pond.level)
    .map(({ level }) => start(pond.seed, level));
  return [pond.status === 'ended' ? free(pond) : priced(session, free(pond)), ...earlier.reverse().map(free)];
}

function priced(session: PondSession, loan: Loan): Loan {
  const { state, hints, app } = session;
  const paid = act(state, 'H');
  if (!paid.ok) return { ...loan, refusal: BORROWING.noHints, take: () => undefined };
  const isStarAtStake =
    'number' in state.match &&
    state.hintsUsed === 0 &&
    !app.progress.records.journeyUnaided.includes(state.pond.seed);
  const isMissed = isStarAtStake || paid.state.hintsLeft !== state.hintsLeft;
  const text = isStarAtStake ? BORROWING.costsStar : BORROWING.costsHint;
  return {
    ...loan,
    question: isMissed ? { ...BORROWING.question, text } : undefined,
    take: () => hints.spend() && loan.take(),
  };
}
