import { CARDINALS, type Cardinal, type Cell, ray } from '../../grid.ts';
import { PIECES, type PieceKind, SIGNS, type Sign } from '../pieces.ts';
import { type Position, signAt } from '../position.ts';

/** A position one hop before another. */
export interface Step {
  readonly position: Position;
  readonly direction: Cardinal;
  /** The cells that the hop passes over. */
  readonly over: readonly Cell[];
}

const TURNED: Readonly<Partial<Record<Sign, Sign>>> = { T: 't', t: 'T' };

/** The rules run backwards: every position that leads to this one in one hop, using only the `kinds` given. */
export function stepsBefore(position: Position, kinds: readonly PieceKind[]): Step[] {
  const { frog, size, reach } = position;
  const turned: Record<Cell, Sign> = {};
  for (const [cell, sign] of Object.entries(position.pieces ?? {})) {
    turned[cell] = (cell !== frog && TURNED[sign]) || sign;
  }
  const pads = [...new Set([...position.pads, frog])];

  return CARDINALS.flatMap((direction, index) => {
    const behind = ray(frog, CARDINALS[(index + 2) % 4], size).slice(0, reach);
    return behind.flatMap((from, distance) => {
      const over = behind.slice(0, distance);
      // A pad that was jumped over was then a bud, and a turtle that is up was then down.
      const passed = over.map((cell) => signAt(position, cell));
      if (!passed.every((sign) => sign === '.' || sign === 'T' || (sign === 'o' && kinds.includes('bud'))))
        return [];
      const buds = over.filter((_, at) => passed[at] === 'o').map((cell) => [cell, 'b']);
      return signsLeft(signAt(position, from), direction)
        .filter((sign) => sign === 'o' || kinds.some((kind) => kind === PIECES[sign].kind))
        .map((sign) => {
          const pieces = { ...turned, ...Object.fromEntries(buds), ...(sign !== 'o' && { [from]: sign }) };
          return { position: { size, reach, frog: from, pads, pieces }, direction, over };
        });
    });
  });
}

/** What the frog can have left, to leave `now` behind it. */
function signsLeft(now: Sign, direction: Cardinal): Sign[] {
  if (now === 'o') return ['L'];
  return now === '.' ? ['o', 'T', ...SIGNS.filter((sign) => PIECES[sign].flow === direction)] : [];
}
