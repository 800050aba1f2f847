import type { Cardinal, Cell } from '../grid.ts';
import { say } from '../say.ts';

export const PIECE_KINDS = ['current', 'reeds', 'lotus', 'bud', 'turtle'] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

/** What a cell can hold, as a pond's rows write it. Codes depend on the order, so add only to the end. */
export const SIGNS = ['.', 'o', '^', '>', 'v', '<', '#', 'L', 'b', 'T', 't'] as const;
export type Sign = (typeof SIGNS)[number];

/** The frog, on a plain pad. */
export const FROG = '@';

/** The cells that hold more than water or a plain pad. */
export type Pieces = Readonly<Record<Cell, Sign>>;

export interface Piece {
  readonly kind: 'water' | 'pad' | PieceKind;
  readonly landings: number;
  /** Whether the frog can land on it as it is. */
  readonly isAfloat: boolean;
  /** The only way that the frog can leave it. */
  readonly flow?: Cardinal;
}

export const PIECES: Readonly<Record<Sign, Piece>> = {
  '.': { kind: 'water', landings: 0, isAfloat: false },
  o: { kind: 'pad', landings: 1, isAfloat: true },
  '^': { kind: 'current', landings: 1, isAfloat: true, flow: 'N' },
  '>': { kind: 'current', landings: 1, isAfloat: true, flow: 'E' },
  v: { kind: 'current', landings: 1, isAfloat: true, flow: 'S' },
  '<': { kind: 'current', landings: 1, isAfloat: true, flow: 'W' },
  '#': { kind: 'reeds', landings: 0, isAfloat: false },
  L: { kind: 'lotus', landings: 2, isAfloat: true },
  b: { kind: 'bud', landings: 1, isAfloat: false },
  T: { kind: 'turtle', landings: 1, isAfloat: true },
  t: { kind: 'turtle', landings: 1, isAfloat: false },
};

/** What a hop does to the pieces. */
export type PieceChange =
  | { readonly type: 'petalsFell' | 'turtleLeft' | 'budOpened'; readonly cell: Cell }
  | { readonly type: 'turtlesTurned'; readonly up: readonly Cell[]; readonly down: readonly Cell[] };

export function isSign(value: unknown): value is Sign {
  return SIGNS.includes(value as Sign);
}

/** The pieces after a hop that passes over the cells in `over`. */
export function piecesAfter(
  before: Pieces,
  from: Cell,
  over: readonly Cell[],
  to: Cell,
): { pieces: Pieces; changes: PieceChange[] } {
  const { [from]: left, ...pieces }: Record<Cell, Sign> = before;
  const changes: PieceChange[] = [];
  if (left === 'L') changes.push({ type: 'petalsFell', cell: from });
  if (left === 'T') changes.push({ type: 'turtleLeft', cell: from });

  for (const cell of over.filter((passed) => pieces[passed] === 'b')) {
    delete pieces[cell];
    changes.push({ type: 'budOpened', cell });
  }

  // The turtle that the frog lands on stays up.
  const turtles = (sign: Sign): Cell[] =>
    Object.keys(pieces).filter((cell) => pieces[cell] === sign && cell !== to);
  const [up, down] = [turtles('t'), turtles('T')];
  for (const cell of up) pieces[cell] = 'T';
  for (const cell of down) pieces[cell] = 't';
  if (up.length + down.length > 0) changes.push({ type: 'turtlesTurned', up, down });
  return { pieces, changes };
}

/** What a sign stands for, as a cell's label says it: "lotus, two landings". */
export function signName(sign: Sign): string {
  const { kind, flow = '', isAfloat } = PIECES[sign];
  return say('pond.cell.sign', { kind: kind === 'turtle' && !isAfloat ? 'dived' : kind, way: flow });
}
