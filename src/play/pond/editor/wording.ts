import type { DesignData } from '../../../logic/editor/saved.ts';
import type { Cell } from '../../../logic/grid.ts';
import { type Rows, signIn } from '../../../logic/pond/drawing.ts';
import { pondName } from '../../../logic/pond/own.ts';
import { FROG, signName } from '../../../logic/pond/pieces.ts';
import { LARGEST_POND, SMALLEST_POND } from '../../../logic/pond/rows.ts';
import type { Analysis } from '../../../logic/pond/search/analysis.ts';
import type { KeptGame } from '../../../logic/progress/progress.ts';
import { say } from '../../../logic/say.ts';
import { countOf } from '../../../logic/words.ts';
import type { Summary } from '../../app.ts';
import type { Tool } from './stroke.ts';

export const sizeLine = (size: number): string => `${size}×${size}`;

export const EDITOR_SAYS = {
  title: 'Pond editor',
  namePrompt: 'Name it',
  shelf: 'They are all kept in My games. To start from any other pond, press Share while you play it.',
  looking: 'Looking for routes…',
  onFrog: 'Drag the frog to move it, or pick the Frog and press a cell.',
  sizes: `A pond is from ${sizeLine(SMALLEST_POND)} to ${sizeLine(LARGEST_POND)}.`,
  noUndo: 'There is nothing to undo.',
  noRedo: 'There is nothing to redo.',
  undone: 'Undone.',
  redone: 'Redone.',
  redrawn: 'The pond is redrawn. Undo brings back the old one.',
} as const;

export const ROWS_SAY = {
  title: 'The pond as text',
  advice: 'Copy these rows, or paste others or a pond’s code over them.',
  copied: 'Copied. Paste it into a message.',
  notCopied: 'This browser will not let the game copy. The rows are selected: copy them from there.',
  otherCode: 'That code is not a player’s pond. Open it with “Enter a code” on the menu.',
} as const;

export const BORROWING = {
  label: 'Edit a copy',
  which: 'Start from which pond?',
  notYet: 'Clear it first',
  noHints: 'The editor shows a pond’s route, which counts as a hint, and you have none left.',
  costsHint:
    'The editor shows a pond’s route, so this takes one of your hints. Once it is cleared, it is free.',
  costsStar: 'The editor shows a pond’s route, so this counts as a hint, and this try will earn no star.',
  question: { title: 'Use a hint?', no: 'Keep hopping', yes: 'Use a hint' },
} as const;

export const SIGN_KEY = [
  ['@', 'frog'],
  ['o', 'pad'],
  ['.', 'water'],
  ['^>v<', 'currents'],
  ['#', 'reeds'],
  ['L', 'lotus'],
  ['b', 'bud'],
  ['T t', 'turtle up, down'],
] as const;

export const EDITOR_HELP = [
  ['Paint', 'Pick a piece, then press or drag on the water. Press it again to turn it or take it away.'],
  ['The frog', 'Drag it to where it starts.'],
  ['Dotted line', 'The route. A good puzzle has just one, with tempting wrong hops along it.'],
  ['Gold arrows', 'Two routes part here. Close one way, with reeds or a current.'],
  ['Red ring', 'This is what stops the pond from being cleared.'],
  ['Z', 'This piece is asleep: the routes would be the same without it.'],
] as const;

export const EDITOR_KEYS = [
  ['Arrows or WASD', 'Move the cursor. With Shift, paint as it goes'],
  ['Enter or Space', 'Paint'],
  ['Delete', 'Clear a cell. So does the right mouse button'],
  ['1 to 8', 'Pick a piece'],
  ['+ and −', 'Change the size'],
  ['U, Y', 'Undo, redo. So do Ctrl+Z and Ctrl+Y'],
  ['P', 'Play the pond. Escape comes back'],
] as const;

export const TOOL_WORDS: Readonly<Record<Tool, { readonly name: string; readonly use: string }>> = {
  pad: { name: 'Pad', use: 'Press or drag to lay pads. Press a pad to take it away.' },
  water: { name: 'Water', use: 'Press or drag to clear whatever is there.' },
  frog: { name: 'Frog', use: 'Press where the frog is to start.' },
  current: { name: 'Current', use: `${say('piece.currentRule')} Press it again to turn it.` },
  reeds: { name: 'Reeds', use: say('piece.reedsRule') },
  lotus: { name: 'Lotus', use: say('piece.lotusRule') },
  bud: { name: 'Bud', use: say('piece.budRule') },
  turtle: {
    name: 'Turtle',
    use: 'Turtles surface and dive after each hop. Press one again to start it down.',
  },
};

function contentOf(rows: Rows, cell: Cell): string {
  const sign = signIn(rows, cell);
  return sign === FROG ? 'frog' : signName(sign);
}

/** What a cell holds, and what is marked on it, for someone who cannot see the water. */
export function cellLabel(rows: Rows, analysis: Analysis | null, cell: Cell): string {
  const landing = analysis?.verdict === 'one' ? analysis.routes[0].lastIndexOf(cell) : 0;
  return [
    contentOf(rows, cell),
    landing > 0 && `hop ${landing}`,
    analysis?.fork?.cell === cell && 'routes part here',
    analysis?.trouble?.includes(cell) && 'marked',
    analysis?.pieces.some((piece) => piece.cell === cell && piece.matters === false) && 'changes nothing',
  ]
    .filter(Boolean)
    .join(', ');
}

export const paintedLine = (rows: Rows, cell: Cell): string => `${cell}, ${contentOf(rows, cell)}.`;

export function leftOutside(count: number): string {
  return count === 1
    ? 'One piece did not fit. Undo brings it back.'
    : `${count} pieces did not fit. Undo brings them back.`;
}

export function describeDesign({ data, preview }: KeptGame<DesignData>): Summary {
  return {
    title: pondName(data.name),
    detail: 'Your own pond',
    standing: `${sizeLine(preview.rows.length)}, ${countOf(preview.counts.pieces, 'piece')}`,
  };
}
