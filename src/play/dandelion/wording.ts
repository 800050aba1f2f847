import type { Match, Players } from '../../logic/dandelion/match.ts';
import {
  type Goal,
  type Level,
  MODES,
  type Mode,
  otherSide,
  type Side,
} from '../../logic/dandelion/modes.ts';
import { aimOf, boardName, titleOf } from '../../logic/dandelion/narration.ts';
import type { MatchData } from '../../logic/dandelion/saved.ts';
import { MODE_RULES } from '../../logic/dandelion/wording.ts';
import type { Cell } from '../../logic/grid.ts';
import type { KeptGame, Settings } from '../../logic/progress/progress.ts';
import { capitalised, countOf } from '../../logic/words.ts';
import type { Summary } from '../app.ts';
import { dayName, shortDay } from '../wording.ts';
import { SCORED_TUTORIALS } from './scoring/wording.ts';
import { type Seat, seatOf } from './seats.ts';

export const SAYS = {
  undone: 'Move taken back.',
  restarted: 'Started again. Undo brings the game back.',
  restartUndone: 'Restart taken back.',
  nothingToUndo: 'There is no move to take back.',
  winner: 'Winner',
  against: 'Against',
  rightMove: 'That was the move!',
  wrongMove: 'That move loses against best play.',
  betterMarked: (count: number) =>
    count === 1
      ? 'Your move again, and this time the better one is marked.'
      : 'Your move again, and this time the better ones are marked.',
  sureCellsHidden: 'Sure cells are hidden.',
  solved: 'Puzzle solved!',
  unsolved: 'Not solved.',
  forkStands: 'Played on from a review: the first result stands.',
  noStreak: 'Only a daily begun on its own day counts for the streak.',
} as const;

export const GOAL_LABELS: Readonly<Record<Goal, string>> = {
  'keep-a-gap': 'Keep a gap',
  'last-cell': 'Last cell',
  cover: 'Cover',
};

export const OPPONENTS = {
  title: 'Opponents',
  about: 'A flower for each one you beat, and a star if you took no hint. Pick one to play.',
  unbeatable: 'Master never loses as Dandelion on this board.',
} as const;

const OPPONENT_STATES = {
  open: 'not yet beaten',
  solved: 'beaten',
  unaided: 'beaten with no hint',
  unbeatable: 'cannot be beaten',
};

export function opponentLabel(level: Level, state: keyof typeof OPPONENT_STATES): string {
  return `${capitalised(level)}, ${OPPONENT_STATES[state]}`;
}

export const playingAs = (mode: Mode, side: Side): string => `${capitalised(mode)}, as ${capitalised(side)}`;
export const tryLevel = (level: Level): string => `Try ${capitalised(level)}`;

export const SEAT_NAMES: Readonly<Record<Seat, string>> = {
  you: 'You',
  computer: 'Computer',
  first: 'Player 1',
  second: 'Player 2',
  distant: 'Friend',
};

export const TURN_LABELS: Readonly<Record<Seat, string>> = {
  you: 'Your turn',
  computer: 'Computer’s turn',
  first: 'Player 1’s turn',
  second: 'Player 2’s turn',
  distant: 'To move',
};

export function winnerLine(seat: Seat, side: Side): string {
  return {
    you: 'You win!',
    computer: `${capitalised(side)} wins.`,
    first: 'Player 1 wins!',
    second: 'Player 2 wins!',
    distant: `${capitalised(side)} wins!`,
  }[seat];
}

export const goalOf = (side: Side): string => `${capitalised(side)}’s goal:`;
export const sideWins = (side: Side): string => `${capitalised(side)} wins.`;
export const notYourTurn = (side: Side): string => `Wait a moment: it is ${capitalised(side)}’s turn.`;
export const bareCells = (count: number): string => `${countOf(count, 'bare cell')}.`;
export const tapAgain = (cell: Cell): string => `${cell} is selected. Tap it again to plant.`;
export const puzzleFor = (day: string): string => `The puzzle for ${dayName(day)}.`;

export function introduction(match: Match, side: Side): string {
  return `${titleOf(match)}. ${goalOf(side)} ${aimOf(match.setup, side)}`;
}

export function turnLine(seat: Seat, side: Side): string {
  if (seat === 'computer') return `${capitalised(side)} is thinking…`;
  if (seat === 'you') return side === 'dandelion' ? 'Your turn: plant a flower.' : 'Your turn: pick a wind.';
  return side === 'dandelion' ? 'Dandelion’s turn: plant a flower.' : 'Wind’s turn: pick a wind.';
}

export function puzzleTask({ setup: { mode } }: Match): string {
  return `Only one move wins: find it! ${capitalised(mode)} rules. ${MODE_RULES[mode]}`;
}

export function sureCellsShown(count: number): string {
  return `A sprout marks each bare cell that will fill whatever Wind does: ${count || 'none'} so far.`;
}

const CATCHES: Readonly<Record<Goal, string>> = {
  'keep-a-gap': 'If the bed fills, Wind wins, even when a flower fills it.',
  'last-cell': 'If a gust fills the bed, or the winds run out, Wind wins.',
  cover: 'It does not matter who fills the last cell: a full bed wins for Dandelion.',
};

const PREVIEWS: Readonly<Record<Side, string>> = {
  dandelion: 'Point at a cell, or hold it, to see its reach. Arrows mark cells that only one wind reaches.',
  wind: 'Point at a wind, or start a swipe, to see where its seeds would land.',
};

/** The first prompts teach whichever side is to move. */
export function tutorialPrompts({ setup, computer }: Match, mover: Side): string[] {
  const { scoring } = MODES[setup.mode];
  if (scoring) return SCORED_TUTORIALS[scoring](mover);
  const aim = aimOf(setup, mover).replace(/^./, (letter) => letter.toLowerCase());
  const howToMove =
    mover === 'dandelion'
      ? `Pick a bare cell to plant a flower. To win: ${aim}`
      : `Pick a wind on the compass, or swipe. To win: ${aim}`;
  const gusts = MODES[setup.mode].blooms
    ? 'Each gust carries seeds from every flower to the edge or a rock.'
    : 'Each gust carries seeds from every flower to the edge.';
  const prompts = [howToMove, computer ? gusts : howToMove, MODE_RULES[setup.mode], CATCHES[setup.goal]];
  return [...prompts, PREVIEWS[mover]];
}

function playersLine({ side, computer }: Players): string {
  return computer ? `${capitalised(side)} vs ${capitalised(computer)}` : 'Two players';
}

export function nextMatchLine({ setup, players }: Settings): string {
  return `${boardName(setup)} · ${playersLine(players)}`;
}

export function describeMatch({ data, preview }: KeptGame<MatchData>): Summary {
  const { match } = data;
  const id = match.puzzle?.id;
  const winner = preview.isWon ? match.side : otherSide(match.side);
  const result = match.puzzle
    ? { you: 'Solved', computer: 'Not solved' }
    : { you: 'You won', computer: 'You lost' };
  const results = {
    ...result,
    first: 'Player 1 won',
    second: 'Player 2 won',
    distant: `${capitalised(winner)} won`,
  };
  return {
    title: typeof id === 'string' ? `Daily, ${shortDay(id)}` : titleOf(match),
    detail: data.fork ? `${playersLine(match)}, played on from a review` : playersLine(match),
    standing: preview.isOver
      ? results[seatOf(data, winner)]
      : `Round ${preview.counts.round} of ${MODES[match.setup.mode].rounds}`,
  };
}
