import { artOf, type DrawnSign } from '../../assets/pieces.ts';
import type { Cell } from '../../logic/grid.ts';
import { PIECES, type PieceKind, type Sign, signName } from '../../logic/pond/pieces.ts';
import { type Position, signAt } from '../../logic/pond/position.ts';
import { type PlainKey, say } from '../../logic/say.ts';
import { Emblem } from '../kit/pictures.tsx';

interface PieceLook {
  readonly sign: Sign;
  readonly name: PlainKey;
  /** Its rule, short enough to stay in view beside the pond. */
  readonly brief: PlainKey;
  /** For How to play. A piece that changes is shown before a hop and, under that, after it. */
  readonly diagram: string;
}

export const PIECE_LOOKS: Readonly<Record<PieceKind, PieceLook>> = {
  current: { sign: '>', name: 'piece.current', brief: 'piece.currentBrief', diagram: '~o~~ @>~O ~o~~' },
  reeds: { sign: '#', name: 'piece.reeds', brief: 'piece.reedsBrief', diagram: '~O~~ ~@#o ~#~~' },
  lotus: { sign: 'L', name: 'piece.lotus', brief: 'piece.lotusBrief', diagram: '@L~o ~|~~ xl~@' },
  bud: { sign: 'b', name: 'piece.bud', brief: 'piece.budBrief', diagram: '@bO~ ~|~~ xO@~' },
  turtle: { sign: 'T', name: 'piece.turtle', brief: 'piece.turtleBrief', diagram: '@Ot~ ~|~~ x@T~' },
};

export function describeCell(position: Position, cell: Cell): string {
  const sign = signAt(position, cell);
  const { kind, flow = '' } = PIECES[sign];
  return cell === position.frog ? say('pond.cell.frog', { kind, way: flow }) : signName(sign);
}

/** A small picture of one sign of a pond's rows. It needs a dark, watery background. */
export function SignEmblem({ sign }: { sign: DrawnSign }) {
  return <Emblem {...artOf(sign)} />;
}
