import { aimOf, type Goal, type Match, MODE_RULES, MODES, type Side } from '../logic/dandelion/index.ts';
import { withLessons } from '../logic/progress/index.ts';
import type { Store } from '../platform/store.ts';

/** A few prompts for the first time in a game or mode: one for each of the player's first turns. */
export interface Lesson {
  readonly id: string;
  readonly prompts: readonly string[];
}

const CATCHES: Readonly<Record<Goal, string>> = {
  'keep-a-gap': 'If the bed fills, Wind wins, even when a flower fills it.',
  'last-cell': 'If a gust fills the bed, or the winds run out, Wind wins.',
  cover: 'It does not matter who fills the last cell: a full bed wins for Dandelion.',
};

const FIRST_MOVES: Readonly<Record<Side, string>> = {
  dandelion: 'Pick a bare cell to plant a flower.',
  wind: 'Pick a wind on the compass, or swipe.',
};

/** The first prompts teach whichever side is to move, so they are worded when they are needed. */
export function dandelionLesson({ setup, side, computer }: Match, mover: () => Side): Lesson {
  const howToMove = (): string => {
    const aim = aimOf(setup, mover()).replace(/^./, (letter) => letter.toLowerCase());
    return `${FIRST_MOVES[mover()]} To win: ${aim}`;
  };
  const gusts = `Each gust carries seeds from every flower to the ${MODES[setup.mode].blooms ? 'edge or a rock' : 'edge'}.`;
  return {
    id: [setup.mode, setup.goal, computer && side === 'wind' && side].filter(Boolean).join(' '),
    get prompts() {
      return [howToMove(), computer ? gusts : howToMove(), MODE_RULES[setup.mode], CATCHES[setup.goal]];
    },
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
