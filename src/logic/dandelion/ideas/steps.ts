import { type Cell, type Direction, isDirection } from '../../grid.ts';
import { say } from '../../say.ts';
import { windName } from '../compass.ts';
import { cellsAt, FLOWER, type Meadow, type Move, windsLeft } from '../meadow.ts';
import type { Side } from '../modes.ts';
import { lastCells } from '../narration.ts';
import { isTooLate, Outlook } from './outlook.ts';
import { inDoubt, type Marks } from './readings.ts';

/** Words, with the cells and the compass points that they speak of. */
export interface Pointer {
  readonly text: string;
  readonly cells: readonly Cell[];
  readonly winds: readonly Direction[];
}

/** A move for ghosts to act out, and what to show once it is made. */
export interface Step extends Pointer {
  readonly move: Move;
  readonly side: Side;
}

export function pointer(text: string, { places, winds }: Marks, meadow: Meadow): Pointer {
  return { text, cells: cellsAt(places, meadow), winds };
}

/** A step for each move between these positions, the last of which ends the game. */
export function stepsOf(positions: readonly Meadow[]): Step[] {
  const end = positions[positions.length - 1];
  return positions.slice(1).map((next, index) => {
    const before = positions[index];
    const move = next.moves[before.moves.length];
    const step = { move, side: before.turn };
    if (next === end) return { ...step, ...lastCaption(end) };
    const outlook = new Outlook(next);
    return {
      ...step,
      ...(isDirection(move) ? gustCaption(move, before, outlook, end) : flowerCaption(outlook, end)),
    };
  });
}

function lastCaption(end: Meadow): Pointer {
  const cells = lastCells(end);
  const filled = end.ending === 'flower-filled' ? 'step.flowerFills' : 'step.gustFills';
  const key = isTooLate(end) ? 'step.tooLate' : end.ending === 'out-of-rounds' ? 'step.endsBare' : filled;
  return { text: say(key, { count: cells.length, winner: end.winner ?? end.turn }), cells, winds: [] };
}

function flowerCaption(outlook: Outlook, end: Meadow): Pointer {
  const { meadow, bare, flowersLeft } = outlook;
  const { goal } = meadow.setup;
  if (goal === 'cover') {
    const marks = inDoubt(outlook);
    const text = say('step.mayStayBare', { count: marks.places.length, flowers: flowersLeft });
    return pointer(text, marks, meadow);
  }
  if (goal === 'last-cell' && flowersLeft === 0) {
    return pointer(say('step.lastFlower', { count: bare.length }), { places: bare, winds: [] }, meadow);
  }
  const reply = end.moves[meadow.moves.length];
  if (isDirection(reply) && outlook.missedBy(reply).length === 0) {
    const text = say('step.allowsSweep', { wind: windName(reply) });
    return pointer(text, { places: bare, winds: [reply] }, meadow);
  }
  const places = outlook.outOfReach();
  return pointer(say('step.outOfReach', { count: places.length }), { places, winds: [] }, meadow);
}

function gustCaption(blown: Direction, before: Meadow, outlook: Outlook, end: Meadow): Pointer {
  const { meadow, bare } = outlook;
  const wind = windName(blown);
  // A wind is said to be held back only if the line ends with Wind winning that way.
  const held = outlook.holdsOneBack && end.winner === 'wind' && lastWindOf(end);
  const hopes = held ? outlook.onlyBy(held) : [];
  if (held && hopes.length > 0) {
    const text = say('step.holdsBack', { wind, held: windName(held), count: hopes.length });
    return pointer(text, { places: hopes, winds: [held] }, meadow);
  }
  const bloomed = outlook.flowers.filter((place) => before.ground[place] !== FLOWER);
  const text = say(bloomed.length > 0 ? 'step.blooms' : 'step.blows', {
    wind,
    made: bloomed.length,
    count: bare.length,
  });
  return pointer(text, { places: bloomed.length > 0 ? bloomed : bare, winds: [] }, meadow);
}

/** The wind that never blew, or that blew eighth. */
function lastWindOf(end: Meadow): Direction | undefined {
  const left = windsLeft(end);
  if (left.length === 0) return end.moves.findLast(isDirection);
  return left.length === 1 && end.ending === 'out-of-rounds' ? left[0] : undefined;
}
