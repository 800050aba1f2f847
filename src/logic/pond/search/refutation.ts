import type { Cell } from '../../grid.ts';
import { type PlainKey, say, sentences } from '../../say.ts';
import type { Hop } from '../position.ts';
import { after, type Board, cellsOf, hopOf, landings, SHUT, type Spot } from './board.ts';
import { type Finding, FLAWS, type Flaw, flawOf } from './flaws.ts';
import type { Search } from './search.ts';

/** Why a hop is wrong. */
export interface Refutation extends Hop {
  /** The cells landed on after `to`, until the flaw shows: the line that holds out longest. */
  readonly path: readonly Cell[];
  /** Whether the frog has no choice along `path`. If it has, every other line fails as soon or sooner. */
  readonly forced: boolean;
  readonly flaw: Flaw;
  /** The pads that show the flaw at the end of `path`, such as a stranded one or two dead ends. */
  readonly cells: readonly Cell[];
  /** What is wrong with `cells` at the end of `path`. It names no cell or direction. */
  readonly caption: string;
  readonly text: string;
}

/** Why a hop fails, once `search` has proved that it does. */
export function refutationOf(before: Board, to: Spot, search: Search): Refutation {
  let board = after(before, to);
  let finding = flawOf(board);
  const path: Spot[] = [];
  let forced = true;
  while (!finding) {
    const onward = landings(board).map((spot) => after(board, spot));
    const depths = onward.map((next) => search.depth(next) ?? 0);
    board = onward[depths.indexOf(Math.max(...depths))];
    finding = flawOf(board);
    forced &&= onward.length === 1;
    path.push(board.frog);
  }
  const line = { ...hopOf(before, to), path: cellsOf(board, path), forced, flaw: finding.flaw };
  const cells = cellsOf(board, finding.spots);
  const caption = say(captionOf(board, finding));
  return {
    ...line,
    cells,
    caption,
    text: sentences(say('pond.why.wrongWay', { way: line.direction }), caption),
  };
}

function captionOf(board: Board, { flaw, spots: [pad] }: Finding): PlainKey {
  if (flaw !== 'no-way-in') return FLAWS[flaw].why;
  if (landings(board).includes(pad)) return 'pond.why.trap';
  if (board.geometry.beats[pad] !== null) return 'pond.why.turtleAlone';
  if (board.owed[pad] === SHUT) return 'pond.why.budAlone';
  return pad === board.frog ? 'pond.why.lotusAlone' : FLAWS[flaw].why;
}
