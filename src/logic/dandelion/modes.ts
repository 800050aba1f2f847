import { CARDINALS, DIRECTIONS, type Direction } from '../grid.ts';
import { type PlainKey, say } from '../say.ts';

export const SIDES = ['dandelion', 'wind'] as const;
export type Side = (typeof SIDES)[number];

/** The modes that are played to win or lose. */
export const MODE_NAMES = ['basic', 'normal', 'expert', 'classic'] as const;
export const SCORED_MODE_NAMES = ['scored', 'solo'] as const;
export const ALL_MODE_NAMES = [...MODE_NAMES, ...SCORED_MODE_NAMES] as const;
export type Mode = (typeof ALL_MODE_NAMES)[number];

export const GOAL_NAMES = ['keep-a-gap', 'last-cell', 'cover'] as const;
export type Goal = (typeof GOAL_NAMES)[number];

export const LEVELS = ['easy', 'medium', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** The three ways a game can stop. */
export const ENDING_NAMES = ['flower-filled', 'gust-filled', 'out-of-rounds'] as const;
export type Ending = (typeof ENDING_NAMES)[number];

/**
 * What a game is played for, besides its goal. Rivals take Wind in turn, and score the cells left
 * bare. Partners play both sides, and score the cells covered.
 */
export type Scoring = 'rivals' | 'partners';

export interface ModeRules {
  readonly name: PlainKey;
  /** What sets the mode apart. */
  readonly summary: PlainKey;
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
  readonly scoring: Scoring | null;
  /** One player has both sides, and plays for a record on each size. */
  readonly isAlone: boolean;
}

const NORMAL: ModeRules = {
  name: 'mode.normal',
  summary: 'mode.normalRules',
  sizes: [5],
  goals: ['last-cell'],
  directions: DIRECTIONS,
  windRepeats: false,
  rounds: 8,
  plantsOnSeeds: false,
  blooms: false,
  obstacles: {},
  scoring: null,
  isAlone: false,
};

const CLASSIC: ModeRules = {
  ...NORMAL,
  name: 'mode.classic',
  summary: 'mode.classicRules',
  sizes: [5, 6],
  goals: ['cover'],
  rounds: 7,
  plantsOnSeeds: true,
};

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  basic: {
    ...NORMAL,
    name: 'mode.basic',
    summary: 'mode.basicRules',
    goals: ['keep-a-gap'],
    directions: CARDINALS,
    windRepeats: true,
    rounds: 7,
  },
  normal: NORMAL,
  expert: {
    ...NORMAL,
    name: 'mode.expert',
    summary: 'mode.expertRules',
    sizes: [7, 10, 15],
    goals: ['last-cell', 'cover'],
    blooms: true,
    obstacles: { 7: 1, 10: 2, 15: 3 },
  },
  classic: CLASSIC,
  scored: { ...CLASSIC, name: 'mode.scored', summary: 'mode.scoredRules', sizes: [7], scoring: 'rivals' },
  solo: {
    ...CLASSIC,
    name: 'mode.solo',
    summary: 'mode.soloRules',
    sizes: [6, 7, 8, 9, 10, 11, 12],
    scoring: 'partners',
    isAlone: true,
  },
};

/** A goal is just who wins each ending. */
export const WINNERS: Readonly<Record<Goal, Readonly<Record<Ending, Side>>>> = {
  'keep-a-gap': { 'flower-filled': 'wind', 'gust-filled': 'wind', 'out-of-rounds': 'dandelion' },
  'last-cell': { 'flower-filled': 'dandelion', 'gust-filled': 'wind', 'out-of-rounds': 'wind' },
  cover: { 'flower-filled': 'dandelion', 'gust-filled': 'dandelion', 'out-of-rounds': 'wind' },
};

export function modeName(mode: Mode): string {
  return say(MODES[mode].name);
}

export function otherSide(side: Side): Side {
  return side === 'dandelion' ? 'wind' : 'dandelion';
}
