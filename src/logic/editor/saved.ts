import * as v from 'valibot';
import { piecesIn } from '../pond/drawing.ts';
import { tidyName, unpackDrawing } from '../pond/own.ts';
import { COUNT } from '../progress/fields.ts';
import type { Format, Preview } from '../rulebook.ts';

/** A pond in the making. */
export interface DesignData {
  readonly kind: 'design';
  /** Empty until it is given one. */
  readonly name: string;
  /** Each packed, the oldest first. Undo and redo move `at` along them. */
  readonly drawings: readonly string[];
  readonly at: number;
}

export function previewOfDesign({ drawings, at }: DesignData): Preview {
  const rows = unpackDrawing(drawings[at]);
  return { rows, isOver: false, isWon: false, counts: { pieces: piecesIn(rows) } };
}

export const FORMAT: Format<DesignData> = {
  schema: v.object({ kind: v.literal('design'), name: v.string(), drawings: v.array(v.string()), at: COUNT }),
  replay(data) {
    tidyName(data.name);
    for (const drawing of data.drawings) unpackDrawing(drawing);
    return previewOfDesign(data);
  },
  leadsTo: (earlier, later) =>
    ['', later.name].includes(earlier.name) &&
    earlier.drawings.every((drawing) => later.drawings.includes(drawing)),
  isTouched: ({ name, drawings }) =>
    name !== '' || drawings.length > 1 || piecesIn(unpackDrawing(drawings[0])) > 1,
};
