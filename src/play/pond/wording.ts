import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { describeRun } from '../../logic/pond/narration.ts';
import type { OutingState } from '../../logic/pond/outing.ts';
import { report, WIN_LEVELS, WIN_RETRIES } from '../../logic/pond/report.ts';
import { hasLevelsEnough, type RunResult, retryCostsWin } from '../../logic/pond/results.ts';
import type { OutingData } from '../../logic/pond/saved.ts';
import type { KeptGame } from '../../logic/progress/progress.ts';
import { countOf } from '../../logic/words.ts';
import type { Summary } from '../app.ts';
import type { Question } from '../message.ts';
import { dayName, shortDay } from '../wording.ts';
import { describeSingle } from './journey/wording.ts';

export const FIRST_RUN_LINE = 'Hop on every pad once';

export const SAYS = {
  aboutSeeds: 'The same seed always gives the same twelve ponds. Leave it empty for fresh ones.',
  aboutPractice: 'Endless ponds and unlimited hints, at any level of a run.',
  runWon: 'What a run!',
  runFinished: 'Last pond cleared!',
  runOver: 'Run over.',
  dailyCleared: 'Pond cleared!',
  nearMiss: 'Tap nearer the middle of the pad, or swipe.',
  noUndo: 'There is no undo in Lily Pond.',
  lastRetry: 'One more costs the win.',
  doomed: 'This pond can no longer be cleared.',
  afterLoss: 'Back at the start. The pencil can trace your last try.',
  bestYet: 'Your best run yet!',
  equalsBest: 'That equals your best run.',
  newPondTomorrow: 'A new one comes tomorrow.',
  todayWaits: 'Today’s is still waiting for you.',
  firstResultStands: 'Your first result for that day stands.',
  noStreak: 'Only a daily begun on its own day counts for the streak.',
} as const;

export const GIVE_UP_WIN = {
  title: 'Give up the win?',
  text: `Restarting counts a retry, and a win allows only ${WIN_RETRIES}.`,
  no: 'Keep hopping',
  yes: 'Restart anyway',
} as const;

export const tutorialPrompts = (areRestartsFree: boolean): string[] => [
  'Hop to a glowing pad, one or two cells off: pick it, swipe, or press an arrow.',
  'Pads sink behind you. Land on every one to reach the bank.',
  'The frog takes the nearest pad in line, and can jump a gap of one cell.',
  areRestartsFree
    ? 'There is no undo, so look ahead. If you get stuck, the pond starts again.'
    : 'There is no undo, so look ahead. Getting stuck costs a retry.',
];

const retriesOf = (count: number): string => countOf(count, 'retry', 'retries');

export const bestRunLine = (best: RunResult): string => `Best: ${describeRun(best)}`;
export const yourBest = (best: RunResult): string => `Your best: ${describeRun(best)}.`;
export const seedLine = (seed: string): string => `Seed ${seed}.`;
export const levelLine = (level: number): string => `Level ${level}.`;
export const levelTask = (level: number): string => `Level ${level}: land on every pad once.`;
export const pondWasFor = (day: string): string => `That was the pond for ${dayName(day)}.`;

/** For a run that began too late to be won or lost. */
export function partRunLine({ pond }: OutingState): string {
  const { cleared, retries } = report(pond);
  const { firstLevel } = pond;
  if (cleared === 0) return `You left level ${firstLevel} for another day.`;
  if (cleared === 1) return `You cleared level ${firstLevel} with ${retriesOf(retries)}.`;
  return `You cleared levels ${firstLevel} to ${firstLevel + cleared - 1} with ${retriesOf(retries)}.`;
}

export function pondFate(level: number, retries: number | undefined): string {
  return retries === undefined
    ? `Level ${level}, not cleared`
    : `Level ${level}, cleared with ${retriesOf(retries)}`;
}

/** What is being played for. */
export function termsOf(state: OutingState): string {
  const { outing, pond } = state;
  if (outing.kind === 'daily') return `The pond for ${dayName(outing.seed)}.`;
  if (outing.kind === 'practice') return 'Endless ponds, with all the hints you like.';
  if (!hasLevelsEnough(pond))
    return `A win takes ${WIN_LEVELS} levels: this run began at ${pond.firstLevel}.`;
  if (retryCostsWin(state)) return 'Careful: one more retry costs the win.';
  if (pond.retries > WIN_RETRIES) return 'Too many retries to win. How far can you get?';
  return `To win: ${WIN_LEVELS} levels, ${WIN_RETRIES} retries or fewer.`;
}

export function endRunQuestion({ pond }: OutingState): Omit<Question, 'onYes'> {
  const { cleared, won } = report(pond);
  const text = won
    ? `You have cleared ${countOf(cleared, 'level')}. That is already a win.`
    : `You have cleared ${countOf(cleared, 'level')}. A win takes ${WIN_LEVELS}, with ${WIN_RETRIES} retries or fewer.`;
  return { title: 'End this run?', text, no: GIVE_UP_WIN.no, yes: 'End the run' };
}

export function describeOuting(game: KeptGame<OutingData>): Summary {
  return describeSingle(game) ?? describeSeeded(game);
}

function describeSeeded({ data: { outing }, preview }: KeptGame<OutingData>): Summary {
  const { level, cleared, retries, hints } = preview.counts;
  const seed = `Seed ${outing.seed}`;
  if (outing.kind === 'practice') return { title: 'Practice', detail: seed, standing: `Level ${level}` };
  if (outing.kind === 'daily') {
    const standing = preview.isWon ? `Cleared, ${retriesOf(retries)}` : 'Not cleared yet';
    return { title: `Daily, ${shortDay(outing.seed)}`, detail: `Level ${level}`, standing };
  }
  const standing = preview.isOver
    ? describeRun({ cleared, retries, hints })
    : `Level ${level} of ${LEVEL_COUNT}`;
  return { title: 'Pond run', detail: seed, standing };
}
