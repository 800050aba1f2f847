import type { Day } from '../../logic/calendar.ts';
import { type Match, rematch, restarted, tallyOf, victorOf } from '../../logic/dandelion/match.ts';
import { type Meadow, roundOf, scoreOf } from '../../logic/dandelion/meadow.ts';
import { MODES, otherSide, type Side } from '../../logic/dandelion/modes.ts';
import { whyItEnded } from '../../logic/dandelion/narration.ts';
import { PUZZLE_COUNT } from '../../logic/dandelion/puzzles/numbered.ts';
import type { MatchData } from '../../logic/dandelion/saved.ts';
import { bestKnownScore } from '../../logic/dandelion/scoring/records.ts';
import { type PlainKey, say, sentences } from '../../logic/say.ts';
import type { App } from '../app.ts';
import type { Figure, NextStep, Results } from '../message.ts';
import { openSecondGame, startAfter, startSolo } from './launch.ts';
import { puzzleStopId, stepAfter } from './school.ts';
import { isByCode, levelName, seatOf, seriesOf } from './seats.ts';
import { challenge, nextLevel } from './versus.ts';

/** A game at some position, as a way to play sees it. */
export interface Played {
  readonly app: App;
  readonly data: MatchData;
  readonly match: Match;
  readonly meadow: Meadow;
  countsFor(day: Day): boolean;
}

export interface Finished extends Played {
  review(): void;
}

const UNPLAYED = '–';

function step(label: string, purpose: NextStep['purpose'], run: () => void): NextStep {
  return { label, purpose, run };
}

const reviewStep = (played: Finished): NextStep => step(say('games.review'), 'review', () => played.review());
const newGameStep = (app: App): NextStep => step(say('versus.newGame'), 'onward', () => app.goTo('versus'));

function rematchStep({ app, data, match }: Played, label: PlainKey, sides: 'same' | 'swapped'): NextStep {
  return step(say(label), label === 'versus.swap' ? 'swap' : 'again', () => {
    const next = rematch(match, app.environment.freshSeed(), sides);
    startAfter(app, data, { ...next, tally: isByCode(data) ? [0, 0] : seriesOf(data) }, data.stop);
  });
}

/** One game of a series. A win over the computer leads on through the School, or up a level. */
export function seriesResults(played: Finished): Results {
  const { app, data, match, meadow } = played;
  const winner = meadow.winner ?? match.side;
  const seat = seatOf(data, winner);
  const level = nextLevel(match);
  const up = data.stop
    ? stepAfter(app, data.stop)
    : level &&
      step(say('versus.try', { name: levelName(level) }), 'onward', () => challenge(app, match, level));
  const again = rematchStep(played, 'versus.rematch', 'same');
  const other = seat.who === 'friend' ? rematchStep(played, 'versus.swap', 'swapped') : newGameStep(app);
  const sides = isByCode(data) ? [] : [match.side, otherSide(match.side)];
  return {
    headline: say('versus.wins', seat),
    reason: sentences(seat.who === 'friend' && say('event.won', { winner }), whyItEnded(meadow)),
    aside: data.fork && say('review.firstStands'),
    isHappy: seat.who !== 'computer',
    figures: sides.map((side, index) => ({ name: seatOf(data, side).name, value: seriesOf(data)[index] })),
    steps:
      up && seat.who === 'you' && !data.fork
        ? [up, again, reviewStep(played)]
        : [again, reviewStep(played), ...(data.stop ? [] : [other])],
  };
}

function endgameResults(
  played: Finished,
  onward: NextStep,
  aside: string | false,
  figures: Figure[],
): Results {
  const { app, data, match, meadow } = played;
  const isSolved = meadow.winner === match.side;
  const retry = (): void => app.start({ kind: 'dandelion', match: restarted(match), isAided: data.isAided });
  return {
    headline: say(isSolved ? 'school.solved' : 'school.unsolved'),
    reason: whyItEnded(meadow),
    aside: (isSolved && aside) || undefined,
    isHappy: isSolved,
    figures,
    steps: [isSolved ? onward : step(say('meadow.tryAgain'), 'again', retry), reviewStep(played)],
  };
}

export function puzzleResults(played: Finished, number: number): Results {
  const { app, data } = played;
  const { puzzles, puzzlesUnaided } = app.progress.records;
  const star = data.isAided
    ? !puzzlesUnaided.includes(number) && say('school.starWaits')
    : say('school.star');
  const figure = { name: say('school.puzzlesSolved'), value: puzzles.length, outOf: PUZZLE_COUNT };
  return endgameResults(played, stepAfter(app, puzzleStopId(number)), star, [figure]);
}

export function dailyResults(played: Finished, day: Day): Results {
  const { app } = played;
  const isLate = !app.progress.records.dailyPuzzles.includes(day);
  const today = step(say('today.onward'), 'onward', () => app.goTo('today'));
  return endgameResults(played, today, isLate && say('today.tooLate'), []);
}

/** Either of Scored's two games. */
export function scoredResults(played: Finished): Results {
  const { app, data, match, meadow } = played;
  const { firstScore } = match;
  const figure = (game: number, wind: Side, value: number | string): Figure => ({
    name: isByCode(data) ? say('score.game', { game }) : seatOf(data, wind).name,
    value,
  });
  const score = scoreOf(meadow);
  if (firstScore === undefined) {
    return {
      headline: say('score.scores', { ...seatOf(data, 'wind'), score }),
      reason: whyItEnded(meadow),
      aside: say('score.swap', seatOf(data, 'dandelion')),
      isHappy: true,
      figures: [figure(1, 'wind', score), figure(2, 'dandelion', UNPLAYED)],
      steps: [step(say('score.secondGame'), 'onward', () => openSecondGame(app, data))],
    };
  }
  const victor = victorOf(match, meadow);
  const seat = victor && victor !== 'draw' ? seatOf(data, victor) : null;
  const [first, second] = [match.side, otherSide(match.side)].map((side) => seatOf(data, side).name);
  const [won, lost] = tallyOf(match);
  const winLine =
    seat?.who === 'nobody'
      ? say('score.windWins', { game: score > firstScore ? 2 : 1 })
      : seat && say('versus.wins', seat);
  return {
    headline: winLine ?? say('score.draw'),
    reason: say('score.both', { first: firstScore, second: score }),
    aside:
      match.tally.some(Boolean) && !isByCode(data)
        ? say('score.series', { first, won, second, lost })
        : undefined,
    isHappy: seat?.who !== 'computer',
    figures: [figure(1, 'dandelion', firstScore), figure(2, 'wind', score)],
    // The sides have swapped once already, so a rematch swaps them back.
    steps: [rematchStep(played, 'versus.rematch', 'swapped'), newGameStep(app)],
  };
}

/** Some of its moves may not be the player's own. */
export function isHelped({ isAided, arrivedAt }: MatchData): boolean {
  return Boolean(isAided || arrivedAt);
}

export function soloResults({ app, data, match, meadow }: Played): Results {
  const { mode, size } = match.setup;
  const [score, known, cells] = [scoreOf(meadow), bestKnownScore(size), size * size];
  const best: number | undefined = app.progress.records.soloBests[size];
  const lastRound = match.moves.slice(0, 2 * (roundOf(meadow) - 1));
  const again = step(say('meadow.tryAgain'), 'again', () => startSolo(app, size));
  const back = step(say('score.backARound'), 'back', () => startSolo(app, size, lastRound, isHelped(data)));
  const larger = MODES[mode].sizes.includes(size + 1)
    ? [step(say('score.trySize', { size: size + 1 }), 'onward', () => startSolo(app, size + 1))]
    : [];
  const ownBest = isHelped(data)
    ? say('score.helped')
    : score < known && score === best && say('score.bestSoFar');
  const top = score === cells ? 'score.perfect' : score > known ? 'score.newRecord' : 'score.record';
  return {
    headline: score < known ? say('score.coveredCells', { score }) : say(top),
    reason: score === cells ? say('score.allCovered') : whyItEnded(meadow),
    aside: sentences(ownBest, score < known && known === cells && say('score.canBeFilled')),
    isHappy: score >= (best ?? 0),
    figures: [
      { name: say('score.covered'), value: score, outOf: cells },
      { name: say('score.yourBest'), value: best ?? UNPLAYED },
      { name: say('score.bestKnown'), value: known },
    ],
    steps: [...(score < known ? [again, back] : [...larger, again]), newGameStep(app)],
  };
}
