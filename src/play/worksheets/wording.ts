import { MODES, type Mode } from '../../logic/dandelion/modes.ts';
import type { PieceKind } from '../../logic/pond/pieces.ts';
import { capitalised } from '../../logic/words.ts';

export const DIALOG = {
  title: 'Worksheets',
  preparing: 'Setting the page…',
  ready: (title: string) => `${title}. One page, then one of answers.`,
  print: 'Print',
  save: 'Save the page',
  saved: 'Open the saved page in any browser, and print it from there.',
  cannotPrint: 'Nothing printing? Save the page, then open it and print.',
};

export const MENUS = {
  sheet: 'Sheet',
  journey: 'Journey',
  levels: 'New ponds',
  own: 'My ponds',
  puzzles: 'Puzzles',
  blanks: 'Blank boards',
  water: 'Water',
  level: 'Level',
  set: 'Set',
  chapter: 'Chapter',
  rules: 'Rules',
  which: 'Which six',
  range: (first: number, last: number) => `${first}–${last}`,
  noOwnPonds: 'Make a pond of your own, and you can print it from here.',
};

export const TITLES = {
  water: (name: string) => `Lily Pond: ${name}`,
  level: (level: number, set: string) => `Lily Pond: level ${level}, set ${set}`,
  own: 'Lily Pond: my own ponds',
  puzzles: (mode: Mode) => `Dandelion vs Wind: ${capitalised(mode)} puzzles`,
  blanks: (mode: Mode) => `Dandelion vs Wind: ${capitalised(mode)}`,
};

export const SHEET = {
  name: 'Name',
  answers: 'Answers',
  pond: (number: number, name: string) => (name ? `${number}. ${name}` : `Pond ${number}`),
  puzzle: (number: number) => `Puzzle ${number}`,
  frog: 'Land on every pad. Hop up, down, left or right to the nearest pad, at most two cells away.',
  pads: 'A pad sinks when the frog leaves it, and is water from then on. Number your landings.',
  landings: 'The numbers count the hops from the frog.',
  findTheMove: 'In each puzzle only one move wins against every reply. Find it, and say why.',
  markings:
    'A ring is the flower that wins. Dotted boxes are the cells that the reason speaks of. A bare cell is sure if it will fill whatever Wind does, and otherwise in doubt.',
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}.`,
  toMove: { dandelion: 'Dandelion to plant.', wind: 'Wind to blow.' },
  move: { dandelion: (cell: string) => `Plant ${cell}.`, wind: (wind: string) => `Blow ${wind}.` },
  bestPlay: (moves: readonly string[]) => `Then, with best play: ${moves.join(', ')}.`,
  played: (round: number, cell: string, wind: string) => `${round}. ${cell}, then ${wind}`,
  rounds: 'Rounds played',
  result: { winner: 'Winner', rivals: 'Score', partners: 'Covered' },
  investigate: 'To investigate',
  pondCredit: 'Drift & Hop. To play a pond on screen, choose “Enter a code”.',
  puzzleCredit:
    'Drift & Hop, after Ben Orlin’s Dandelions (mathwithbaddrawings.com). To play a puzzle on screen, choose “Enter a code”.',
  blankCredit: 'Drift & Hop, after Ben Orlin’s Dandelions (mathwithbaddrawings.com).',
};

/** Fuller than on screen, since paper never refuses a hop. */
export const PAPER_RULES: Readonly<Record<PieceKind, string>> = {
  current: 'A pad in a current: the frog can leave it only the way that the arrow points.',
  reeds: 'Reeds: the frog cannot land on them or jump over them. They need no visit.',
  lotus: 'A lotus needs two landings. It sinks only after the second.',
  bud: 'A bud is water until the frog jumps over it. Then it is a pad, which needs its landing.',
  turtle:
    'A black turtle is a pad on hops 1, 3, 5…, a dotted one on 2, 4, 6…, and otherwise water. Land on each once.',
};

export const POND_ANSWERS = {
  one: 'This is the only route.',
  several: 'This is one route. There are others.',
  found: 'This is one route. There may be others.',
  none: 'This pond has no route.',
  'too-dense': 'This pond has too many ways to try, so no answer is given.',
};

const LAST_CELL =
  'Dandelion wins by planting the last bare cell. Wind wins if a gust fills the board, or after 8 rounds.';

const WINNING: Readonly<Record<Mode, string>> = {
  basic:
    'Dandelion wins if a cell is still bare after 7 rounds. Wind wins if the board fills, by either side’s move.',
  normal: LAST_CELL,
  expert: LAST_CELL,
  classic: 'Dandelion wins if the board fills within 7 rounds. Otherwise Wind wins.',
  scored:
    'After 7 rounds, Wind scores a point for each bare cell. Swap sides and play again: the higher score wins.',
  solo: 'Play both sides, alone or with a partner. Cover as many cells as you can in 7 rounds.',
};

export function meadowRules(mode: Mode): { planting: string; blowing: string; winning: string } {
  const { plantsOnSeeds, windRepeats } = MODES[mode];
  return {
    planting: plantsOnSeeds
      ? 'Each round, Dandelion first plants one flower, on a bare cell or a seed.'
      : 'Each round, Dandelion first plants one flower, on a bare cell: one with no seed or flower.',
    blowing: windRepeats
      ? 'Then Wind picks an arrow, and may repeat one. Every flower seeds all the cells that way, to the edge.'
      : 'Then Wind picks an arrow and crosses it out. Every flower seeds all the cells that way, to the edge.',
    winning: WINNING[mode],
  };
}
