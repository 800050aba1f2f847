import {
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
import { listOf, say } from '../say.ts';
import { quoted } from '../words.ts';
import { moveName } from './compass.ts';
import { type Flight, gustOf } from './gust.ts';
import {
  BARE,
  cellsWith,
  FLOWER,
  type Ground,
  type Meadow,
  type Move,
  OBSTACLE,
  SEED,
  windsLeft,
} from './meadow.ts';
import { type Ending, MODES, modeName, otherSide, type Side, WINNERS } from './modes.ts';

export type MeadowEvent =
  | { readonly type: 'planted'; readonly cell: Cell }
  | { readonly type: 'blew'; readonly direction: Direction; readonly flights: readonly Flight[] }
  | { readonly type: 'ended'; readonly winner: Side; readonly ending: Ending };

export function legalMoves(meadow: Meadow): Move[] {
  if (meadow.winner) return [];
  if (meadow.turn === 'wind') return windsLeft(meadow);
  return cellsWith(meadow, BARE, MODES[meadow.setup.mode].plantsOnSeeds ? SEED : BARE);
}

export function play(meadow: Meadow, move: Move): Outcome<Meadow, MeadowEvent> {
  if (meadow.winner)
    return refuse(say('refusal.over', { winner: MODES[meadow.setup.mode].scoring ? 'none' : meadow.winner }));
  if (isDirection(move)) return blow(meadow, move);
  if (isCell(move)) return plant(meadow, move);
  return refuse(say('refusal.notAMove', { move: quoted(move) }));
}

/** Plays the moves in turn. A refusal says which one failed: "move 4: NE has already blown." */
export function playAll(meadow: Meadow, moves: readonly Move[]): Outcome<Meadow, MeadowEvent> {
  let state = meadow;
  const events: MeadowEvent[] = [];
  for (const [index, move] of moves.entries()) {
    const outcome = play(state, move);
    if (!outcome.ok) return refuse(say('common.atMove', { number: index + 1, reason: outcome.reason }));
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
  if (meadow.turn === 'wind') return say('refusal.windsTurn');
  if (!isInside(pointOf(cell), size))
    return say('refusal.offBoard', { cell, last: cellAt(size * size - 1, size) });
  const ground = meadow.ground[indexOf(cell, size)];
  if (ground === FLOWER) return say('refusal.flower', { cell });
  if (ground === OBSTACLE) return say('refusal.rock', { cell });
  if (ground === SEED && !MODES[mode].plantsOnSeeds) return say('refusal.seed', { cell });
  return null;
}

function blow(meadow: Meadow, direction: Direction): Outcome<Meadow, MeadowEvent> {
  const { mode } = meadow.setup;
  const { directions } = MODES[mode];
  if (meadow.turn === 'dandelion') return refuse(say('refusal.dandelionsTurn'));
  if (!directions.includes(direction))
    return refuse(
      say('refusal.noSuchWind', { mode: modeName(mode), winds: listOf(directions.map(moveName), 'or') }),
    );
  if (!windsLeft(meadow).includes(direction))
    return refuse(say('refusal.blown', { wind: moveName(direction) }));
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
