// What searches or generates, and so runs in the worker.
import { stateOf } from './match.ts';
import { toRows } from './rows.ts';
import { type Analysis, analyse } from './search/analysis.ts';
import type { Match } from './ways.ts';

export { analyse, hasRoute } from './search/analysis.ts';
export { findHint } from './search/hints.ts';

/** Each match's pond, solved. */
export function solvePonds(matches: readonly Match[]): (Analysis & { readonly rows: readonly string[] })[] {
  return matches.map((match) => {
    const rows = toRows(stateOf(match).pond);
    return { ...analyse(rows), rows };
  });
}
