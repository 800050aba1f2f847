import type { Meadow, Move } from '../meadow.ts';
import { type Goal, MODES, type Side } from '../modes.ts';
import { after, legalMoves } from '../rules.ts';
import type { Setup } from '../setup.ts';
import { Outlook } from './outlook.ts';
import { type IdeaName, READERS, type Reading } from './readings.ts';

/** A side's ideas, the plainest reason first, each with its weight in choosing a move. */
export type Playbook = readonly (readonly [idea: IdeaName, weight: number])[];

type Weights = Readonly<Record<Side, Partial<Record<IdeaName, number>>>>;

const WEIGHTS: Readonly<Record<Goal, Weights>> = {
  cover: {
    dandelion: { count: 10_000, aim: 1, 'two-winds': 2, 'worst-gap': 1 },
    wind: { 'hold-back': 1, strand: 1 },
  },
  'last-cell': {
    dandelion: { 'no-sweep': 10_000, 'save-one': 1, 'cover-the-rest': 2, 'worst-gap': 1, shelter: 12 },
    wind: { 'never-one': 1000, sweep: 3, 'hold-back': 1, strand: 1 },
  },
  'keep-a-gap': {
    dandelion: { 'share-lines': 1, room: 1 },
    wind: { 'big-gust': 2, 'take-spares': 1 },
  },
};

const BLOOMING_WEIGHTS: typeof WEIGHTS = {
  ...WEIGHTS,
  cover: {
    dandelion: { count: 10_000, aim: 1, bloom: 1 },
    wind: { strand: 3, starve: 1 },
  },
  'last-cell': {
    dandelion: {
      'no-sweep': 10_000,
      'save-one': 0,
      shelter: 30,
      'cover-the-rest': 3,
      'worst-gap': 6,
      bloom: 1,
    },
    wind: { 'never-one': 1000, sweep: 3, strand: 3, starve: 1, 'hold-back': 1 },
  },
};

export function playbookFor({ mode, goal }: Pick<Setup, 'mode' | 'goal'>, side: Side): Playbook {
  const weights = (MODES[mode].blooms ? BLOOMING_WEIGHTS : WEIGHTS)[goal][side];
  return Object.entries(weights) as [IdeaName, number][];
}

/** A legal move, as the mover's ideas see it. */
export interface Option {
  readonly move: Move;
  readonly before: Meadow;
  readonly next: Meadow;
  /** In the order of the playbook. */
  readonly readings: readonly (Reading & { readonly idea: IdeaName })[];
  readonly worth: number;
}

/** Beyond anything that the ideas add up to. */
const DECIDED = 1e9;

/** Every legal move, the best by the ideas first. Only a win or a loss on the spot outweighs them. */
export function optionsIn(meadow: Meadow, playbook = playbookFor(meadow.setup, meadow.turn)): Option[] {
  const weigh = (move: Move): Option => {
    const next = after(meadow, [move]);
    const outlook = new Outlook(next);
    const readings = playbook.map(([idea]) => ({ idea, ...READERS[idea](outlook) }));
    const total = readings.reduce((sum, { score }, index) => sum + score * playbook[index][1], 0);
    const result = next.winner === meadow.turn ? DECIDED : -DECIDED;
    return { move, before: meadow, next, readings, worth: next.winner ? result : total };
  };
  return legalMoves(meadow)
    .map(weigh)
    .sort((a, b) => b.worth - a.worth);
}
