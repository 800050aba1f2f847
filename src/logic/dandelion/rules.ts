import {
  allCells,
  type Cell,
  cellAt,
  type Direction,
  indexOf,
  isCell,
  isDirection,
  isInside,
  pointOf,
} from '../grid.ts';
import { type Outcome, refuse } from '../outcome.ts';
import { capitalised, listOf, quoted } from '../words.ts';
import { type Flight, gustOf } from './gust.ts';
import {
  BARE,
  FLOWER,
  type Ground,
  groundAt,
  type Meadow,
  type Move,
  OBSTACLE,
  SEED,
  windsLeft,
} from './meadow.ts';
import { type Ending, MODES, otherSide, type Side, WINNERS } from './modes.ts';

export type MeadowEvent =
  | { readonly type: 'planted'; readonly cell: Cell }
  | { readonly type: 'blew'; readonly direction: Direction; readonly flights: readonly Flight[] }
  | { readonly type: 'ended'; readonly winner: Side; readonly ending: Ending };

export function legalMoves(meadow: Meadow): Move[] {
  if (meadow.winner) return [];
  if (meadow.turn === 'wind') return windsLeft(meadow);
  return allCells(meadow.setup.size).filter((cell) => !whyNotPlant(meadow, cell));
}

export function play(meadow: Meadow, move: Move): Outcome<Meadow, MeadowEvent> {
  if (meadow.winner) return refuse(`The game is over: ${capitalised(meadow.winner)} has won.`);
  if (isDirection(move)) return blow(meadow, move);
  if (isCell(move)) return plant(meadow, move);
  return refuse(`${quoted(move)} is not a move: give a cell such as c3, or a direction such as N.`);
}

/** Plays the moves in turn. A refusal says which one failed: "move 4: NE has already blown." */
export function playAll(meadow: Meadow, moves: readonly Move[]): Outcome<Meadow, MeadowEvent> {
  let state = meadow;
  const events: MeadowEvent[] = [];
  for (const [index, move] of moves.entries()) {
    const outcome = play(state, move);
    if (!outcome.ok) return refuse(`move ${index + 1}: ${outcome.reason}`);
    state = outcome.state;
    events.push(...outcome.events);
  }
  return { ok: true, state, events };
}

/** The position after moves that are known to be legal. */
export function after(meadow: Meadow, moves: readonly Move[]): Meadow {
  const outcome = playAll(meadow, moves);
  if (!outcome.ok) throw new RangeError(outcome.reason);
  return outcome.state;
}

function plant(meadow: Meadow, cell: Cell): Outcome<Meadow, MeadowEvent> {
  const reason = whyNotPlant(meadow, cell);
  if (reason) return refuse(reason);
  const ground = [...meadow.ground];
  ground[indexOf(cell, meadow.setup.size)] = FLOWER;
  return advance(meadow, cell, ground, { type: 'planted', cell });
}

function whyNotPlant(meadow: Meadow, cell: Cell): string | null {
  const { size, mode } = meadow.setup;
  if (meadow.turn === 'wind') return 'It is Wind’s turn: pick a direction.';
  if (!isInside(pointOf(cell), size)) {
    return `${cell} is off the board, which runs from a1 to ${cellAt(size * size - 1, size)}.`;
  }
  const ground = groundAt(meadow, cell);
  if (ground === FLOWER) return `${cell} already has a flower.`;
  if (ground === OBSTACLE) return `${cell} is a rock: nothing grows there.`;
  if (ground === SEED && !MODES[mode].plantsOnSeeds)
    return `${cell} already has a seed: plant on a bare cell.`;
  return null;
}

function blow(meadow: Meadow, direction: Direction): Outcome<Meadow, MeadowEvent> {
  const { mode } = meadow.setup;
  const { directions } = MODES[mode];
  if (meadow.turn === 'dandelion') return refuse('It is Dandelion’s turn: plant on a cell.');
  if (!directions.includes(direction)) {
    return refuse(`In ${capitalised(mode)} the wind blows only ${listOf(directions, 'or')}.`);
  }
  if (!windsLeft(meadow).includes(direction)) return refuse(`${direction} has already blown.`);
  const { flights, ground } = gustOf(meadow, direction);
  return advance(meadow, direction, ground, { type: 'blew', direction, flights });
}

function advance(
  meadow: Meadow,
  move: Move,
  ground: readonly Ground[],
  event: MeadowEvent,
): Outcome<Meadow, MeadowEvent> {
  const state = { ...meadow, ground, moves: [...meadow.moves, move], turn: otherSide(meadow.turn) };
  const ending = endingOf(state, meadow.turn);
  if (!ending) return { ok: true, state, events: [event] };
  const winner = WINNERS[meadow.setup.goal][ending];
  return {
    ok: true,
    state: { ...state, winner, ending },
    events: [event, { type: 'ended', winner, ending }],
  };
}

function endingOf({ ground, moves, setup }: Meadow, mover: Side): Ending | null {
  if (!ground.includes(BARE)) return mover === 'dandelion' ? 'flower-filled' : 'gust-filled';
  return moves.length === 2 * MODES[setup.mode].rounds ? 'out-of-rounds' : null;
}
