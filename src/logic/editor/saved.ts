import * as v from 'valibot';
import { piecesIn, type Rows } from '../pond/drawing.ts';
import { packDrawing, tidyName, unpackDrawing } from '../pond/own.ts';
import { COUNT } from '../progress/fields.ts';
import type { Format, Preview, Rulebook } from '../rulebook.ts';

/** How far back undo reaches. */
export const STEPS_KEPT = 100;

/** A pond in the making. */
export interface EditorData {
  readonly kind: 'design';
  /** Empty until it is given one. */
  readonly name: string;
  /** Each packed, the oldest first. Undo and redo move `at` along them. */
  readonly drawings: readonly string[];
  readonly at: number;
}

export function newDrawing(rows: Rows, name: string): EditorData {
  return { kind: 'design', name, drawings: [packDrawing(rows)], at: 0 };
}

/** One step on. A drawing that changes nothing is no step, and keeps what could be redone. */
export function withDrawing(data: EditorData, rows: Rows): EditorData {
  const drawing = packDrawing(rows);
  if (drawing === data.drawings[data.at]) return data;
  const drawings = [...data.drawings.slice(0, data.at + 1).slice(-STEPS_KEPT), drawing];
  return { ...data, drawings, at: drawings.length - 1 };
}

export function previewOfDrawing({ drawings, at }: EditorData): Preview {
  const rows = unpackDrawing(drawings[at]);
  return { rows, isOver: false, isWon: false, counts: { pieces: piecesIn(rows) } };
}

const FORMAT: Format<EditorData> = {
  schema: v.object({ kind: v.literal('design'), name: v.string(), drawings: v.array(v.string()), at: COUNT }),
  replay(data) {
    tidyName(data.name);
    for (const drawing of data.drawings) unpackDrawing(drawing);
    return previewOfDrawing(data);
  },
  // The next stroke drops whatever has been undone, so a pond on show must not become one of those steps.
  leadsTo: (earlier, later) =>
    ['', later.name].includes(earlier.name) &&
    earlier.at <= later.at &&
    earlier.drawings.every((drawing, step) => drawing === later.drawings[step]),
  isTouched: ({ name, drawings }) =>
    name !== '' || drawings.length > 1 || piecesIn(unpackDrawing(drawings[0])) > 1,
};

export const EDITOR_RULEBOOK = { kind: 'design', format: FORMAT } satisfies Rulebook;
