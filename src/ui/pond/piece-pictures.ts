import { PIECE_KINDS, type PieceKind } from '../../logic/pond/pieces.ts';
import { PIECE_NAMES, PIECE_RULES } from '../../logic/pond/wording/pieces.ts';
import { diagram } from '../widgets/diagram.ts';

/** A piece that changes is shown before a hop and, under that, after it. */
const PICTURES: Readonly<Record<PieceKind, string>> = {
  current: '~o~~ @>~O ~o~~',
  reeds: '~O~~ ~@#o ~#~~',
  lotus: '@L~o ~|~~ xl~@',
  bud: '@bO~ ~|~~ xO@~',
  turtle: '@Ot~ ~|~~ x@T~',
};

export function piecePictures(): HTMLElement[] {
  return PIECE_KINDS.map((kind) =>
    diagram('water', PICTURES[kind], `${PIECE_NAMES[kind]}.`, PIECE_RULES[kind]),
  );
}
