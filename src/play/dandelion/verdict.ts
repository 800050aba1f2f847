import { type PuzzleId, rematch, restarted } from '../../logic/dandelion/match.ts';
import { MODES, otherSide } from '../../logic/dandelion/modes.ts';
import { whyItEnded } from '../../logic/dandelion/narration.ts';
import { PUZZLE_COUNT } from '../../logic/dandelion/puzzles/numbered.ts';
import { dailiesOf } from '../dailies.ts';
import { type NextStep, type Results, sentences } from '../message.ts';
import type { MatchSession } from './match-session.ts';
import { challenge, nextLevel } from './opponents.ts';
import { puzzleStop, stopCalled } from './school/course.ts';
import { stepAfter } from './school/travel.ts';
import { SCHOOL_SAYS } from './school/wording.ts';
import { SCORED_VERDICTS } from './scoring/verdicts.ts';
import { isDistant, scoreOf, seatOf } from './seats.ts';
import { puzzleFor, SAYS, SEAT_NAMES, sideWins, tryLevel, winnerLine } from './wording.ts';

export function matchVerdict(session: MatchSession): Results {
  const { match } = session;
  const { scoring } = MODES[match.setup.mode];
  if (scoring) return SCORED_VERDICTS[scoring](session);
  const verdict = match.puzzle ? puzzleVerdict(session, match.puzzle.id) : seriesVerdict(session);
  return {
    ...verdict,
    steps: [...verdict.steps, { label: 'Review', purpose: 'review', run: () => session.review() }],
  };
}

/** Where a win over the computer leads: on through the School, or up a level. */
function stepsUp({ app, data, match, game }: MatchSession): NextStep[] {
  const stop = stopCalled(data.stop);
  const level = nextLevel(match);
  if (!game.preview.isWon || data.fork) return [];
  if (stop) return [stepAfter(app, stop)];
  if (!level) return [];
  return [
    { label: tryLevel(level), purpose: 'onward', run: () => challenge(app, match.setup, match.side, level) },
  ];
}

function seriesVerdict(session: MatchSession): Results {
  const { app, data, match, meadow } = session;
  const winner = meadow.winner ?? match.side;
  const seat = seatOf(data, winner);
  const score = scoreOf(data);
  const again = (sides: 'same' | 'swapped') => (): void =>
    app.start({
      kind: 'dandelion',
      match: { ...rematch(match, app.environment.freshSeed(), sides), tally: score },
      stop: sides === 'same' ? data.stop : undefined,
    });
  const seats = isDistant(data) ? [] : [match.side, otherSide(match.side)].map((side) => seatOf(data, side));
  const namesSide = seat === 'computer' || seat === 'distant';
  return {
    headline: winnerLine(seat, winner),
    reason: sentences(!namesSide && sideWins(winner), whyItEnded(meadow).reason),
    aside: data.fork && SAYS.forkStands,
    isHappy: seat !== 'computer',
    figures: seats.map((seat, index) => ({ name: SEAT_NAMES[seat], value: score[index] })),
    steps: [
      ...stepsUp(session),
      { label: 'Rematch', purpose: 'again', run: again('same') },
      { label: 'Swap sides', purpose: 'swap', run: again('swapped') },
    ],
  };
}

function puzzleVerdict(session: MatchSession, id: PuzzleId): Results {
  const { app, game, match, meadow } = session;
  const { records } = app.progress;
  const isSolved = game.preview.isWon;
  const isDaily = typeof id === 'string';
  return {
    headline: isSolved ? SAYS.solved : SAYS.unsolved,
    reason: sentences(sideWins(meadow.winner ?? match.side), whyItEnded(meadow).reason),
    aside: isDaily ? sentences(puzzleFor(id), game.begunOn !== id && SAYS.noStreak) : starLine(session, id),
    isHappy: isSolved,
    figures: [
      isDaily
        ? { name: 'Days in a row', value: dailiesOf(records, 'dandelion', app.today).streak }
        : { name: 'Puzzles solved', value: records.puzzles.length, outOf: PUZZLE_COUNT },
    ],
    steps: [afterPuzzle(session, id)],
  };
}

function starLine({ app, data, game }: MatchSession, number: number): string | undefined {
  if (!game.preview.isWon) return undefined;
  if (!data.isAided) return SCHOOL_SAYS.unaided;
  return app.progress.records.puzzlesUnaided.includes(number) ? undefined : SCHOOL_SAYS.starWaits;
}

function afterPuzzle(session: MatchSession, id: PuzzleId): NextStep {
  const { app, data, game, match } = session;
  if (!game.preview.isWon) {
    const run = (): void =>
      app.start({ kind: 'dandelion', match: restarted(match), isAided: data.isAided }, game.begunOn);
    return { label: 'Try again', purpose: 'again', run };
  }
  const stop = puzzleStop(id);
  return stop ? stepAfter(app, stop) : { label: 'Done', purpose: 'home', run: () => session.leave() };
}
