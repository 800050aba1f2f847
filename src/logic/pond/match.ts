import type { Day } from '../calendar.ts';
import { type Cardinal, type Cell, isCardinal } from '../grid.ts';
import { type Outcome, refuse } from '../outcome.ts';
import { say } from '../say.ts';
import { quoted } from '../words.ts';
import { FIRST_PIECES_DAY } from './daily.ts';
import { pondOf, type Source } from './layouts.ts';
import type { Pond } from './pond.ts';
import { type Hopped, hop, type PondEvent, restart, stop } from './rules.ts';
import type { RunResult } from './run.ts';
import { type Match, newMatch, rulesOf } from './ways.ts';

/** The four hops; then restart, hint, end, and Show why. */
export const MOVES = ['N', 'E', 'S', 'W', 'R', 'H', 'X', '?'] as const;
export type Move = (typeof MOVES)[number];

/** A pond that the match has left behind. */
interface PastPond {
  readonly level: number;
  /** On this pond alone. */
  readonly retries: number;
  readonly hints: number;
  readonly trail: readonly Cell[];
  /** It was left without being cleared. */
  readonly isMissed?: true;
}

export interface MatchState {
  readonly match: Match;
  /** Playing or ended: a lost or cleared pond has already given way to the next. */
  readonly pond: Pond;
  readonly hintsUsed: number;
  /** Null when there is no limit. */
  readonly hintsLeft: number | null;
  /** The positions on this pond whose hint has been paid for, each as its trail. */
  readonly hinted: readonly string[];
  /** The trail of the previous attempt on this pond. */
  readonly lastAttempt: readonly Cell[] | null;
  readonly history: readonly PastPond[];
}

/** `pond` is the attempt as it finished, which the state has already left behind. */
export type MatchEvent =
  | Hopped
  | (Exclude<PondEvent, Hopped> & { readonly pond: Pond })
  | { readonly type: 'restarted'; readonly pond: Pond }
  | { readonly type: 'ended' };

export type Turn = Outcome<MatchState, MatchEvent>;

export const newRun = (seed: string, level = 1): Match<'run'> => newMatch('run', { seed, level });
export const newPractice = (seed: string, level: number): Match => newMatch('practice', { seed, level });
export const newDaily = (day: Day): Match =>
  newMatch(day < FIRST_PIECES_DAY ? 'plainDaily' : 'daily', { day });
export const newJourney = (water: number, number: number): Match => newMatch('journey', { water, number });
export const newEndless = (water: number, seed: string): Match => newMatch('endless', { seed, water });
export const newOwn = (rows: readonly string[], name = ''): Match => newMatch('own', { rows, name });
export const newRush = (seed: string, toBeat = 0): Match => newMatch('rush', { seed, toBeat });

/** Where a pond that the match is known to have comes from. */
export function sourceOf(match: Match, index = 0): Source {
  return rulesOf(match).source(match, index) as Source;
}

export function isSameStart(a: Match, b: Match): boolean {
  return Object.entries(a).every(
    ([field, value]) => field === 'moves' || `${value}` === `${b[field as keyof Match]}`,
  );
}

/** Plays a match from its start. A refusal names the move that failed. */
export function replay(match: Match): Turn {
  let state = begin(match);
  const events: MatchEvent[] = [];
  for (const [index, move] of [...match.moves].entries()) {
    const turn = act(state, move as Move);
    if (!turn.ok) return refuse(say('common.atMove', { number: index + 1, reason: turn.reason }));
    state = turn.state;
    events.push(...turn.events);
  }
  return { ok: true, state, events };
}

/** The state after moves that are known to be legal. */
export function stateOf(match: Match): MatchState {
  const turn = replay(match);
  if (!turn.ok) throw new RangeError(turn.reason);
  return turn.state;
}

/**
 * One move and all that follows from it, so that no save can fall between a loss and its retry. Help is only paid
 * for here: finding it takes a search.
 */
export function act(before: MatchState, move: Move): Turn {
  const { match, pond, hinted, lastAttempt } = before;
  if (pond.status === 'ended') return refuse(say('pond.no.over'));
  const state = { ...before, match: { ...match, moves: match.moves + move } };
  const position = pond.trail.join('');
  if (isCardinal(move)) return afterHop(state, move);
  switch (move) {
    case 'X':
      return { ok: true, state: { ...state, pond: stop(pond) }, events: [{ type: 'ended' }] };
    case 'H':
      // One already paid for costs nothing, and is not recorded.
      if (hinted.includes(position)) return { ok: true, state: before, events: [] };
      return paid({ ...state, hinted: [...hinted, position] });
    case '?':
      return lastAttempt ? paid(state) : refuse(say('pond.no.atStart'));
    case 'R':
      if (pond.trail.length === 1 && rulesOf(match).afterLoss === 'retry')
        return refuse(say('pond.no.atStart'));
      return { ok: true, state: afterLoss(state, pond), events: [{ type: 'restarted', pond }] };
    default:
      return refuse(`${quoted(move)} is not a move: give one of ${MOVES.join(' ')}.`);
  }
}

export function resultOf({ history, pond, hintsUsed }: MatchState): RunResult {
  return {
    cleared: history.filter(({ isMissed }) => !isMissed).length,
    retries: pond.retries,
    hints: hintsUsed,
  };
}

function begin(match: Match): MatchState {
  return {
    match: { ...match, moves: '' },
    pond: pondOf(sourceOf(match)),
    hintsUsed: 0,
    hintsLeft: rulesOf(match).hints,
    hinted: [],
    lastAttempt: null,
    history: [],
  };
}

function paid(state: MatchState): Turn {
  const { hintsUsed, hintsLeft } = state;
  if (hintsLeft === 0) return refuse(say('pond.no.hints', { hints: hintsUsed }));
  return {
    ok: true,
    state: { ...state, hintsUsed: hintsUsed + 1, hintsLeft: hintsLeft && hintsLeft - 1 },
    events: [],
  };
}

function afterHop(before: MatchState, direction: Cardinal): Turn {
  const outcome = hop(before.pond, direction);
  if (!outcome.ok) return outcome;
  const pond = outcome.state;
  const events: MatchEvent[] = outcome.events.map((event) =>
    event.type === 'hopped' ? event : { ...event, pond },
  );
  if (pond.status === 'playing') return { ok: true, state: { ...before, pond }, events };
  const state = pond.status === 'lost' ? afterLoss(before, pond) : movedOn(before, pond);
  if (state.pond.status === 'ended') events.push({ type: 'ended' });
  return { ok: true, state, events };
}

function afterLoss(state: MatchState, attempt: Pond): MatchState {
  if (rulesOf(state.match).afterLoss === 'next') return movedOn(state, attempt);
  return { ...state, pond: restart(attempt), lastAttempt: attempt.trail };
}

function movedOn(state: MatchState, pond: Pond): MatchState {
  const { match, history } = state;
  const rules = rulesOf(match);
  if (rules.rollsOn && rules.sequel) return begin(rules.sequel(match));
  const { level, firstLevel, retries, trail } = pond;
  const earlier = (count: 'retries' | 'hints'): number => history.reduce((sum, past) => sum + past[count], 0);
  const past: PastPond = {
    level,
    retries: retries - earlier('retries'),
    hints: state.hintsUsed - earlier('hints'),
    trail,
    ...(pond.status !== 'cleared' && { isMissed: true }),
  };
  const source = rules.source(match, history.length + 1);
  return {
    ...state,
    pond: source ? { ...pondOf(source), firstLevel, retries } : stop(pond),
    hinted: [],
    lastAttempt: null,
    history: [...history, past],
  };
}
