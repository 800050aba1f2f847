import type { Cell } from '../../grid.ts';
import { countOf, MOST_NAMED, namesOf } from '../../words.ts';
import { type Meadow, type Move, windsLeft } from '../meadow.ts';
import { type Goal, MODES, type Side } from '../modes.ts';
import { after, legalMoves } from '../rules.ts';
import { sureCells } from '../sure-cells.ts';
import {
  bareAfterEachGust,
  bareCells,
  cellsDownwind,
  filledBy,
  flowersToCome,
  gustCanFill,
  seededBy,
  shelteredCells,
  unreachedCells,
} from './facts.ts';

/** A fact about a move, worded to follow "it". */
export interface Reason {
  readonly clause: string;
  readonly cells: readonly Cell[];
}

interface Turn {
  readonly before: Meadow;
  readonly move: Move;
  readonly next: Meadow;
}

/** Gives its reason only where that is true. */
type Lesson = (turn: Turn) => Reason | null;

const COVERING = [aimsAtUnreached, fillsUnreached];

/** What is worth saying for each goal and side, most telling first. */
const LESSONS: Readonly<Record<Goal, Readonly<Record<Side, readonly Lesson[]>>>> = {
  'keep-a-gap': { dandelion: [keepsUnreached, outlastsAnyGust], wind: [leavesTooLittleRoom] },
  'last-cell': {
    dandelion: [leavesOneCell, savesSheltered, dodgesFilling, keepsFewUnreached, ...COVERING],
    wind: [threatensToFill, strandsTooMany, takesLastChance, holdsBack],
  },
  cover: { dandelion: [makesSure, ...COVERING], wind: [strandsTooMany, holdsBack, keepsUnreached] },
};

/** The most telling true thing to say about a legal move. */
export function reasonFor(before: Meadow, move: Move): Reason {
  const turn = { before, move, next: after(before, [move]) };
  if (turn.next.winner) return endsGame(turn);
  for (const lesson of LESSONS[before.setup.goal][before.turn]) {
    const reason = lesson(turn);
    if (reason) return reason;
  }
  return before.turn === 'wind' ? seeds(turn) : standsUpwind(turn);
}

function endsGame({ before, next }: Turn): Reason {
  const left = bareCells(next);
  if (left.length > 0) return { clause: `ends the last round with ${namesOf(left)} still bare`, cells: left };
  const cells = bareCells(before);
  return { clause: `fills the last ${cells.length > 1 ? `${cells.length} bare cells` : 'bare cell'}`, cells };
}

function keepsUnreached({ next }: Turn): Reason | null {
  return about(unreachedCells(next), (cells) => `keeps ${cells} out of reach of every flower so far`);
}

function keepsFewUnreached(turn: Turn): Reason | null {
  const reason = keepsUnreached(turn);
  return reason && reason.cells.length <= MOST_NAMED ? reason : null;
}

function outlastsAnyGust({ next }: Turn): Reason | null {
  const fewest = Math.min(...bareAfterEachGust(next).map((cells) => cells.length));
  if (fewest === 0) return null;
  return { clause: `leaves at least ${countOf(fewest, 'bare cell')} after any gust`, cells: [] };
}

function leavesTooLittleRoom({ next }: Turn): Reason | null {
  const cells = bareCells(next);
  if (cells.length > flowersToCome(next)) return null;
  const flowers = countOf(flowersToCome(next), 'flower');
  return {
    clause: `leaves just ${countOf(cells.length, 'bare cell')}, with ${flowers} still to plant`,
    cells,
  };
}

function leavesOneCell({ next }: Turn): Reason | null {
  const left = bareAfterEachGust(next);
  if (flowersToCome(next) === 0 || left.some((cells) => cells.length !== 1)) return null;
  return { clause: 'leaves exactly one bare cell after any gust', cells: [...new Set(left.flat())] };
}

function savesSheltered({ next }: Turn): Reason | null {
  return about(shelteredCells(next), (cells) => `saves ${cells}, which no wind left can reach`);
}

function dodgesFilling({ before, next }: Turn): Reason | null {
  if (flowersToCome(next) === 0) return null;
  if (gustCanFill(next) || !legalMoves(before).some((move) => gustCanFill(after(before, [move]))))
    return null;
  return { clause: 'leaves no gust that fills the board, unlike some moves', cells: [] };
}

function threatensToFill({ next }: Turn): Reason | null {
  const replies = legalMoves(next);
  if (!replies.every((reply) => gustCanFill(after(next, [reply])))) return null;
  return { clause: 'lets the next gust fill the board, wherever Dandelion plants', cells: replies };
}

function strandsTooMany({ next }: Turn): Reason | null {
  const cells = shelteredCells(next);
  if (cells.length <= flowersToCome(next)) return null;
  const flowers = countOf(flowersToCome(next), 'flower');
  return {
    clause: `leaves ${cells.length} cells that no wind can reach, and only ${flowers} to come`,
    cells,
  };
}

function takesLastChance({ before, next }: Turn): Reason | null {
  const safe = shelteredCells({ ...next, ground: before.ground });
  const taken = filledBy(before, next).filter((cell) => safe.includes(cell));
  return about(taken, (cells) => `seeds ${cells}, which no later wind could reach`);
}

/** Where Wind's last direction never blows, or blows too late for Dandelion, its choice matters. */
function holdsBack({ next }: Turn): Reason | null {
  const { rounds, directions } = MODES[next.setup.mode];
  if (next.setup.goal === 'cover' && rounds === directions.length) return null;
  const gusts = windsLeft(next).map((wind) => ({ wind, cells: seededBy(next, wind) }));
  const isSeededOnce = (cell: Cell): boolean =>
    gusts.filter(({ cells }) => cells.includes(cell)).length === 1;
  const { wind, cells } = gusts
    .map((gust) => ({ ...gust, cells: gust.cells.filter(isSeededOnce) }))
    .reduce((most, gust) => (gust.cells.length > most.cells.length ? gust : most));
  return about(cells, (names) => `holds back ${wind}, so far the only wind to seed ${names}`);
}

function makesSure({ before, next }: Turn): Reason | null {
  const sure = sureCells(next);
  if (sure.length === bareCells(next).length) {
    return { clause: 'leaves every bare cell sure to fill, whatever Wind does', cells: sure };
  }
  const sureBefore = sureCells(before);
  const gained = sure.filter((cell) => !sureBefore.includes(cell));
  return about(gained, (cells) => `makes ${cells} sure to fill, whatever Wind does`);
}

function aimsAtUnreached({ before, move, next }: Turn): Reason | null {
  const still = unreachedCells(next);
  const gained = unreachedCells(before).filter((cell) => cell !== move && !still.includes(cell));
  return about(gained, (cells) => `is upwind of ${cells}, which no other flower reaches`);
}

function fillsUnreached({ before, move }: Turn): Reason | null {
  if (!unreachedCells(before).includes(move)) return null;
  return { clause: 'fills a cell that no flower so far could seed', cells: [move] };
}

function seeds({ before, next }: Turn): Reason {
  const left = bareCells(next);
  const cells = filledBy(before, next);
  const clause = `${cells.length > 0 ? `seeds ${namesOf(cells)}` : 'seeds nothing new'} and leaves ${left.length} bare`;
  return { clause, cells };
}

function standsUpwind({ next, move }: Turn): Reason {
  const cells = cellsDownwind(next, move);
  return {
    clause: `is upwind of ${cells.length > 0 ? countOf(cells.length, 'bare cell') : 'no bare cell'}`,
    cells,
  };
}

function about(cells: readonly Cell[], word: (names: string) => string): Reason | null {
  return cells.length > 0 ? { clause: word(namesOf(cells)), cells } : null;
}
