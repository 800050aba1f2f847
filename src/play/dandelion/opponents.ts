import { type Match, newMatch } from '../../logic/dandelion/match.ts';
import { LEVELS, type Level, MODES, type Mode, type Side } from '../../logic/dandelion/modes.ts';
import { favouredSide } from '../../logic/dandelion/opponent/favoured.ts';
import type { Records, Settings } from '../../logic/progress/progress.ts';
import type { App } from '../app.ts';

type Board = Settings['setup'];

/** A level of the computer in one mode, with the player's side. Any of the mode's boards counts. */
export interface Opponent {
  readonly mode: Mode;
  readonly side: Side;
  readonly computer: Level;
}

/** Master solves boards of this size from the first move. */
const SOLVED_SIZE = 5;

export const keyOf = ({ mode, side, computer }: Opponent): string => `${mode} ${side} ${computer}`;

export function standingAgainst(records: Records, opponent: Opponent): 'open' | 'solved' | 'unaided' {
  if (records.beatenUnaided.includes(keyOf(opponent))) return 'unaided';
  return records.beaten.includes(keyOf(opponent)) ? 'solved' : 'open';
}

function canBeBeaten(board: Board, side: Side, computer: Level): boolean {
  return computer !== 'master' || board.size > SOLVED_SIZE || favouredSide(board).side === side;
}

/** The smallest board on which the opponent can be beaten, if there is one. */
export function boardAgainst({ mode, side, computer }: Opponent): Board | undefined {
  const { sizes, goals } = MODES[mode];
  return sizes
    .map((size) => ({ mode, size, goal: goals[0] }))
    .find((board) => canBeBeaten(board, side, computer));
}

/** The level above this match's, unless it cannot be beaten here. */
export function nextLevel({ setup, side, computer }: Match): Level | undefined {
  const next = computer ? LEVELS.at(LEVELS.indexOf(computer) + 1) : undefined;
  return next && canBeBeaten(setup, side, next) ? next : undefined;
}

/** Starts a new series, which the menu's card then offers too. */
export function challenge(app: App, { mode, size, goal }: Board, side: Side, computer: Level): void {
  const [setup, players] = [
    { mode, size, goal },
    { side, computer },
  ];
  app.changeSettings({ setup, players });
  app.start({ kind: 'dandelion', match: newMatch(setup, players, app.environment.freshSeed()) });
}
