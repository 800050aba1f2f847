import type { Pointer, Step } from '../../logic/dandelion/ideas/steps.ts';
import type { Move } from '../../logic/dandelion/meadow.ts';
import type { Side } from '../../logic/dandelion/modes.ts';
import { type Cell, DIRECTION_NAMES, type Direction, indexOf, isDirection } from '../../logic/grid.ts';
import { listOf } from '../../logic/say.ts';
import { capitalised, countOf } from '../../logic/words.ts';
import { type Figure, sentences } from '../message.ts';
import type { Display } from './table.ts';

/** More cells than this are counted, not read out. */
const MOST_SPOKEN = 12;

export const LABELS = {
  undo: 'Undo',
  restart: 'Restart',
  hint: 'Hint',
  nextHint: 'Next hint',
  sure: 'Sure cells',
  previous: 'Back',
  next: 'Next',
  close: 'Close',
  playIt: 'Play it',
  tryAgain: 'Try again',
  playOn: 'Play on',
  why: 'Show why',
  answer: 'Answer',
  whyBetter: 'Why it wins',
  results: 'Results',
  finish: 'Finish',
  done: 'Done',
} as const;

export const TEACHES = {
  seekingHint: 'Looking for a hint…',
  reviewing: 'Looking back over the game…',
  lookingBack: 'Looking back',
  onlyLooking: 'This game is over. Play on makes a new one from here.',
  pickAWind: 'Pick a wind with the arrow keys, then press Enter.',
  found: 'You found it!',
  notThat: 'Not that one.',
} as const;

const PIECES: Readonly<Record<Side, string>> = { dandelion: 'flower', wind: 'gust' };

function named(cells: readonly Cell[]): string {
  return cells.length > MOST_SPOKEN ? countOf(cells.length, 'cell') : listOf(cells);
}

export const whatIf = (step: number, count: number): string => `What if… ${step} of ${count}`;

export const imaginedTurn = (side: Side): Figure => ({ name: 'What if…', value: capitalised(side) });

export function tryThis(move: Move): string {
  return isDirection(move) ? `Try ${DIRECTION_NAMES[move]}.` : 'Try the starred cell.';
}

/** For screen readers, which cannot see what is marked. */
export function withMarks(text: string, { cells, winds }: Omit<Pointer, 'text'>): string {
  const marked = [named(cells), listOf(winds.map((wind) => DIRECTION_NAMES[wind]))].filter(Boolean);
  return sentences(text, marked.length > 0 && `Marked: ${marked.join('; ')}.`);
}

export function spokenStep(step: Step, text: string): string {
  const { move } = step;
  const deed = isDirection(move) ? `Wind blows ${DIRECTION_NAMES[move]}` : `Dandelion plants ${move}`;
  return `Imagine that ${deed}. ${withMarks(text, step)}`;
}

export function moveTitle(number: number, count: number): string {
  return number < count ? `Move ${number + 1} of ${count}` : 'The end';
}

/** A mistake, without its answer. It names the side, since the winner reviews the loser's mistakes too. */
export function findBetter(side: Side, isDecisive: boolean, why?: string): string {
  const deed = `${capitalised(side)} ${isDecisive ? 'lost the game' : 'gave a win away'} with this ${PIECES[side]}`;
  return `${deed}. ${why ? `${why} ` : ''}Try to find a better one.`;
}

export function answerTo(played: Move, better: readonly Move[]): string {
  const winds = better.filter(isDirection).map((wind) => DIRECTION_NAMES[wind]);
  if (!isDirection(played)) {
    const which = better.length > 1 ? 'Any starred cell' : 'The starred cell';
    return `${which} would have won. The cross is the flower that was planted.`;
  }
  return `${capitalised(listOf(winds, 'or'))} would have won. Arrows and seeds show the ${winds[0]} gust, and crosses the ${DIRECTION_NAMES[played]} one that blew.`;
}

export function dependingOn(wind: Direction, cells: readonly Cell[]): string {
  const name = DIRECTION_NAMES[wind];
  if (cells.length === 0) return `No bare cell depends on the ${name} wind alone. Your turn: plant a flower.`;
  const marked = cells.length > 1 ? `the ${cells.length} marked cells` : 'the marked cell';
  return `Only the ${name} wind reaches ${marked}. Your turn: plant a flower.`;
}

/** `places` count from 0. */
export function mistakesAt(places: readonly number[]): string {
  if (places.length === 0) return 'No mistake was found.';
  return `${places.length > 1 ? 'Mistakes: moves' : 'Mistake: move'} ${listOf(places.map((place) => place + 1))}.`;
}

/** What a cell's label adds to its ground. */
export function markOn(cell: Cell, { meadow, real, marking }: Display): string {
  const index = indexOf(cell, meadow.setup.size);
  return [
    real && real.ground[index] !== meadow.ground[index] && 'imagined',
    marking.better?.includes(cell) && 'starred',
    marking.wrong === cell && 'crossed',
    marking.cells?.includes(cell) && 'marked',
  ]
    .filter(Boolean)
    .join(', ');
}

/** Dandelion's preview, for screen readers. */
export function spokenPreview(
  seeds: readonly Cell[],
  alone: readonly { wind: Direction; cells: readonly Cell[] }[],
): string {
  return sentences(
    seeds.length > 0 ? `A flower here reaches ${named(seeds)}.` : 'A flower here reaches no bare cell.',
    ...alone.map(({ wind, cells }) => cells.length > 0 && `Only ${DIRECTION_NAMES[wind]}: ${named(cells)}.`),
  );
}
