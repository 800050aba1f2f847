import type { Cell } from '../grid.ts';
import { remembered } from '../remembered.ts';
import { listOf, say, sentences } from '../say.ts';
import { MOST_NAMED } from '../words.ts';
import { windName } from './compass.ts';
import { type Match, meadowOf } from './match.ts';
import { BARE, cellsWith, type Meadow, roundOf, scoreOf } from './meadow.ts';
import { MODES, modeName, type Side } from './modes.ts';
import { puzzleName } from './puzzles/numbered.ts';
import type { MeadowEvent } from './rules.ts';
import type { Setup } from './setup.ts';

/** By the way of scoring, or else the goal. */
const AIMS = {
  'keep-a-gap': { dandelion: 'aim.keepAGap', wind: 'aim.cover' },
  'last-cell': { dandelion: 'aim.lastCell', wind: 'aim.stopLastCell' },
  cover: { dandelion: 'aim.cover', wind: 'aim.keepAGap' },
  rivals: { dandelion: 'aim.coverMost', wind: 'aim.scoreBare' },
  partners: { dandelion: 'aim.coverMost', wind: 'aim.coverMost' },
} as const;

/** What a side is playing for, as an instruction: "Plant the last bare cell." */
export function aimOf({ mode, goal }: Pick<Setup, 'mode' | 'goal'>, side: Side): string {
  const { scoring, rounds } = MODES[mode];
  return say(AIMS[scoring ?? goal][side], { rounds });
}

/** "Expert 10×10", a puzzle's name or "Daily puzzle". */
export function titleOf({ setup: { mode, size }, puzzle }: Pick<Match, 'setup' | 'puzzle'>): string {
  if (puzzle) return typeof puzzle.id === 'number' ? puzzleName(puzzle.id) : say('puzzle.daily');
  return MODES[mode].sizes.length > 1 ? say('mode.sized', { mode: modeName(mode), size }) : modeName(mode);
}

/** What a move did. `meadow` is the position after it. */
export function narrate(events: readonly MeadowEvent[], meadow: Meadow): string {
  return sentences(...events.flatMap((event) => sentencesFor(event, meadow)));
}

function sentencesFor(event: MeadowEvent, meadow: Meadow): string[] {
  if (event.type === 'planted') return [say('event.planted', { cell: event.cell })];
  if (event.type === 'ended') return [resultOf(meadow, event.winner), whyItEnded(meadow)];
  const [seeded, bloomed] = ['seeded', 'bloomed'].map(
    (wanted) => event.flights.filter(({ result }) => result === wanted).length,
  );
  return [
    say(bloomed > 0 ? 'event.bloomed' : 'event.blew', { wind: windName(event.direction), seeded, bloomed }),
  ];
}

function resultOf(meadow: Meadow, winner: Side): string {
  const { scoring } = MODES[meadow.setup.mode];
  if (!scoring) return say('event.won', { winner });
  const [score, cells] = [scoreOf(meadow), meadow.ground.length];
  if (scoring === 'rivals') return say('event.scored', { score });
  return say(score === cells ? 'event.coveredAll' : 'event.covered', { score, cells });
}

/** The cells that decided a finished game: the last to fill, or those left bare. */
export const lastCells = remembered((meadow: Meadow): readonly Cell[] => {
  const { moves, ending } = meadow;
  if (ending === 'flower-filled') return moves.slice(-1);
  return cellsWith(ending === 'out-of-rounds' ? meadow : meadowOf(meadow, moves.length - 1), BARE);
});

export function whyItEnded(meadow: Meadow): string {
  const cells = lastCells(meadow);
  const left = cells.length > MOST_NAMED ? 'end.manyBare' : 'end.fewBare';
  const filled = meadow.ending === 'flower-filled' ? 'end.flower' : 'end.gust';
  const values = { count: cells.length, cells: listOf(cells.slice(0, MOST_NAMED)), round: roundOf(meadow) };
  return say(meadow.ending === 'out-of-rounds' ? left : filled, values);
}
