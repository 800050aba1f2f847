// Solves the slowest openings and writes the solver's book: `npx tsx scripts/make-book.ts`.
// It takes a few minutes, nearly all of them on Classic 6×6.
import { writeFileSync } from 'node:fs';
import { type Meadow, type Move, start } from '../src/logic/dandelion/meadow.ts';
import { after, legalMoves } from '../src/logic/dandelion/rules.ts';
import type { SetupOptions } from '../src/logic/dandelion/setup.ts';
import { BOOK_DEPTH, bitOf, NO_BOOK, pageName } from '../src/logic/dandelion/solver/book.ts';
import { Solver } from '../src/logic/dandelion/solver/solver.ts';
import { lineKey, SYMMETRIES } from '../src/logic/dandelion/solver/symmetry.ts';

const SETUPS: readonly SetupOptions[] = [
  { mode: 'normal' },
  { mode: 'classic' },
  { mode: 'classic', size: 6 },
];

/** This line and those that follow it, leaving out mirror images. */
function linesFrom(empty: Meadow, line: readonly Move[]): (readonly Move[])[] {
  if (lineKey(line, empty.setup.size, SYMMETRIES) !== line.join(' ')) return [];
  const replies = line.length < BOOK_DEPTH ? legalMoves(after(empty, line)) : [];
  return [line, ...replies.flatMap((move) => linesFrom(empty, [...line, move]))];
}

function makeEntry(winning: readonly Move[], size: number): number {
  return Number(winning.reduce((bits, move) => bits | bitOf(move, size), 0n));
}

function makePage(empty: Meadow): string {
  const name = pageName(empty.setup);
  const page: Record<string, number> = {};
  // Deepest first, so that shorter lines are read from the page so far.
  for (const line of linesFrom(empty, []).sort((a, b) => b.length - a.length)) {
    const meadow = after(empty, line);
    const leavesNoWin = (move: Move): boolean =>
      page[lineKey([...line, move], empty.setup.size, SYMMETRIES)] === 0;
    const winning =
      line.length < BOOK_DEPTH
        ? legalMoves(meadow).filter(leavesNoWin)
        : (new Solver(meadow, Infinity, NO_BOOK).winningMovesAfter([]) ?? []);
    page[line.join(' ')] = makeEntry(winning, empty.setup.size);
    console.log(`${name} [${line.join(' ')}]: ${winning.join(' ') || 'lost'}`);
  }
  const entries = Object.entries(page).map(
    ([key, entry]) => `    ${/^\w+$/.test(key) ? key : `'${key}'`}: ${entry},\n`,
  );
  return `  ${name}: {\n${entries.join('')}  },\n`;
}

writeFileSync(
  new URL('../src/logic/dandelion/solver/openings.ts', import.meta.url),
  `// Written by scripts/make-book.ts.
import type { Book } from './book.ts';

export const OPENINGS: Book = {
${SETUPS.map((setup) => makePage(start(setup))).join('')}};
`,
);
