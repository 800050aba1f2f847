import { windsLeft } from '../../../src/logic/dandelion/meadow.ts';
import { otherSide } from '../../../src/logic/dandelion/modes.ts';
import { after, legalMoves } from '../../../src/logic/dandelion/rules.ts';

/** The winning moves by the readable rules alone: no packing, bounds, ordering or symmetry. */
export function plainWinningMoves(meadow) {
  const known = new Map();
  const wins = (position, move) => winnerOf(after(position, [move])) === position.turn;
  const winnerOf = (position) => {
    if (position.winner) return position.winner;
    const key = `${position.ground.join('')} ${windsLeft(position)} ${position.moves.length}`;
    if (!known.has(key)) {
      const moverWins = legalMoves(position).some((move) => wins(position, move));
      known.set(key, moverWins ? position.turn : otherSide(position.turn));
    }
    return known.get(key);
  };
  return legalMoves(meadow).filter((move) => wins(meadow, move));
}
