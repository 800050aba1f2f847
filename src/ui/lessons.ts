import { aimOf, type Goal, type Match, MODES, type Mode, type Side } from '../logic/dandelion/index.ts';
import { withLessons } from '../logic/progress/index.ts';
import type { Store } from '../platform/store.ts';

/** A few prompts for the first time in a game or mode: one for each of the player's first turns. */
export interface Lesson {
  readonly id: string;
  readonly prompts: readonly string[];
}

export const MODE_RULES: Readonly<Record<Mode, string>> = {
  basic: 'Wind blows north, east, south or west, and may repeat itself.',
  normal: 'Each of the eight winds blows only once.',
  expert: 'A seed hit by another seed blooms into a flower. Rocks stop seeds.',
  classic: 'Seven of the eight winds blow, once each. Flowers may be planted on seeds.',
};

const CATCHES: Readonly<Record<Goal, string>> = {
  'keep-a-gap': 'If the bed fills, Wind wins, even when a flower fills it.',
  'last-cell': 'If a gust fills the bed, or the winds run out, Wind wins.',
  cover: 'It does not matter who fills the last cell: a full bed wins for Dandelion.',
};

const FIRST_MOVES: Readonly<Record<Side, string>> = {
  dandelion: 'Pick a bare cell to plant a flower.',
  wind: 'Pick a wind on the compass, or swipe.',
};

export function dandelionLesson({ setup, side, computer }: Match): Lesson {
  const firstMove = (mover: Side): string =>
    `${FIRST_MOVES[mover]} To win: ${aimOf(setup, mover).replace(/^./, (letter) => letter.toLowerCase())}`;
  const opening = computer
    ? [
        firstMove(side),
        `Each gust carries seeds from every flower to the ${MODES[setup.mode].blooms ? 'edge or a rock' : 'edge'}.`,
      ]
    : [firstMove('dandelion'), firstMove('wind')];
  return {
    id: `${setup.mode} ${setup.goal}`,
    prompts: [...opening, MODE_RULES[setup.mode], CATCHES[setup.goal]],
  };
}

export const POND_LESSON: Lesson = {
  id: 'pond',
  prompts: [
    'Hop to a glowing pad: pick it, swipe, or press an arrow key.',
    'Pads sink behind you. Land on every one to reach the bank.',
    'The frog takes the nearest pad in line, and can jump a gap of one cell.',
    'There is no undo, so look ahead. Getting stuck costs a retry.',
  ],
};

/** Walks a player through a lesson once. */
export class Coach {
  private step: number;

  constructor(
    private readonly store: Store,
    private readonly lesson: Lesson,
  ) {
    this.step = store.progress.lessons.includes(lesson.id) ? lesson.prompts.length : 0;
  }

  get prompt(): string | undefined {
    return this.lesson.prompts[this.step];
  }

  advance(steps = 1): void {
    if (this.step === 0) this.store.update((progress) => withLessons(progress, [this.lesson.id]));
    this.step += steps;
  }

  skip(): void {
    this.advance(this.lesson.prompts.length);
  }
}
