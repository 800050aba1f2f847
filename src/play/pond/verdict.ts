import { dailyShareText } from '../../logic/pond/daily.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { report } from '../../logic/pond/report.ts';
import { compareRuns, hasLevelsEnough, resultOf } from '../../logic/pond/results.ts';
import { newRun } from '../../logic/pond/sources.ts';
import { dailiesOf } from '../dailies.ts';
import { type Results, sentences } from '../message.ts';
import { effortOf } from './attempts.ts';
import { singleVerdict } from './journey/verdict.ts';
import { namesOf } from './journey/wording.ts';
import { startRun } from './launch.ts';
import type { OutingSession } from './outing-session.ts';
import { partRunLine, pondWasFor, SAYS, seedLine, yourBest } from './wording.ts';

export function outingVerdict(session: OutingSession): Results {
  const { outing } = session.state;
  const names = namesOf(outing);
  if (names) return singleVerdict(session, names.name);
  return outing.kind === 'daily' ? dailyVerdict(session) : runVerdict(session);
}

function runVerdict({ app, state, game }: OutingSession): Results {
  const { outing, pond } = state;
  const { cleared, won, line } = report(pond);
  const result = resultOf(state);
  const { bestRun } = app.progress.records;
  const isTop = bestRun && compareRuns(result, bestRun) <= 0;
  const standing = isTop
    ? game.data.wasBest
      ? SAYS.bestYet
      : SAYS.equalsBest
    : bestRun && yourBest(bestRun);
  const again = (): void => app.start({ kind: 'pond', outing: newRun(outing.seed, outing.level) });
  return {
    headline: won ? SAYS.runWon : game.preview.isWon ? SAYS.runFinished : SAYS.runOver,
    reason: hasLevelsEnough(pond) ? line : partRunLine(state),
    aside: sentences(seedLine(outing.seed), standing),
    isHappy: game.preview.isWon,
    figures: [{ name: 'Levels', value: cleared, outOf: LEVEL_COUNT - outing.level + 1 }, ...effortOf(result)],
    steps: [
      { label: 'New run', purpose: 'onward', run: () => void startRun(app) },
      { label: 'Same ponds', purpose: 'again', run: again },
    ],
  };
}

/** The screen and the text to share both give the day's one result, which is its first. */
function dailyVerdict(session: OutingSession): Results {
  const { app, state, game } = session;
  const day = state.outing.seed;
  const { records } = app.progress;
  const { streak, isDoneToday } = dailiesOf(records, 'pond', app.today);
  const isOnItsDay = game.begunOn === day;
  const own = resultOf(state);
  const result = records.dailyPonds[day] ?? records.offDayPonds[day] ?? own;
  const isRepeat = result.retries !== own.retries || result.hints !== own.hints;
  return {
    headline: SAYS.dailyCleared,
    reason: sentences(pondWasFor(day), isDoneToday ? SAYS.newPondTomorrow : SAYS.todayWaits),
    aside: sentences(isRepeat && SAYS.firstResultStands, !isOnItsDay && SAYS.noStreak),
    isHappy: true,
    figures: [{ name: 'Days in a row', value: streak }, ...effortOf(result)],
    boast: dailyShareText(day, result, isOnItsDay ? streak : 0),
    steps: [{ label: 'Done', purpose: 'home', run: () => session.leave() }],
  };
}
