import { parseCode } from '../../../logic/codes/index.ts';
import { type Refusal, refuse } from '../../../logic/outcome.ts';
import type { Rows } from '../../../logic/pond/drawing.ts';
import { matchOf } from '../../../logic/pond/outing.ts';
import { parseRows } from '../../../logic/pond/rows.ts';
import { ROWS_SAY } from './wording.ts';

/** Reads rows, or the code of a player's pond. Any other pond is borrowed from its own screen, at its price. */
export function readPond(text: string): { ok: true; rows: Rows; name?: string } | Refusal {
  const drawn = parseRows(text);
  if (drawn.ok) return drawn;
  const coded = parseCode(text);
  // No row holds these letters, so the fault in such text is a code's.
  if (!coded.ok) return /own(?:\/|%2f)/i.test(text) ? coded : drawn;
  const source = coded.game.kind === 'outing' && matchOf(coded.game.outing);
  return source && 'name' in source
    ? { ok: true, rows: source.rows, name: source.name }
    : refuse(ROWS_SAY.otherCode);
}
