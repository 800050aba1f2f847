// Solves Classic 6×6 by search, without the opening book: `npm run solve:classic6`.
// check-classic-6.ts proves the result a second way.

import { start } from '../src/logic/dandelion/meadow.ts';
import { after, legalMoves } from '../src/logic/dandelion/rules.ts';
import { NO_BOOK } from '../src/logic/dandelion/solver/book.ts';
import { Solver } from '../src/logic/dandelion/solver/solver.ts';
import { lineKey, SYMMETRIES } from '../src/logic/dandelion/solver/symmetry.ts';
import { listOf } from '../src/logic/say.ts';
import { timed } from './bench/figures.ts';

const SIZE = 6;

const empty = start({ mode: 'classic', size: SIZE });
const openings = legalMoves(empty).filter((cell) => lineKey([cell], SIZE, SYMMETRIES) === cell);

const winning = openings.filter((cell) => {
  const meadow = after(empty, [cell]);
  const solver = new Solver(meadow, Infinity, NO_BOOK);
  const { result: gust, ms } = timed(() =>
    legalMoves(meadow).find((wind) => solver.winnerAfter([wind]) === 'wind'),
  );
  const cost = `${solver.nodes.toLocaleString('en-GB')} nodes, ${(ms / 1000).toFixed(1)} s`;
  console.log(`${cell}: ${gust ? `Wind wins by blowing ${gust}` : 'Dandelion wins'} (${cost})`);
  return !gust;
});

console.log(
  winning.length > 0
    ? `Dandelion wins Classic 6×6 from ${listOf(winning)} and their mirror images.`
    : 'Wind wins Classic 6×6, wherever Dandelion opens.',
);
