import { type Cell, DIRECTION_NAMES } from '../grid.ts';
import { capitalised, countOf, namesOf } from '../words.ts';
import { type Match, meadowOf } from './match.ts';
import { BARE, cellsWith, type Meadow, roundOf } from './meadow.ts';
import { MODES, type Mode, type Side } from './modes.ts';
import type { MeadowEvent } from './rules.ts';
import type { Setup } from './setup.ts';

/** What sets each mode apart. */
export const MODE_RULES: Readonly<Record<Mode, string>> = {
  basic: 'Wind blows north, east, south or west, and may repeat itself.',
  normal: 'Each of the eight winds blows only once.',
  expert: 'A seed hit by another seed blooms into a flower. Rocks stop seeds.',
  classic: 'Seven of the eight winds blow, once each. Flowers may be planted on seeds.',
};

/** What a side is playing for, as an instruction: "Plant the last bare cell." */
export function aimOf({ mode, goal }: Pick<Setup, 'mode' | 'goal'>, side: Side): string {
  const { rounds } = MODES[mode];
  const keepAGap = `Keep a cell bare for all ${rounds} rounds.`;
  const cover = `Cover every cell within ${rounds} rounds.`;
  return {
    'keep-a-gap': { dandelion: keepAGap, wind: cover },
    'last-cell': {
      dandelion: 'Plant the last bare cell.',
      wind: 'Stop Dandelion planting the last bare cell.',
    },
    cover: { dandelion: cover, wind: keepAGap },
  }[goal][side];
}

/** "Expert 10×10", "Puzzle 4" or "Daily puzzle". */
export function titleOf({ setup, puzzle }: Pick<Match, 'setup' | 'puzzle'>): string {
  if (puzzle) return typeof puzzle.id === 'number' ? `Puzzle ${puzzle.id}` : 'Daily puzzle';
  return boardName(setup);
}

/** The mode, with its size if it has a choice of them. */
export function boardName({ mode, size }: Pick<Setup, 'mode' | 'size'>): string {
  return MODES[mode].sizes.length > 1 ? `${capitalised(mode)} ${size}×${size}` : capitalised(mode);
}

/** What a move did. `meadow` is the position after it. */
export function narrate(events: readonly MeadowEvent[], meadow: Meadow): string {
  const sentences = events.map((event) => {
    if (event.type === 'planted') return `Dandelion planted ${event.cell}.`;
    if (event.type === 'ended') return `${capitalised(event.winner)} wins. ${verdictOf(meadow).reason}`;
    const count = (result: string): number =>
      event.flights.filter((flight) => flight.result === result).length;
    const seeded = count('seeded') > 0 ? countOf(count('seeded'), 'cell') : 'no new cell';
    const bloomed = count('bloomed') > 0 ? `, ${count('bloomed')} bloomed` : '';
    return `Wind blew ${DIRECTION_NAMES[event.direction]}: ${seeded} seeded${bloomed}.`;
  });
  return sentences.join(' ');
}

/** Why a finished game ended, and the cells that decided it: the last to fill, or those left bare. */
export function verdictOf(meadow: Meadow): { reason: string; cells: Cell[] } {
  const { setup, moves, ending } = meadow;
  const isFull = ending !== 'out-of-rounds';
  const cells = cellsWith(isFull ? meadowOf({ setup, moves: moves.slice(0, -1) }) : meadow, BARE);
  const round = roundOf(meadow);
  const filler = ending === 'flower-filled' ? 'A flower' : 'A gust';
  const reason = isFull
    ? `${filler} filled the last ${cells.length === 1 ? `bare cell, ${cells[0]},` : `${cells.length} bare cells`} in round ${round}.`
    : `After ${round} rounds, ${namesOf(cells)} ${cells.length === 1 ? 'is' : 'are'} still bare.`;
  return { reason, cells };
}
