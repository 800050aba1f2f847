import { CARDINALS, DIRECTIONS, type Direction } from '../grid.ts';

export const SIDES = ['dandelion', 'wind'] as const;
export type Side = (typeof SIDES)[number];

export const MODE_NAMES = ['basic', 'normal', 'expert', 'classic'] as const;
export type Mode = (typeof MODE_NAMES)[number];

export const GOAL_NAMES = ['keep-a-gap', 'last-cell', 'cover'] as const;
export type Goal = (typeof GOAL_NAMES)[number];

export const LEVELS = ['easy', 'medium', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** The three ways a game can stop. */
export type Ending = 'flower-filled' | 'gust-filled' | 'out-of-rounds';

export interface ModeRules {
  /** The first size and the first goal are the defaults. */
  readonly sizes: readonly number[];
  readonly goals: readonly Goal[];
  readonly directions: readonly Direction[];
  readonly windRepeats: boolean;
  readonly rounds: number;
  readonly plantsOnSeeds: boolean;
  readonly blooms: boolean;
  /** How many obstacles each size gets. */
  readonly obstacles: Readonly<Partial<Record<number, number>>>;
}

const NORMAL: ModeRules = {
  sizes: [5],
  goals: ['last-cell'],
  directions: DIRECTIONS,
  windRepeats: false,
  rounds: 8,
  plantsOnSeeds: false,
  blooms: false,
  obstacles: {},
};

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  basic: { ...NORMAL, goals: ['keep-a-gap'], directions: CARDINALS, windRepeats: true, rounds: 7 },
  normal: NORMAL,
  expert: {
    ...NORMAL,
    sizes: [7, 10, 15],
    goals: ['last-cell', 'cover'],
    blooms: true,
    obstacles: { 7: 1, 10: 2, 15: 3 },
  },
  classic: { ...NORMAL, sizes: [5, 6], goals: ['cover'], rounds: 7, plantsOnSeeds: true },
};

/** A goal is just who wins each ending. */
export const WINNERS: Readonly<Record<Goal, Readonly<Record<Ending, Side>>>> = {
  'keep-a-gap': { 'flower-filled': 'wind', 'gust-filled': 'wind', 'out-of-rounds': 'dandelion' },
  'last-cell': { 'flower-filled': 'dandelion', 'gust-filled': 'wind', 'out-of-rounds': 'wind' },
  cover: { 'flower-filled': 'dandelion', 'gust-filled': 'dandelion', 'out-of-rounds': 'wind' },
};

export function otherSide(side: Side): Side {
  return side === 'dandelion' ? 'wind' : 'dandelion';
}
