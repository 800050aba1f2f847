import { type Cell, DIRECTION_NAMES, type Direction } from '../grid.ts';
import { listOf } from '../say.ts';
import { capitalised, countOf, MOST_NAMED, quoted } from '../words.ts';
import type { Ending, Goal, Mode, Scoring, Side } from './modes.ts';

/** What sets each mode apart. */
export const MODE_RULES: Readonly<Record<Mode, string>> = {
  basic: 'Wind blows north, east, south or west, and may repeat itself.',
  normal: 'Each of the eight winds blows only once.',
  expert: 'A seed hit by another seed blooms into a flower. Rocks stop seeds.',
  classic: 'Seven of the eight winds blow, once each. Flowers may be planted on seeds.',
  scored:
    'Each player is Wind for one game, and scores the cells left bare. Flowers may be planted on seeds.',
  solo: 'You plant all seven flowers and choose all seven gusts. Flowers may be planted on seeds.',
};

type Aim = (rounds: number) => string;

const keepAGap: Aim = (rounds) => `Keep a cell bare for all ${rounds} rounds.`;
const cover: Aim = (rounds) => `Cover every cell within ${rounds} rounds.`;
const coverMost: Aim = (rounds) => `Cover all you can in ${rounds} rounds.`;

export const AIMS: Readonly<Record<Goal | Scoring, Readonly<Record<Side, Aim>>>> = {
  'keep-a-gap': { dandelion: keepAGap, wind: cover },
  'last-cell': {
    dandelion: () => 'Plant the last bare cell.',
    wind: () => 'Stop Dandelion planting the last bare cell.',
  },
  cover: { dandelion: cover, wind: keepAGap },
  rivals: { dandelion: coverMost, wind: (rounds) => `Score each cell still bare after ${rounds} rounds.` },
  partners: { dandelion: coverMost, wind: coverMost },
};

export const TITLES = {
  puzzle: (number: number) => `Puzzle ${number}`,
  daily: 'Daily puzzle',
  mode: (mode: Mode) => capitalised(mode),
  board: (mode: Mode, size: number) => `${capitalised(mode)} ${size}×${size}`,
};

export const REFUSALS = {
  over: (winner: Side | null) =>
    winner ? `The game is over: ${capitalised(winner)} has won.` : 'The game is over.',
  noOpponent: 'Solo has no opponent, so no move wins or loses. A hint gives the best cover found.',
  notAMove: (move: unknown) =>
    `${quoted(move)} is not a move: give a cell such as c3, or a direction such as N.`,
  atMove: (number: number, reason: string) => `move ${number}: ${reason}`,
  windsTurn: 'It is Wind’s turn: pick a direction.',
  dandelionsTurn: 'It is Dandelion’s turn: plant on a cell.',
  offBoard: (cell: Cell, last: Cell) => `${cell} is off the board, which runs from a1 to ${last}.`,
  flower: (cell: Cell) => `${cell} already has a flower.`,
  rock: (cell: Cell) => `${cell} is a rock: nothing grows there.`,
  seed: (cell: Cell) => `${cell} already has a seed: plant on a bare cell.`,
  noSuchWind: (mode: Mode, winds: readonly Direction[]) =>
    `In ${capitalised(mode)} the wind blows only ${listOf(winds, 'or')}.`,
  blown: (wind: Direction) => `${wind} has already blown.`,
};

export const EVENTS = {
  planted: (cell: Cell) => `Dandelion planted ${cell}.`,
  blew(direction: Direction, seeded: number, bloomed: number): string {
    const wind = DIRECTION_NAMES[direction];
    if (bloomed === 0) {
      return seeded === 0
        ? `Wind blew ${wind}: no new cell seeded.`
        : `Wind blew ${wind}: ${countOf(seeded, 'cell')} seeded.`;
    }
    return seeded === 0
      ? `Wind blew ${wind}: no new cell seeded, ${bloomed} bloomed.`
      : `Wind blew ${wind}: ${countOf(seeded, 'cell')} seeded, ${bloomed} bloomed.`;
  },
  won: (winner: Side) => `${capitalised(winner)} wins.`,
};

export const SCORES: Readonly<Record<Scoring, (score: number, cells: number) => string>> = {
  rivals: (score) => `Wind scores ${score}.`,
  partners: (score, cells) =>
    score === cells ? `Perfect: all ${cells} cells are covered.` : `${score} of ${cells} cells are covered.`,
};

/** Why a game ended, from the cells that decided it and the round it ended in. */
export const ENDINGS: Readonly<Record<Ending, (cells: readonly Cell[], round: number) => string>> = {
  'flower-filled': ([cell], round) => `A flower filled the last bare cell, ${cell}, in round ${round}.`,
  'gust-filled': (cells, round) =>
    cells.length === 1
      ? `A gust filled the last bare cell, ${cells[0]}, in round ${round}.`
      : `A gust filled the last ${cells.length} bare cells in round ${round}.`,
  'out-of-rounds'(cells, round) {
    if (cells.length === 1) return `After ${round} rounds, ${cells[0]} is still bare.`;
    return cells.length > MOST_NAMED
      ? `After ${round} rounds, ${cells.length} cells are still bare.`
      : `After ${round} rounds, ${listOf(cells)} are still bare.`;
  },
};

export const SCORE_HINTS = {
  provedFlower: (move: Cell, score: number) =>
    score === 0
      ? `${move} is best: the meadow can now be filled, whatever Wind does.`
      : `${move} is best: with best play it holds Wind to ${score}.`,
  provedGust: (move: string, score: number) =>
    score === 0
      ? `Against best play no gust scores, but try ${move}.`
      : `${move} is best: with best play Wind scores ${score}.`,
  guessedFlower: (move: Cell, score: number) =>
    `${move} looks best (an estimate): Wind can be held to ${score}.`,
  guessedGust: (move: string, score: number) =>
    `${move} looks best (an estimate): Wind may score up to ${score}.`,
  fills: (move: string) => `Try ${move}: from there, every cell can still be covered.`,
  covers: (move: string, score: number, cells: number) =>
    `Try ${move}: the best line found from there covers ${score} of ${cells} cells.`,
};
