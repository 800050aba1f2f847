import { JOURNEY } from '../../../logic/pond/journey/index.ts';
import { kindsIn } from '../../../logic/pond/position.ts';
import { fromRows } from '../../../logic/pond/rows.ts';
import { type Outing, sourceOf } from '../../../logic/pond/sources.ts';
import { PIECE_RULES } from '../../../logic/pond/wording/pieces.ts';

/** The rules of the pieces that the Journey meets for the first time in this pond. Empty if there are none. */
export function newRulesOf(outing: Outing): string {
  const source = sourceOf(outing);
  if (source.kind !== 'journey') return '';
  const earlier = JOURNEY.slice(0, source.water).flatMap(({ ponds }, index) =>
    index + 1 < source.water ? ponds : ponds.slice(0, source.number - 1),
  );
  const met = new Set(earlier.flatMap(({ rows }) => kindsIn(fromRows(rows))));
  return kindsIn(fromRows(source.rows))
    .filter((kind) => !met.has(kind))
    .map((kind) => PIECE_RULES[kind])
    .join(' ');
}
