import { rematch, tallyOf, victorOf } from '../../../logic/dandelion/match.ts';
import { roundOf, scoreOf } from '../../../logic/dandelion/meadow.ts';
import { MODES, otherSide, type Scoring, SIDES } from '../../../logic/dandelion/modes.ts';
import { whyItEnded } from '../../../logic/dandelion/narration.ts';
import { bestKnownScore } from '../../../logic/dandelion/scoring/records.ts';
import { type NextStep, type Results, sentences } from '../../message.ts';
import type { MatchSession } from '../match-session.ts';
import { isDistant, seatOf } from '../seats.ts';
import { SEAT_NAMES } from '../wording.ts';
import { openSecondGame, startSolo } from './launch.ts';
import { isHelped } from './standing.ts';
import { FIGURES, matchWon, SCORE_SAYS, SCORED, SWAP } from './wording.ts';

export const SCORED_VERDICTS: Readonly<Record<Scoring, (session: MatchSession) => Results>> = {
  rivals: (session) => {
    const { firstScore } = session.match;
    return firstScore === undefined ? halfway(session) : fullTime(session, firstScore);
  },
  partners: soloVerdict,
};

/** The two scores, in the order of the games. */
function scoreFigures(
  { data, match }: MatchSession,
  scores: readonly (number | string)[],
): Results['figures'] {
  const winds = match.firstScore === undefined ? SIDES.toReversed() : SIDES;
  return winds.map((side, game) => ({
    name: isDistant(data) ? FIGURES.games[game] : SEAT_NAMES[seatOf(data, side)],
    value: scores[game],
  }));
}

function halfway(session: MatchSession): Results {
  const { app, data, match, meadow } = session;
  const seat = seatOf(data, 'wind');
  return {
    headline: SCORED[seat](scoreOf(meadow)),
    reason: whyItEnded(meadow).reason,
    aside: SWAP[seat],
    isHappy: true,
    figures: scoreFigures(session, [scoreOf(meadow), FIGURES.unplayed]),
    steps: [{ label: SCORE_SAYS.secondGame, purpose: 'onward', run: () => openSecondGame(app, match) }],
  };
}

function fullTime(session: MatchSession, firstScore: number): Results {
  const { app, data, match, meadow } = session;
  const victor = victorOf(match);
  const side = victor === 'draw' ? null : victor;
  const [first, second] = [match.side, otherSide(match.side)].map((each) => SEAT_NAMES[seatOf(data, each)]);
  const again = (sides: 'same' | 'swapped') => (): void =>
    app.start({ kind: 'dandelion', match: rematch(match, app.environment.freshSeed(), sides) });
  const isSeries = !isDistant(data) && match.tally.some((won) => won > 0);
  return {
    headline: side ? matchWon(seatOf(data, side), side) : SCORE_SAYS.draw,
    reason: SCORE_SAYS.bothScores(firstScore, scoreOf(meadow)),
    aside: isSeries ? SCORE_SAYS.matchesWon(first, second, tallyOf(match)) : undefined,
    isHappy: !side || seatOf(data, side) !== 'computer',
    figures: scoreFigures(session, [firstScore, scoreOf(meadow)]),
    // The sides have swapped once already, so a rematch swaps them back.
    steps: [
      { label: SCORE_SAYS.rematch, purpose: 'again', run: again('swapped') },
      { label: SCORE_SAYS.swapSides, purpose: 'swap', run: again('same') },
    ],
  };
}

function soloVerdict({ app, data, match, meadow }: MatchSession): Results {
  const { mode, size } = match.setup;
  const [score, known, cells] = [scoreOf(meadow), bestKnownScore(size), size * size];
  const best: number | undefined = app.progress.records.soloBests[size];
  const lastRound = match.moves.slice(0, 2 * (roundOf(meadow) - 1));
  const again: NextStep = { label: SCORE_SAYS.tryAgain, purpose: 'again', run: () => startSolo(app, size) };
  const back: NextStep = {
    label: SCORE_SAYS.backARound,
    purpose: 'back',
    run: () => startSolo(app, size, lastRound, isHelped(data)),
  };
  const larger: NextStep[] = MODES[mode].sizes.includes(size + 1)
    ? [{ label: SCORE_SAYS.nextSize(size + 1), purpose: 'onward', run: () => startSolo(app, size + 1) }]
    : [];
  const ownBest = isHelped(data)
    ? SCORE_SAYS.helped
    : score < known && score === best && SCORE_SAYS.bestSoFar;
  const recordLine = score > known ? SCORE_SAYS.newRecord : SCORE_SAYS.record;
  const topLine = score === cells ? SCORE_SAYS.perfect : recordLine;
  return {
    headline: score < known ? SCORE_SAYS.covered(score) : topLine,
    reason: score === cells ? SCORE_SAYS.allCovered(size) : whyItEnded(meadow).reason,
    aside: sentences(ownBest, score < known && known === cells && SCORE_SAYS.canBeFilled),
    isHappy: score >= (best ?? 0),
    figures: [
      { name: FIGURES.covered, value: score, outOf: cells },
      { name: FIGURES.yourBest, value: best ?? FIGURES.unplayed },
      { name: FIGURES.bestKnown, value: known },
    ],
    steps: score < known ? [again, back] : [...larger, again],
  };
}
