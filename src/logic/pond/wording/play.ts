import { type Cell, DIRECTION_NAMES } from '../../grid.ts';
import { listOf } from '../../say.ts';
import { countOf } from '../../words.ts';
import type { Hop } from '../position.ts';

const wayOf = ({ direction, to }: Hop): string => `${DIRECTION_NAMES[direction]} to ${to}`;

/** What is said as a pond is played. */
export const PLAY = {
  padsLeft: (pads: number) => `${countOf(pads, 'pad')} left.`,
  landingsLeft: (landings: number) => `${countOf(landings, 'landing')} left.`,
  offers: (frog: Cell, hops: readonly Hop[]) => `From ${frog}, hop ${listOf(hops.map(wayOf), 'or')}.`,
  noOffer: (frog: Cell) => `From ${frog}, there is no hop.`,
  hopped: (hop: Hop) => `Hopped ${wayOf(hop)}.`,
  petalsFell: (cell: Cell) => `The petals fell at ${cell}, and a pad stays.`,
  turtleLeft: (cell: Cell) => `The turtle at ${cell} swam off.`,
  budOpened: (cell: Cell) => `The bud at ${cell} opened.`,
  turtlesUp: (cells: readonly Cell[]) =>
    cells.length === 1 ? `The turtle at ${cells[0]} came up.` : `The turtles at ${listOf(cells)} came up.`,
  turtlesDown: (cells: readonly Cell[]) =>
    cells.length === 1 ? `The turtle at ${cells[0]} dived.` : `The turtles at ${listOf(cells)} dived.`,
  levelCleared: (level: number) => `Level ${level} cleared!`,
  pondCleared: 'Pond cleared!',
  stuckAtACost: (pads: number) => `Stuck, with ${countOf(pads, 'pad')} left. That counts one retry.`,
  stuck: (pads: number) => `Stuck, with ${countOf(pads, 'pad')} left.`,
  restartedAtACost: 'Back to the start. That counts one retry.',
  restarted: 'Back to the start.',
} as const;
